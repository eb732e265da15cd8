#include "home/home.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/date.h"
#include "base/entropy.h"
#include "base/text.h"
#include "base/translate.h"
#include "files/name_reader.h"

#define MOST_IN_A_DAY 99999

static void
locate(struct home *home, const char *variable, const char *usual)
{
    const char *data = getenv(variable), *user = getenv("HOME");
    int length = 0;

    *home = (struct home){.uid = geteuid()};
    if (data != NULL && *data == '/') {
        length = snprintf(home->path, sizeof home->path, "%s/touhu", data);
    } else if (user != NULL && *user != '\0') {
        length =
            snprintf(home->path, sizeof home->path, "%s/%s/touhu", user, usual);
        home->must_exist = strlen(user);
    }
    /* Room is kept for a guest's folder and a file's name. */
    if (length > FOLDER_PATH_SIZE - 2 * FILE_NAME_SIZE)
        home->path[0] = '\0';
}

void
home_locate(struct home *home)
{
    locate(home, "XDG_DATA_HOME", ".local/share");
}

void
home_locate_settings(struct home *folder)
{
    locate(folder, "XDG_CONFIG_HOME", ".config");
}

struct home
home_within(const struct home *home, const char *name)
{
    struct home inner = *home;

    if (inner.path[0] != '\0')
        text_append(inner.path, sizeof inner.path, "/%s", name);
    return inner;
}

/* A folder that root makes in another user's home is given to that user. */
static bool
make_folder(const char *path)
{
    char above[FOLDER_PATH_SIZE + sizeof "/.."];
    struct stat parent;

    if (mkdir(path, 0700) != 0)
        return errno == EEXIST;
    snprintf(above, sizeof above, "%s/..", path);
    return geteuid() != 0 || stat(above, &parent) != 0 || parent.st_uid == 0 ||
           lchown(path, parent.st_uid, parent.st_gid) == 0;
}

int
home_open(const struct home *home)
{
    char path[FOLDER_PATH_SIZE];
    size_t length = strlen(home->path);
    int folder = folder_open(home->path);

    if (folder >= 0 || errno != ENOENT)
        return folder;
    for (size_t end = home->must_exist + 1; end <= length; end++) {
        if (end < length && home->path[end] != '/')
            continue;
        snprintf(path, sizeof path, "%.*s", (int)end, home->path);
        if (!make_folder(path))
            return -1;
    }
    return folder_open(home->path);
}

struct record
home_new_record(const struct home *home, const struct rules *rules,
                int64_t seed, int64_t began)
{
    struct record record = {.rules = rules, .seed = seed, .uid = home->uid};

    record_set_start(&record, began);
    memcpy(record.guest, home->guest, sizeof record.guest);
    record_add_seat(&record, OCCUPANT_OWNER);
    return record;
}

static struct sentence
entry_file_name(struct home_entry entry)
{
    return sentence("%s-%08d-%03d.touhu", modes[entry.mode].word,
                    date_number(entry.day), entry.number);
}

/* Reads the name of a game's file. A `wanted_date` of 0 takes any date. */
static bool
parse_file_name(const char *name, int wanted_date, struct home_entry *entry)
{
    for (entry->mode = 0; entry->mode < MODES; entry->mode++) {
        const char *rest = name;
        uint64_t date, number;

        if (!modes[entry->mode].is_listed ||
            !name_take_word(&rest, modes[entry->mode].word) ||
            !name_take_word(&rest, "-") ||
            !name_take_number(&rest, DECIMAL_DIGITS(8, 8), '-', &date))
            continue;
        if ((wanted_date != 0 && (int)date != wanted_date) ||
            !name_take_number(&rest, DECIMAL_DIGITS(3, 5), '.', &number))
            return false;
        entry->number = (int)number;
        entry->day = date_from_number((int)date);
        return number > 0 && entry->day >= 0 && strcmp(rest, "touhu") == 0;
    }
    return false;
}

int
home_compare(struct home_entry a, struct home_entry b)
{
    if (a.day != b.day)
        return COMPARE(a.day, b.day);
    return a.number != b.number ? COMPARE(a.number, b.number)
                                : COMPARE(a.mode, b.mode);
}

