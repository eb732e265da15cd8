/* What the admin does to guests, and the nightly clean-up. */
#include <fcntl.h>
#include <pwd.h>

#include "app/commands.h"
#include "app/door.h"
#include "guests/guest_quota.h"
#include "guests/name_policy.h"
#include "support/club.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)

static struct home host;

static void
begin(void)
{
    open_club();
    home_locate(&host);
}

static void
come(const char *key, const char *name)
{
    come_with_key(key);
    sitting_start(IN_LINES, "guest");
    if (name != NULL)
        sitting_answer(name);
}

static struct guest
enrol(const char *key, const char *name)
{
    come(key, name);
    SHOWS("The Journey");
    return ui.visit.guest;
}

static void
a_second_passes(void)
{
    ui.clock.unix_time++;
    sitting_press(KEY_CODE_DOWN);
}

static struct invocation
guest_with(const char *key)
{
    static struct path key_file;

    key_file = come_with_key(key);
    return (struct invocation){.shared_path = club.text,
                               .key_file = key_file.text,
                               .guest_command = commands};
}

START_TEST(a_key_is_listed_by_the_fingerprint_that_sshd_logs)
{
    static const char *const cases[][2] = {
        {"tests/keys/ed25519.pub",
         "SHA256:NjSfutLnkWnvwVt9Votyfw95qphw0X+jlXNf53NxIxQ"},
        {"tests/keys/rsa-16384.pub",
         "SHA256:RT/5yatt4D/60ih3/Nb2j8H2RS2Fvstxkfti+4LfZ80"},
        {"tests/keys/ed25519-cert.pub",
         "SHA256:NjSfutLnkWnvwVt9Votyfw95qphw0X+jlXNf53NxIxQ"},
        {"tests/keys/ecdsa-sk.pub",
         "SHA256:sBrLVQg+arznXKDPSqLZKXY/zQ0l5tXbtMxQ6e1B5oM"}};
    struct file file;

    for (int i = 0; i < COUNT(cases); i++) {
        struct path auth = path_in(fresh_folder().text, "auth");
        char line[8192] = "";

        ck_assert_int_eq(file_read(source_path(cases[i][0]).text, &file), 0);
        text_append(line, sizeof line, "publickey %s", file.text);
        write_text(auth.text, line);
        ck_assert_str_eq(guest_key_read(auth.text).fingerprint.text,
                         cases[i][1]);
    }
}
END_TEST

START_TEST(an_old_key_gets_its_fingerprint_at_its_next_visit)
{
    begin();

    struct guest ann = enrol("AAAA", "Ann");
    struct guest_key key = ui.visit.key;

    write_text(
        home_within(&ann.home, sentence(GUEST_KEY_MARK "%s", key.hash).text)
            .path,
        "");
    CONTAINS(admin_does("players"),
             sentence("\tguest\told:%.12s\n", key.hash).text);
    come("AAAA", NULL);
    CONTAINS(admin_does("players"),
             sentence("\tguest\t%s\n", key.fingerprint.text).text);
}
END_TEST

START_TEST(a_new_code_and_a_revoked_key_shut_a_thief_out)
{
    begin();

    struct guest ann = enrol("AAAA", "Ann");

    come("BBBB", "Ann");
    sitting_answer(ann.code);
    ck_assert(!admin_tries("revoke Ann SHA256:nonsense"));
    admin_does(sentence("revoke Ann %s", ui.visit.key.fingerprint.text).text);

    struct sentence code =
        text_start(strchr(admin_does("code Ann"), '\n') + 1, GUEST_CODE_LENGTH);
    struct file log;

    ck_assert_int_eq(file_read(path_in(club.text, "admin.log").text, &log), 0);
    LACKS(log.text, code.text);
    come("BBBB", "Ann");
    sitting_answer(ann.code);
    SHOWS("not the code");
    sitting_answer(code.text);
    SHOWS("The Journey");
    enrol("AAAA", NULL);
}
END_TEST

START_TEST(a_banned_guest_leaves_and_neither_key_nor_name_gets_in)
{
    begin();
    enrol("AAAA", "Ann");
    admin_does("ban Ann");
    a_second_passes();
    ck_assert(ui.navigation.done);
    CONTAINS(ui.navigation.failure.text, "banned");
    for (int forgotten = 0; forgotten < 2; forgotten++) {
        struct invocation banned = guest_with("AAAA");

        ck_assert(!door_check_guest(&banned, IGNORE_FAULT));
        come("BBBB", "ann");
        SHOWS(forgotten ? "is taken" : "is banned");
        admin_does("forget Ann");
    }
    admin_does("unban Ann");
    enrol("AAAA", "Ann");
}
END_TEST

