/* Who keeps a name when there are too many, and what a key opens. */
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "banquet/lobby.h"
#include "banquet/table.h"
#include "base/date.h"
#include "boards/standings.h"
#include "guests/guest_keys.h"
#include "guests/guest_quota.h"
#include "home/settings.h"
#include "profile/board_feed.h"
#include "support/support.h"

static struct home host;
static struct fault fault;

static struct guest
arrive(const char *name)
{
    struct guest guest;

    HOLDS(guest_arrive(&host, name, &guest, &fault), "%s: %s", name,
          fault.text);
    return guest;
}

static void
last_came(const struct guest *guest, int days_ago)
{
    struct timespec then = {time(NULL) - (time_t)days_ago * SECONDS_PER_DAY, 0};

    ck_assert_int_eq(utimensat(AT_FDCWD, guest->home.path,
                               (struct timespec[]){then, then}, 0),
                     0);
}

static bool
is_there(const struct guest *guest)
{
    return access(guest->home.path, F_OK) == 0;
}

/* Names taken on one visit, with no throw. */
static void
flood(int names)
{
    struct home all = home_within(&host, GUESTS_FOLDER);
    struct path empty = path_in(fresh_folder().text, "empty");

    write_text(empty.text, "");
    close(home_open(&all));
    for (int i = 0; i < names; i++) {
        struct path own = path_in(all.path, decimal_format(i, 0).text);

        HOLDS(mkdir(own.text, 0700) == 0 &&
                  link(empty.text, path_in(own.text, "unproven").text) == 0 &&
                  link(empty.text, path_in(own.text, "came-once").text) == 0,
              "cannot make %s", own.text);
    }
}

static struct guest_key
tie(const struct guest *guest, const char *key_text)
{
    struct guest_key key = guest_key_read(come_with_key(key_text).text);

    HOLDS(guest_key_assign(&host, &key, guest, &fault), "%s", fault.text);
    return key;
}

START_TEST(a_flood_of_names_evicts_only_those_who_never_came_back)
{
    host = fresh_home();
    copy_released_guest(&host);

    struct guest playing = arrive("playing"), back = arrive("back"),
                 finished = arrive("finished"), released = arrive("Zoë 小明"),
                 once = arrive("once"), long_gone = arrive("long gone");
    int hold = guest_quota_enter(&playing.home, true);

    close(guest_quota_enter(&back.home, false));
    close(guest_quota_enter(&long_gone.home, false));
    save_game(&finished.home, MODE_MATCH, SOME_DAY, "xxxxxxxxxxxx");
    guest_quota_note_finished_game(&finished.home);
    last_came(&playing, 900);
    last_came(&finished, 900);
    last_came(&released, 900);
    last_came(&back, GUEST_ABSENT_DAYS - 1);
    last_came(&long_gone, GUEST_ABSENT_DAYS + 1);
    last_came(&once, 1);
    flood(GUEST_MOST_UNPROVEN);
    ck_assert(arrive("newcomer").is_new);
    ck_assert(is_there(&playing));
    ck_assert(is_there(&back));
    ck_assert(is_there(&finished));
    ck_assert(is_there(&released));
    ck_assert(!is_there(&once) && !is_there(&long_gone));
    ck_assert_int_eq(count_files(home_within(&host, GUESTS_FOLDER).path),
                     GUEST_MOST_UNPROVEN + 2);
    close(hold);
}
END_TEST

START_TEST(a_visit_with_no_game_still_dates_the_folder)
{
    struct stat before, after;

    host = fresh_home();

    struct guest guest = arrive("Ann");

    close(guest_quota_enter(&guest.home, false));
    last_came(&guest, 91);
    ck_assert_int_eq(stat(guest.home.path, &before), 0);
    close(guest_quota_enter(&guest.home, false));
    ck_assert_int_eq(stat(guest.home.path, &after), 0);
    ck_assert_int_gt(after.st_mtime, before.st_mtime);
}
END_TEST

START_TEST(a_lapsed_names_key_does_not_open_the_next_holder)
{
    host = fresh_home();

    struct guest first = arrive("Ann"), found;
    struct guest_key key = tie(&first, "first");

    ck_assert(guest_key_find(&host, &key, &found));
    /* As an admin's clearing does, this leaves the link behind. */
    remove_tree(first.home.path);
    ck_assert(arrive("Ann").is_new);
    ck_assert(!guest_key_find(&host, &key, &found));
}
END_TEST