static int
by_order_of_play(const void *first, const void *second)
{
    return home_compare(*(const struct home_entry *)first,
                        *(const struct home_entry *)second);
}

int
home_list(const struct home *home, int day, struct home_entry **entries)
{
    int date = day == ANY_DAY ? 0 : date_number(day), count = 0;
    DIR *listing = opendir(home->path);
    const struct dirent *found;

    *entries = NULL;
    while (listing != NULL && (found = folder_next(listing)) != NULL) {
        struct home_entry entry = {.inode = found->d_ino};

        if (parse_file_name(found->d_name, date, &entry))
            (void)ARRAY_APPEND(*entries, count, entry);
    }
    if (listing != NULL)
        closedir(listing);
    if (count > 0)
        qsort(*entries, (size_t)count, sizeof **entries, by_order_of_play);
    return count;
}

uint64_t
home_digest(const char *text, size_t length)
{
    uint64_t digest = length;

    for (size_t i = 0; i < length; i++)
        digest = digest * 1000003 + (unsigned char)text[i];
    return digest;
}

static bool
is_as_we_left_it(int folder, const struct saved_game *game)
{
    struct file file;

    return game->file[0] != '\0' &&
           file_read_in(folder, game->file, &file) == 0 &&
           home_digest(file.text, file.length) == game->digest;
}

static int
write_new(const struct home *home, int folder, const char *text,
          struct saved_game *game)
{
    struct home_entry *entries,
        entry = {record_day(&game->record), .mode = game->record.mode};
    int count = home_list(home, entry.day, &entries), error = EEXIST;

    if (count > 0)
        entry.number = entries[count - 1].number;
    free(entries);
    while (error == EEXIST && entry.number++ < MOST_IN_A_DAY)
        error = file_write_in(folder, entry_file_name(entry).text, text, 0600,
                              PLACE_NEW | PLACE_UNSYNCED);
    if (error == 0)
        memcpy(game->file, entry_file_name(entry).text, sizeof game->file);
    return error;
}

static struct sentence
spare_name(const char *name)
{
    return sentence(".synced-%s", name);
}

/* Keeps the old file as a spare. An existing spare stays, as it is synced. */
static int
write_over(int folder, const char *name, const char *text)
{
    /* With no spare, the new text is still worth writing. */
    (void)!linkat(folder, name, folder, spare_name(name).text, 0);
    return file_write_in(folder, name, text, 0600,
                         PLACE_LIKE_OLD | PLACE_UNSYNCED);
}

/* A power cut leaves a file that was not synced empty, or full of NULs. */
static int
read_or_recover(int folder, const char *name, struct file *file)
{
    int error = file_read_in(folder, name, file);

    if (error == 0 && file->text[0] == '\0' &&
        renameat(folder, spare_name(name).text, folder, name) == 0)
        error = file_read_in(folder, name, file);
    return error;
}

static int
open_to_write(const struct home *home, struct fault *fault)
{
    int folder = home->path[0] != '\0' ? home_open(home) : -1;

    if (folder < 0)
        fault_set(fault, "%s",
                  home->path[0] != '\0' ? fault_cause(errno)
                                        : _("no home folder"));
    return folder;
}

/* Closes the folder, and turns an errno into a fault. */
static bool
finish_write(int folder, int error, struct fault *fault)
{
    if (folder >= 0)
        close(folder);
    return error == 0 || fault_set(fault, "%s", fault_cause(error));
}

bool
home_save(const struct home *home, struct saved_game *game, struct fault *fault)
{
    char text[RECORD_TEXT_SIZE];
    size_t length = record_format(&game->record, text);

    if (length == 0)
        return fault_set(fault, _("a record has no room for these seats"));

    int folder = open_to_write(home, fault);

    if (folder < 0)
        return false;

    int error = is_as_we_left_it(folder, game)
                    ? write_over(folder, game->file, text)
                    : write_new(home, folder, text, game);

    if (error == 0)
        game->digest = home_digest(text, length);
    return finish_write(folder, error, fault);
}