START_TEST(a_forgotten_guest_leaves_and_their_folder_stays_gone)
{
    begin();

    struct guest ann = enrol("AAAA", "Ann");

    sitting_go((struct route){.screen = SCREEN_MATCH});
    admin_does("forget Ann");
    storage_save_game(&ui.storage,
                      &(struct saved_game){.record = ui_new_record(
                                               &ui, (struct layout_name){0})},
                      false, &ui.notice);
    sitting_go((struct route){.screen = SCREEN_TITLE});
    a_second_passes();
    CONTAINS(ui.navigation.failure.text, "removed your name");
    sitting_end();
    ck_assert(access(ann.home.path, F_OK) != 0);
    ck_assert_int_eq(count_files(home_within(&host, GUEST_KEYS_FOLDER).path),
                     0);
    enrol("BBBB", "Ann");
    a_second_passes();
    ck_assert(!ui.navigation.done);
}
END_TEST

START_TEST(a_renamed_guest_logs_in_by_either_name_and_nobody_else_takes_them)
{
    begin();

    struct guest ann = enrol("AAAA", "Ann");

    admin_does("rename Ann Éva");
    for (int i = 0; i < 2; i++) {
        come(i ? "BBBB" : "CCCC", i ? "ÉVA" : "ann");
        sitting_answer(ann.code);
        ck_assert_str_eq(ui.storage.home.path, ann.home.path);
    }
    ck_assert_str_eq(guest_name(&ui.visit.guest).text, "Éva");
}
END_TEST

START_TEST(a_guest_cannot_be_an_official_a_forbidden_word_or_a_member_who_plays)
{
    static const char *const refused[] = {
        "Admin",    "ＡＤＭＩＮ", "the admin 2", "r.o.o.t",
        "小管理员", "SPAMmer",    "s p-a m",     "大坏蛋"};
    struct guest guest;
    struct fault fault;

    begin();
    configure_site("forbidden-words = Spam, 坏蛋\n");
    for (int i = 0; i < COUNT(refused); i++) {
        HOLDS(!guest_arrive(&host, refused[i], &guest, &fault), "%s is taken",
              refused[i]);
        CONTAINS(fault.text, "not allowed");
    }
    ck_assert(guest_arrive(&host, "Badminton", &guest, &fault));
    configure_site("forbidden-words = mint\n");
    CONTAINS(admin_does("players"), "\tbad-name\t");
    NEEDS_ROOT("to make another account's files");

    const struct passwd *daemon = getpwnam("daemon");

    if (daemon == NULL)
        return;
    ck_assert(name_policy_allows(host.uid, "Daemon", &fault));
    post_record(club.text,
                daily_with(&(struct home){.uid = daemon->pw_uid}, SOME_DAY, 1),
                "");
    ck_assert(!name_policy_allows(host.uid, "Daemon", &fault));
}
END_TEST

START_TEST(the_site_takes_so_many_guests)
{
    struct guest guest;
    struct fault fault;

    begin();
    configure_site("most-guests = 2\n");
    ck_assert(guest_arrive(&host, "Ann", &guest, &fault));
    guest_quota_note_finished_game(&guest.home);
    save_game(&guest.home, MODE_MATCH, SOME_DAY, "xxxxxxxxxxxx");
    enrol("AAAA", "Bo");
    ck_assert(!guest_arrive(&host, "Cy", &guest, &fault));
    CONTAINS(fault.text, "no room");
}
END_TEST

START_TEST(a_full_server_says_so_and_a_killed_game_frees_its_place)
{
    struct attendance first, second, third, member;
    struct fault fault;

    begin();
    configure_site("most-playing = 2\n");

    struct invocation guest = guest_with("AAAA");

    attendance_begin(&member, club.text, false, NOON);
    ck_assert(door_enter(&guest, &first, &fault) &&
              door_enter(&guest, &second, &fault));
    ck_assert(!door_enter(&guest, &third, &fault));
    CONTAINS(fault.text, "Sorry, the server is full");
    attendance_name(&first, "Ann");
    CONTAINS(admin_does("who"), "\tAnn\t");
    CONTAINS(admin_said, "\t(no name)\t");
    CONTAINS(admin_said, "\t\t2026-12-25 12:00\n");
    CONTAINS(admin_does("stats"), "playing now\t3\nplayed today\t2\n");
    close(first.file);
    ck_assert(door_enter(&guest, &third, &fault));
    LACKS(admin_does("who"), "Ann");
}
END_TEST

START_TEST(a_member_is_last_seen_when_they_leave)
{
    struct attendance member;

    begin();
    mkdir(path_in(club.text, ATTENDANCE_FOLDER).text, 0700);
    chmod(path_in(club.text, ATTENDANCE_FOLDER).text, 01777);
    attendance_begin(&member, club.text, false, NOON);
    attendance_end(&member, NOON + SECONDS_PER_DAY);
    club_day_is(SOME_DAY + 7);
    CONTAINS(admin_does("players"), "\t\t2026-12-26\tmember\t\n");
    CONTAINS(
        admin_does("stats"),
        "playing now\t0\nplayed today\t0\nplayed this week\t1\nmembers\t1\n");
    club_day_is(SOME_DAY + 8);
    CONTAINS(admin_does("stats"), "played this week\t0\n");
}
END_TEST

