/* Reading, writing, listing and watching the files in a folder. */
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>

#include "files/file.h"
#include "files/folder.h"
#include "files/folder_watch.h"
#include "files/name_cache.h"
#include "files/name_reader.h"
#include "files/user_file.h"
#include "support/support.h"

static struct path path;
static int folder;
static struct file file;

static void
begin(void)
{
    path = fresh_folder();
    folder = folder_open(path.text);
}

static void
put(const char *name)
{
    HOLDS(file_write_in(folder, name, "old", 0640, PLACE_UNSYNCED) == 0, "%s",
          name);
}

static void
set_time(const char *name, time_t seconds, long nanoseconds)
{
    const struct timespec times[] = {{seconds, nanoseconds},
                                     {seconds, nanoseconds}};

    ck_assert_int_eq(utimensat(folder, name, times, 0), 0);
}

static bool
exists(const char *name)
{
    return faccessat(folder, name, F_OK, 0) == 0;
}

START_TEST(a_file_may_have_64_kib_and_no_more)
{
    static const char bytes[65537];

    begin();
    for (size_t over = 0; over <= 1; over++) {
        ck_assert_int_eq(file_write_bytes_in(folder, "a", bytes, 65536 + over,
                                             0600, PLACE_UNSYNCED),
                         0);
        ck_assert_int_eq(file_read_in(folder, "a", &file), over ? EFBIG : 0);
        ck_assert_uint_eq(file.length, over ? 0 : 65536);
    }
    ck_assert_int_eq(file_read("/dev/zero", &file), EFBIG);
}
END_TEST

START_TEST(each_way_of_reading_refuses_what_it_should)
{
    begin();
    put("a");
    ck_assert(symlinkat("a", folder, "link") == 0 &&
              mkfifoat(folder, "pipe", 0600) == 0);
    ck_assert_int_eq(file_read_plain(path_in(path.text, "link").text, &file),
                     0);
    ck_assert_int_eq(file_read_in(folder, "link", &file), ELOOP);
    ck_assert_str_eq(file.text, "");
    ck_assert_int_eq(file_read_in(folder, "pipe", &file), EINVAL);
    ck_assert_int_eq(file_read(path.text, &file), EISDIR);
    ck_assert_int_eq(file_sync_in(folder, "link"), ELOOP);
    ck_assert(symlinkat(".", folder, "here") == 0 &&
              folder_open_in(folder, "here") < 0);
    ck_assert_int_lt(folder_open(path_in(path.text, "a").text), 0);
}
END_TEST

START_TEST(a_write_keeps_of_the_old_file_what_its_placement_says)
{
    static const struct {
        int placement, error;
        const char *text;
        mode_t mode;
    } cases[] = {{PLACE_NEW, EEXIST, "old", 0640},
                 {PLACE_OVER, 0, "new", 0604},
                 {PLACE_LIKE_OLD, 0, "new", 0640}};

    for (int i = 0; i < COUNT(cases); i++) {
        begin();
        put("a");
        ck_assert_int_eq(file_write_in(folder, "a", "new", 0604,
                                       cases[i].placement | PLACE_UNSYNCED),
                         cases[i].error);
        ck_assert_int_eq(file_read_in(folder, "a", &file), 0);
        ck_assert_str_eq(file.text, cases[i].text);
        ck_assert_uint_eq(file.status.st_mode & 0777, cases[i].mode);
        /* No temporary file is left. */
        ck_assert(unlinkat(folder, "a", 0) == 0 && rmdir(path.text) == 0);
    }
}
END_TEST

START_TEST(root_gives_away_only_a_private_file)
{
    NEEDS_ROOT("to give a folder away");
    begin();
    ck_assert_int_eq(fchown(folder, 1234, 1234), 0);
    for (mode_t public = 0; public <= S_IROTH; public += S_IROTH) {
        ck_assert(file_write_in(folder, "a", "", 0600 | public,
                                PLACE_UNSYNCED) == 0 &&
                  file_read_in(folder, "a", &file) == 0);
        ck_assert_uint_eq(file.status.st_uid, public ? 0 : 1234);
    }
}
END_TEST

START_TEST(a_listing_clears_only_temporary_files_over_an_hour_old)
{
    static const struct {
        const char *name;
        int age;
        bool stays;
    } cases[] = {{TEMPORARY_PREFIX "a", 3600, true},
                 {TEMPORARY_PREFIX "a", 3601, false},
                 {".hidden", 3601, true}};

    for (int i = 0; i < COUNT(cases); i++) {
        begin();
        put(cases[i].name);
        set_time(cases[i].name, 10000 - cases[i].age, 0);
        set_time(".", 10000, 0);
        ck_assert_int_eq(count_files(path.text), 0);
        ck_assert(exists(cases[i].name) == cases[i].stays);
    }
}
END_TEST

static int
refuse(const char *name, void *count)
{
    (void)name;
    ++*(int *)count;
    return EDOM;
}

START_TEST(a_walk_stops_at_the_first_error_and_a_removal_takes_everything)
{
    int visited = 0;

    begin();
    ck_assert_int_eq(mkdirat(folder, "inner", 0700), 0);
    put("a");
    put("inner/a");
    put("inner/.b");
    ck_assert_int_eq(folder_each(folder, refuse, &visited), EDOM);
    ck_assert_int_eq(visited, 1);
    ck_assert_int_eq(folder_each(-1, refuse, &visited), EBADF);
    ck_assert(folder_remove_in(folder, "inner") == 0 && !exists("inner"));
    ck_assert_int_eq(folder_remove_in(folder, "inner"), ENOENT);
}
END_TEST