bool
home_write(const struct home *home, const char *name, const char *text,
           struct fault *fault)
{
    int folder = open_to_write(home, fault);

    return folder >= 0 &&
           finish_write(folder, write_over(folder, name, text), fault);
}

int
home_read(const struct home *home, const char *name, struct file *file)
{
    int folder = folder_open(home->path);
    int error = errno;

    if (folder < 0)
        return error != 0 ? error : ENOENT;
    error = read_or_recover(folder, name, file);
    close(folder);
    return error;
}

bool
home_set_aside(const struct home *home, const char *name, struct fault *fault)
{
    uint64_t bits = 0;
    int folder = open_to_write(home, fault);

    if (folder < 0)
        return false;

    int error = entropy_read(&bits);

    if (error == 0 &&
        renameat(folder, name, folder,
                 sentence("%s.damaged-%08x", name, (unsigned)bits).text) != 0)
        error = errno;
    close(folder);
    return error == 0 || fault_set(fault, "%s: %s", name, fault_cause(error));
}

bool
home_sync(const struct home *home, const char *file, struct fault *fault)
{
    int folder = folder_open(home->path);
    int error = folder < 0 ? errno : file_sync_in(folder, file);

    if (error == 0)
        unlinkat(folder, spare_name(file).text, 0);
    /* A second window may have put a stage's run away meanwhile. */
    return finish_write(folder, folder >= 0 && error == ENOENT ? 0 : error,
                        fault);
}

bool
home_load(const struct home *home, struct home_entry entry,
          struct saved_game *game, struct match *match, struct fault *fault)
{
    struct file file;

    game->serial = 0;
    memcpy(game->file, entry_file_name(entry).text, sizeof game->file);

    int error = home_read(home, game->file, &file);

    if (error != 0)
        return fault_set(fault, "%s: %s", game->file, fault_cause(error));
    game->digest = home_digest(file.text, file.length);
    if (!record_file_parse(&file, game->file, &game->record, match, fault))
        return false;
    return (game->record.mode == entry.mode &&
            record_day(&game->record) == entry.day) ||
           fault_set(fault, _("%s: the record does not match its name"),
                     game->file);
}

void
home_remove_file(const struct home *home, const char *name)
{
    unlink(home_within(home, name).path);
    unlink(home_within(home, spare_name(name).text).path);
}

void
home_remove(const struct home *home, struct home_entry entry)
{
    home_remove_file(home, entry_file_name(entry).text);
}

bool
home_find_daily(const struct home *home, enum mode mode, int day,
                struct saved_game *game, struct match *match,
                struct fault *fault)
{
    struct home_entry *entries;
    int count = home_list(home, day, &entries);
    bool found = false;

    for (int i = 0; i < count && !found; i++)
        found = entries[i].mode == mode &&
                home_load(home, entries[i], game, match, fault);
    free(entries);
    return found;
}

bool
home_find_unfinished(const struct home *home, int today,
                     struct saved_game *game, struct match *match,
                     struct fault *fault)
{
    struct home_entry *entries;
    bool looked[MODES] = {false}, found = false;

    fault->text[0] = '\0';
    for (int i = home_list(home, ANY_DAY, &entries) - 1; i >= 0 && !found;
         i--) {
        struct home_entry entry = entries[i];

        if (looked[entry.mode] || entry.day > today)
            continue;
        looked[entry.mode] = true;
        found = mode_is_daily(entry.mode)
                    ? home_find_daily(home, entry.mode, entry.day, game, match,
                                      fault)
                    : home_load(home, entry, game, match, fault);
        found = found && !match_is_over(match) &&
                modes[entry.mode].resume_label != NULL;
    }
    free(entries);
    return found;
}

bool
home_check_spoils_no_daily(const struct home *home, int64_t seed, int today,
                           struct fault *fault)
{
    enum mode mode;
    int day;
    struct saved_game own = {0};
    struct match match;

    return !mode_find_daily(seed, &mode, &day) || day < today ||
           (home_find_daily(home, mode, day, &own, &match, fault) &&
            match_is_over(&match)) ||
           fault_set(fault, _("that is the daily of %s, so play it first"),
                     date_format_day(day).text);
}