START_TEST(an_eviction_unties_only_the_keys_that_lead_to_that_name)
{
    host = fresh_home();

    struct guest dropped = arrive("Ann"), kept = arrive("Bo"), found;
    struct guest_key key = tie(&dropped, "two windows");

    tie(&dropped, "spare");
    tie(&kept, "two windows");
    guest_quota_note_finished_game(&kept.home);
    last_came(&dropped, 1);
    flood(GUEST_MOST_UNPROVEN);
    arrive("newcomer");
    ck_assert(!is_there(&dropped));
    ck_assert(guest_key_find(&host, &key, &found));
    ck_assert_str_eq(found.home.guest, "Bo");
    ck_assert_int_eq(count_files(home_within(&host, GUEST_KEYS_FOLDER).path),
                     1);
}
END_TEST

START_TEST(a_name_has_only_so_many_keys)
{
    host = fresh_home();

    struct guest guest = arrive("Ann"), found;

    for (int i = 0; i < GUEST_MOST_KEYS; i++)
        tie(&guest, decimal_format(i, 0).text);

    struct guest_key key = guest_key_read(come_with_key("more").text);

    ck_assert(!guest_key_assign(&host, &key, &guest, &fault));
    CONTAINS(fault.text, "keys already");
    ck_assert(!guest_key_find(&host, &key, &found));
}
END_TEST

static int
count_open_files(void)
{
    int count = 0;

    for (int fd = 0; fd < 256; fd++)
        count += fcntl(fd, F_GETFD) >= 0;
    return count;
}

START_TEST(an_eviction_leaves_no_folder_open)
{
    host = fresh_home();
    flood(GUEST_MOST_UNPROVEN);

    int open_before = count_open_files();

    ck_assert(arrive("newcomer").is_new);
    ck_assert_int_le(count_files(home_within(&host, GUESTS_FOLDER).path),
                     GUEST_MOST_UNPROVEN);
    ck_assert_int_eq(count_open_files(), open_before);
}
END_TEST

START_TEST(storing_and_reading_leave_nothing_open)
{
    struct path shared = fresh_shared_folder();
    static struct banquet_table table;
    static struct lobby lobby;
    const struct identity identity = {.player.uid = geteuid()};
    const struct clocks clocks = {0, time(NULL)};
    struct board_feed feed = {0};
    struct notice notice = {0};
    int open_before = count_open_files();

    host = fresh_home();
    struct guest guest = arrive("Ann");

    arrive("Bo");
    tie(&guest, "key");

    struct saved_game game = save_game(&guest.home, MODE_DAILY, SOME_DAY, "x");

    ck_assert(home_sync(&guest.home, game.file, &fault));
    ck_assert(settings_store(&guest.home, SETTING_LAG, 1, &fault) &&
              link(path_in(guest.home.path, SETTINGS_FILE).text,
                   path_in(guest.home.path, "link").text) == 0 &&
              settings_store(&guest.home, SETTING_LAG, 2, &fault) &&
              home_set_aside(&guest.home, "link", &fault));
    summary_index_save(&guest.home, NULL, 0);
    guest_trim(&guest.home, SOME_DAY);
    home_remove(&guest.home,
                (struct home_entry){SOME_DAY, 1, .mode = MODE_DAILY});
    post_as_guest("Cy", SOME_DAY, "xxxxxxxxxxxx", false);
    feed_open(&feed, &guest.home, shared.text, SOME_DAY, 0, &notice);
    feed_close(&feed);
    ck_assert_int_eq(mkdir(path_in(shared.text, "live").text, 0700), 0);
    ck_assert(lobby_enter(&lobby, shared.text, &identity, clocks, &fault));
    lobby_headcount(shared.text, clocks.unix_time);
    lobby_leave(&lobby, clocks);
    ck_assert(table_join(&table, shared.text, "Plum", &identity, false, clocks,
                         &fault));
    table_leave(&table, clocks);
    ck_assert_int_eq(count_open_files(), open_before);
}
END_TEST

SUITE(guest_quota, a_flood_of_names_evicts_only_those_who_never_came_back,
      a_visit_with_no_game_still_dates_the_folder,
      a_lapsed_names_key_does_not_open_the_next_holder,
      an_eviction_unties_only_the_keys_that_lead_to_that_name,
      a_name_has_only_so_many_keys, an_eviction_leaves_no_folder_open,
      storing_and_reading_leave_nothing_open)