static void
note_change(const char *name, bool is_there, void *heard)
{
    text_append(heard, sizeof(struct sentence), "%c%s", is_there ? '+' : '-',
                name);
}

START_TEST(a_watch_tells_what_came_and_went_until_the_folder_goes)
{
    struct sentence heard = {""};

    begin();

    struct folder_watch watch = folder_watch_open(path.text, 0);

    if (!watch.hears_all)
        return;
    write_text(path_in(path.text, "a").text, "");
    ck_assert(renameat(folder, "a", folder, "b") == 0 &&
              unlinkat(folder, "b", 0) == 0);
    ck_assert(folder_watch_read(&watch, 0, note_change, heard.text));
    ck_assert_str_eq(heard.text, "+a-a+b-b");
    ck_assert_int_eq(rename(path.text, fresh_folder().text), 0);
    ck_assert(!folder_watch_read(&watch, 0, note_change, heard.text));
    ck_assert(watch.descriptor == -1 && !watch.hears_all);
}
END_TEST

START_TEST(without_events_each_new_time_is_told_at_once_and_two_seconds_later)
{
    static const struct {
        int seconds, nanoseconds, now;
        bool is_current;
    } reads[] = {{5, 0, 11, true},  {5, 0, 12, false}, {5, 0, 20, true},
                 {6, 0, 20, false}, {6, 1, 20, false}, {6, 1, 20, true},
                 {6, 1, 21, true},  {6, 1, 19, false}, {6, 1, 30, true}};

    begin();
    set_time(".", 5, 0);

    struct folder_watch watch = folder_watch_open(path.text, 10);

    folder_watch_close(&watch);
    for (int i = 0; i < COUNT(reads); i++) {
        set_time(".", reads[i].seconds, reads[i].nanoseconds);
        HOLDS(folder_watch_read(&watch, reads[i].now, note_change, NULL) ==
                  reads[i].is_current,
              "read %d", i);
    }
}
END_TEST

static void
expect_names(struct name_cache *cache, const char *prefix, int count)
{
    name_cache_update(cache, folder, prefix, 0);
    ck_assert_int_eq(cache->count, count);
}

START_TEST(a_cache_watches_a_folder_with_a_hundred_other_files)
{
    struct name_cache cache = {.path = path.text};

    begin();
    put("a1");
    for (int i = 0; i < 99; i++)
        put(sentence("b%d", i).text);
    expect_names(&cache, "a", 1);
    put("c");
    expect_names(&cache, "a", 1);
    ck_assert(!cache.is_watching);
    expect_names(&cache, "a", 1);
    ck_assert(cache.is_watching);
    put("a1");
    put("a2");
    put("d");
    expect_names(&cache, "a", 2);
    ck_assert_int_eq(unlinkat(folder, "a1", 0), 0);
    expect_names(&cache, "a", 1);
    ck_assert_str_eq(cache.names[0].text, "a2");
    expect_names(&cache, "b", 99);

    int descriptor = cache.watch.descriptor;

    name_cache_free(&cache);
    ck_assert_int_eq(fcntl(descriptor, F_GETFD), -1);
}
END_TEST

START_TEST(a_number_in_a_name_has_one_spelling)
{
    static const struct {
        const char *text;
        unsigned base;
        int value;
    } cases[] = {{"09-x", 10, 9},  {"999-x", 10, 999}, {"af-x", 16, 175},
                 {"9-x", 10, -1},  {"099-x", 10, -1},  {"1000-x", 10, -1},
                 {"1a-x", 10, -1}, {"1g-x", 16, -1},   {"1A-x", 16, -1},
                 {"1:-x", 16, -1}, {"12", 10, -1}};

    for (int i = 0; i < COUNT(cases); i++) {
        const char *rest = cases[i].text;
        uint64_t value;
        bool taken = name_take_number(
            &rest, (struct name_number){cases[i].base, 2, 3}, '-', &value);

        HOLDS(taken ? (int)value == cases[i].value && *rest == 'x'
                    : cases[i].value < 0,
              "%s", cases[i].text);
    }
}
END_TEST

START_TEST(a_users_file_behind_endless_links_is_refused)
{
    struct fault fault;

    begin();
    ck_assert_int_eq(symlinkat("loop", folder, "loop"), 0);
    ck_assert(!user_file_write(path_in(path.text, "loop").text, "", &fault));
    CONTAINS(fault.text, "Too many levels");
}
END_TEST

SUITE(files, a_file_may_have_64_kib_and_no_more,
      each_way_of_reading_refuses_what_it_should,
      a_write_keeps_of_the_old_file_what_its_placement_says,
      root_gives_away_only_a_private_file,
      a_listing_clears_only_temporary_files_over_an_hour_old,
      a_walk_stops_at_the_first_error_and_a_removal_takes_everything,
      a_watch_tells_what_came_and_went_until_the_folder_goes,
      without_events_each_new_time_is_told_at_once_and_two_seconds_later,
      a_cache_watches_a_folder_with_a_hundred_other_files,
      a_number_in_a_name_has_one_spelling,
      a_users_file_behind_endless_links_is_refused)
