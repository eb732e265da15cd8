#include "support/fixtures.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/date.h"
#include "base/text.h"
#include "boards/standings.h"
#include "home/progress.h"
#include "home/record_file.h"
#include "rules/band.h"

#define RELEASED_GUEST "guests/a7d8ee4b942dc5c6"

static struct path root;

void
give_up(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

static struct path
folder_in(const char *parent)
{
    struct path path = path_in(parent, "touhu-test-XXXXXX");

    REQUIRE(mkdtemp(path.text) != NULL, "cannot make %s", path.text);
    return path;
}

void
fixtures_begin(void)
{
    static const char *const unwanted[] = {
        "NO_COLOR",        "TOUHU_LAG", "TOUHU_IDLE",
        "XDG_DATA_HOME",   "LC_ALL",    "LC_CTYPE",
        "LINES",           "COLUMNS",   "SSH_ORIGINAL_COMMAND",
        "XDG_CONFIG_HOME", "TMUX",      "STY",
        "ZELLIJ",          "LANGUAGE",  "LC_MESSAGES",
        "SSH_USER_AUTH",   "COLORTERM", "SSH_TTY"};
    const char *temporary = getenv("TMPDIR");

    root = folder_in(temporary ? temporary : "/tmp");
    for (int i = 0; i < COUNT(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("HOME", root.text, 1);
    setenv("TOUHU_SCORES", path_in(root.text, "no-scores").text, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
}

static int
remove_entry(const char *path, const struct stat *status, int kind,
             struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void
remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void
fixtures_end(void)
{
    remove_tree(root.text);
}

struct path
fresh_folder(void)
{
    return folder_in(root.text);
}

struct path
fresh_shared_folder(void)
{
    struct path folder = fresh_folder();

    setenv("TOUHU_SCORES", folder.text, 1);
    return folder;
}

struct path
path_in(const char *folder, const char *name)
{
    struct path path;

    snprintf(path.text, sizeof path.text, "%.800s/%.200s", folder, name);
    return path;
}

struct path
source_path(const char *name)
{
    return path_in(SOURCE_FOLDER, name);
}

struct home
fresh_home(void)
{
    struct home home;

    setenv("HOME", fresh_folder().text, 1);
    home_locate(&home);
    return home;
}

struct home
fresh_guest_home(const char *name)
{
    struct home home = fresh_home();

    text_append(home.guest, sizeof home.guest, "%s", name);
    return home;
}

void
write_text(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");

    REQUIRE(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0 &&
                chmod(path, 0644) == 0,
            "cannot write %s", path);
}

static int
count_one(const char *name, void *count)
{
    (void)name;
    ++*(int *)count;
    return 0;
}

int
count_files(const char *folder)
{
    int fd = folder_open(folder), count = 0;

    if (fd >= 0) {
        folder_each(fd, count_one, &count);
        close(fd);
    }
    return count;
}

int
settled_today(void)
{
    while (date_day(time(NULL)) != date_day(time(NULL) + 60))
        sleep(1);
    return date_day(time(NULL));
}

struct layout
first_layout(int64_t seed)
{
    struct layout layout;

    rules1.lay_out(seed, &layout);
    return layout;
}

struct record
new_record_by(const struct rules *rules, enum mode mode, int day,
              const struct home *home)
{
    struct record record = home_new_record(
        home, rules, mode == MODE_DAILY ? mode_seed_of_day(MODE_DAILY, day) : 7,
        (int64_t)day * SECONDS_PER_DAY + 60);

    record.mode = mode;
    return record;
}

struct record
new_record(enum mode mode, int day, const struct home *home)
{
    return new_record_by(&rules1, mode, day, home);
}

struct angles {
    int least, most, step;
};

/* Its power is 0 if there is none. */
static struct attempt
widest_throw(const struct field *pressed, const struct meter *meter,
             struct goal goal, struct angles angles)
{
    struct attempt attempt = {0};
    int widest = 0;

    for (int angle = angles.least; angle <= angles.most; angle += angles.step) {
        struct band band = band_find(pressed, meter, angle, goal, 0);
        int step = band.first + band.steps / 2;

        if (band.steps <= widest)
            continue;
        widest = band.steps;
        attempt.launch = (struct launch){angle, meter_power(meter, step)};
        attempt.step =
            field_at(pressed, pressed->step + (meter->instant ? 0 : step)).step;
    }
    return attempt;
}

struct attempt
attempt_for(const struct field *field, const struct meter *meter,
            enum call call, enum fate fate)
{
    static const struct angles tries[] = {{400, 700, 50}, {10, 890, 10}};
    struct goal goal = call == CALL_FINE && fate == FATE_EAR
                           ? goal_of_call(field, call)
                           : goal_of(fate);

    for (int waited = 0; waited <= field_period(field); waited += NUDGE_STEPS) {
        struct field pressed = field_at(field, field->step + waited);

        for (int i = 0; i < COUNT(tries); i++) {
            struct attempt attempt =
                widest_throw(&pressed, meter, goal, tries[i]);

            attempt.call = call;
            if (attempt.launch.power_hundredths > 0)
                return attempt;
        }
    }
    give_up("no throw ends with fate %d", fate);
}

struct launch
seed_7_throw(int arrow, enum call call, enum fate fate)
{
    struct layout layout = first_layout(7);

    return attempt_for(&layout.fields[arrow], &rules1.meter, call, fate).launch;
}

void
record_play(struct record *record, struct match *match, struct attempt attempt)
{
    record_add_attempt(record, match, attempt);
    match_play(match, attempt);
}

/* Even the weakest throw may reach a pot that is low and near. */
static struct attempt
feeble_miss(const struct field *field, const struct meter *meter)
{
    struct attempt attempt = {.launch = {0, meter->start}};
    struct flight flight = attempt_throw(&attempt, field);

    return !flight_went_in(&flight) && flight.fate != FATE_CAUGHT
               ? attempt
               : attempt_for(field, meter, CALL_PLAIN, FATE_FLOOR);
}

void
play_arrows(struct record *record, const char *arrows)
{
    struct match match;

    record_replay(record, &match);
    for (; *arrows; arrows++) {
        enum call call = *arrows == '@' ? CALL_FINE : CALL_PLAIN;
        const struct meter *meter = &record->rules->meter;
        struct attempt attempt = *arrows == 'x'
                                     ? feeble_miss(match_field(&match), meter)
                                     : attempt_for(match_field(&match), meter,
                                                   call, call_goal(call));

        record_play(record, &match, attempt);
    }
}

struct saved_game
save_game(const struct home *home, enum mode mode, int day, const char *arrows)
{
    struct saved_game game = {.record = new_record(mode, day, home)};
    struct fault fault = {""};

    play_arrows(&game.record, arrows);
    REQUIRE(home_save(home, &game, &fault), "cannot save: %s", fault.text);
    return game;
}

void
post_as_guest(const char *name, int day, const char *arrows, bool untimed)
{
    struct home home = {.uid = geteuid()};
    struct standings standings;
    struct fault fault = {""};

    memcpy(home.path, fresh_folder().text, sizeof home.path);
    snprintf(home.guest, sizeof home.guest, "%s", name);

    struct saved_game game = {.record = new_record(MODE_DAILY, day, &home)};

    game.record.untimed = untimed;
    play_arrows(&game.record, arrows);
    REQUIRE(home_save(&home, &game, &fault) &&
                standings_open(&standings, &home, getenv("TOUHU_SCORES"), day,
                               &fault) &&
                standings_publish(&standings, &fault),
            "cannot post: %s", fault.text);
    standings_close(&standings);
}

struct path
post_record(const char *folder, struct record record, const char *guest)
{
    struct sentence name;
    char text[RECORD_TEXT_SIZE];
    struct match match;

    snprintf(record.guest, sizeof record.guest, "%s", guest);
    record_replay(&record, &match);
    name = posting_name(
        &(struct posting){date_number(record_day(&record)),
                          match.tally[0].hits,
                          match.tally[0].score,
                          record.uid,
                          name_hash(guest),
                          1,
                          {record.rules, record.untimed, record.mode}});
    record_format(&record, text);

    struct path path = path_in(folder, name.text);

    write_text(path.text, text);
    REQUIRE(chown(path.text, (uid_t)record.uid, (gid_t)-1) == 0,
            "cannot give %s away", path.text);
    return path;
}

struct path
come_with_key(const char *key)
{
    struct path path = path_in(fresh_folder().text, "auth");

    write_text(path.text, sentence("publickey ssh-ed25519 %s\n", key).text);
    setenv("SSH_USER_AUTH", path.text, 1);
    return path;
}

static int
copy_guests_file(const char *name, void *to)
{
    static struct file file;
    int error = file_read(
        path_in(source_path("tests/released/1/home/" RELEASED_GUEST).text, name)
            .text,
        &file);

    write_text(path_in(to, name).text, file.text);
    return error;
}

void
copy_released_guest(const struct home *host)
{
    struct home guest = home_within(host, RELEASED_GUEST);
    int from =
        folder_open(source_path("tests/released/1/home/" RELEASED_GUEST).text);

    close(home_open(&guest));
    REQUIRE(folder_each(from, copy_guests_file, guest.path) == 0,
            "cannot copy the guest");
    close(from);
}

struct path
write_trial(const char *lines, struct trial *trial)
{
    struct path path = path_in(fresh_folder().text, "own.trial");
    struct fault fault = {""};
    char text[1024];

    snprintf(text, sizeof text,
             "touhu-trial 1\ntitle Home-made\ngoal Land them all\n%s", lines);
    write_text(path.text, text);
    REQUIRE(trial_file_load(path.text, trial, &fault), "%s", fault.text);
    return path;
}

struct record
kept_try(int number, const struct trial *trial)
{
    struct home home;
    struct record record;
    struct match match;
    struct fault fault = {""};

    home_locate(&home);

    struct path path =
        path_in(home.path, progress_trial_name(number, trial).text);

    REQUIRE(record_file_load(path.text, &record, &match, &fault), "%s",
            fault.text);
    return record;
}