static void
age(const char *path, int days)
{
    const struct timespec then = {
        (time_t)(NOON - (int64_t)days * SECONDS_PER_DAY - 3600), 0};

    ck_assert_int_eq(utimensat(AT_FDCWD, path, (struct timespec[]){then, then},
                               AT_SYMLINK_NOFOLLOW),
                     0);
}

START_TEST(old_files_go_when_the_settings_say)
{
    static const struct {
        const char *name;
        int days;
        bool stays;
    } files[] = {{"junk-40", 40, true},
                 {"junk-41", 41, false},
                 {"wall/.saving-0", 0, true},
                 {"wall/.saving-1", 1, false},
                 {"live/seat-0", 0, true},
                 {"live/seat-1", 1, false},
                 {"live-seat", 1, false},
                 {"stage-001.touhu", 999, true},
                 {"journey/stage-001.touhu", 999, true},
                 {"journey/junk", 41, false},
                 {"wall/7/letter-9", 9, true},
                 {"wall/7/letter-10", 10, false},
                 {"challenge-1-2-3-4.touhu", 10, false},
                 {"20261223-0-0-0-0-1.touhu", 41, false},
                 {"20261224-0-0-0-0-1.touhu", 41, true},
                 {"config", 999, true},
                 {"admin.log", 999, true}};

    begin();
    make_boxes(club.text);
    mkdir(path_in(club.text, "live").text, 01777);
    mkdir(path_in(club.text, "journey").text, 01777);
    for (int i = 0; i < COUNT(files); i++) {
        write_text(path_in(club.text, files[i].name).text,
                   "keep-games = 40\nkeep-challenges = 9\n");
        age(path_in(club.text, files[i].name).text, files[i].days);
    }
    admin_does("tidy");
    for (int i = 0; i < COUNT(files); i++)
        HOLDS((access(path_in(club.text, files[i].name).text, F_OK) == 0) ==
                  files[i].stays,
              "%s", files[i].name);
}
END_TEST

START_TEST(absent_guests_lapse_and_a_name_on_the_boards_stays_theirs)
{
    static const struct {
        const char *name;
        int days;
        bool has_played, stays;
    } guests[] = {{"Ann", 100, true, true},
                  {"Bo", 101, true, false},
                  {"Cy", 10, false, true},
                  {"Di", 11, false, false}};
    struct guest guest;
    struct fault fault;

    begin();
    configure_site("keep-guests = 100\nkeep-onlookers = 10\n");
    for (int i = 0; i < COUNT(guests); i++) {
        guest = enrol(guests[i].name, guests[i].name);
        sitting_end();
        if (guests[i].has_played) {
            play_daily(&guest.home, SOME_DAY - 200, 1);
            guest_quota_note_finished_game(&guest.home);
        }
        age(guest.home.path, guests[i].days);
    }
    age(enrol("AAAA", "Playing").home.path, 999);
    admin_does("code Bo");
    CONTAINS(admin_does("tidy"), "absence: 2.");
    for (int i = 0; i < COUNT(guests); i++)
        ck_assert(guest_find(&host, guests[i].name, &guest) == guests[i].stays);
    ck_assert_int_eq(count_files(home_within(&host, GUEST_KEYS_FOLDER).path),
                     3);
    CONTAINS(admin_does("players"), "\tBo\t2026-06-08\tgone\t\n");
    ck_assert(guest_arrive(&host, "Di", &guest, &fault) &&
              !guest_arrive(&host, "bo", &guest, &fault));
    admin_does("forget Bo");
    ck_assert(guest_arrive(&host, "bo", &guest, &fault));
}
END_TEST

SUITE(admin_guests, a_key_is_listed_by_the_fingerprint_that_sshd_logs,
      an_old_key_gets_its_fingerprint_at_its_next_visit,
      a_new_code_and_a_revoked_key_shut_a_thief_out,
      a_banned_guest_leaves_and_neither_key_nor_name_gets_in,
      a_forgotten_guest_leaves_and_their_folder_stays_gone,
      a_renamed_guest_logs_in_by_either_name_and_nobody_else_takes_them,
      a_guest_cannot_be_an_official_a_forbidden_word_or_a_member_who_plays,
      the_site_takes_so_many_guests,
      a_full_server_says_so_and_a_killed_game_frees_its_place,
      a_member_is_last_seen_when_they_leave, old_files_go_when_the_settings_say,
      absent_guests_lapse_and_a_name_on_the_boards_stays_theirs)
