/* The time in a stored game must be a real one, and agree with its name. */
#include "formats/record_text.h"
#include "home/record_file.h"
#include "support/sitting.h"
#include "support/support.h"

static bool
opens_if_begun_at(const char *clock_time)
{
    struct home home = fresh_home();
    struct record record = new_record(MODE_MATCH, SOME_DAY, &home);
    struct path path = path_in(fresh_folder().text, "game.touhu");
    char text[RECORD_TEXT_SIZE];
    struct match match;
    struct fault fault;

    record_format(&record, text);
    memcpy(strstr(text, "-25T") + strlen("-25T"), clock_time,
           strlen("00:00:00"));
    write_text(path.text, text);
    return record_file_load(path.text, &record, &match, &fault);
}

START_TEST(a_time_of_day_that_no_clock_shows_is_refused)
{
    ck_assert(opens_if_begun_at("23:59:59"));
    ck_assert(!opens_if_begun_at("24:00:00"));
    ck_assert(!opens_if_begun_at("12:60:00"));
    ck_assert(!opens_if_begun_at("12:00:60"));
}
END_TEST

START_TEST(yesterdays_daily_under_todays_name_is_not_todays)
{
    struct home home = fresh_home();
    struct saved_game game =
        save_game(&home, MODE_DAILY, SOME_DAY - 1, "Oxxxxxxxxxxx");

    ck_assert_int_eq(
        rename(path_in(home.path, game.file).text,
               path_in(home.path, "daily-20261225-001.touhu").text),
        0);
    sitting_start(IN_LINES, "daily");
    CONTAINS(sitting_text(), "Arrow 1/12");
    CONTAINS(sitting_text(), "Left alone: daily-20261225-001.touhu");
}
END_TEST

SUITE(dates, a_time_of_day_that_no_clock_shows_is_refused,
      yesterdays_daily_under_todays_name_is_not_todays)
