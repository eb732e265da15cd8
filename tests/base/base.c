#include <errno.h>
#include <time.h>

#include "base/array.h"
#include "base/date.h"
#include "base/decimal.h"
#include "base/hashmap.h"
#include "base/nanos.h"
#include "base/utf8.h"
#include "support/support.h"

static const struct quantity tenths = {"angle", 1, 0, 900};

START_TEST(decimals_are_read_exactly)
{
    static const struct {
        const char *text;
        int value;
    } cases[] = {{"45", 450}, {"45.", 450},     {".5", 5},
                 {"+0.1", 1}, {"090.000", 900}, {"-0", 0}};
    struct fault fault;
    int64_t value;

    for (int i = 0; i < COUNT(cases); i++) {
        ck_assert(decimal_parse(&tenths, cases[i].text, &value, &fault));
        ck_assert_int_eq(value, cases[i].value);
    }
    ck_assert_str_eq(decimal_format(-7, 3).text, "-0.007");
    ck_assert_str_eq(decimal_format(1500, 2).text, "15.00");
    ck_assert_str_eq(decimal_format(0, 0).text, "0");
}
END_TEST

START_TEST(a_bad_decimal_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"", "not a plain"},
        {"nan", "not a plain"},
        {"1e999", "not a plain"},
        {"45x", "not a plain"},
        {".", "not a plain"},
        {"4,5", "not a plain"},
        {"-1", "0.0 to 90.0"},
        {"90.1", "out of range"},
        {"45.05", "steps of 0.1"},
        {"99999999999999999999999999", "out of range"},
    };
    struct fault fault;
    int64_t value;

    for (int i = 0; i < COUNT(cases); i++) {
        ck_assert(!decimal_parse(&tenths, cases[i][0], &value, &fault));
        CONTAINS(fault.text, cases[i][1]);
    }
}
END_TEST

START_TEST(dates_are_the_same_in_every_time_zone)
{
    /* The last one counts leap seconds, where its file is installed. */
    static const char *const zones[] = {"UTC0", "AAA-14", "AAA12", "right/UTC"};
    const int64_t last_second = INT64_C(253402300799);
    int64_t parsed;

    for (int zone = 0; zone < COUNT(zones); zone++) {
        setenv("TZ", zones[zone], 1);
        tzset();
        for (int64_t time = 0; time < INT64_C(5000000000);
             time += SECONDS_PER_DAY + 3)
            HOLDS(date_parse_time(date_format_time(time).text, &parsed) &&
                      parsed == time,
                  "%s", date_format_time(time).text);
        ck_assert_str_eq(date_format_time(INT64_C(1798156800)).text,
                         "2026-12-25T00:00:00Z");
        ck_assert_str_eq(date_format_time(last_second).text,
                         "9999-12-31T23:59:59Z");
        ck_assert_int_eq(date_number(SOME_DAY), 20261225);
    }
}
END_TEST

START_TEST(a_date_that_never_was_is_refused)
{
    static const int numbers[] = {21000229, 20261301, 20260015,  20260100,
                                  20260431, 19691231, 100000101, 0};

    for (int i = 0; i < COUNT(numbers); i++)
        ck_assert_int_eq(date_from_number(numbers[i]), -1);
    ck_assert_int_eq(date_from_number(20000229), 11016);
}
END_TEST

START_TEST(text_is_cut_only_between_characters)
{
    for (size_t size = 1; size < 12; size++) {
        char text[12] = "";

        text_append(text, size, "%s", "a投壶é");
        ck_assert_uint_eq(strlen(text), size > 9   ? 9
                                        : size > 7 ? 7
                                        : size > 4 ? 4
                                                   : size > 1);
    }
    ck_assert_uint_eq(strlen(text_excerpt(sentence("%39s壶壶", "").text).text),
                      42);
}
END_TEST

START_TEST(a_step_is_counted_at_its_own_time)
{
    for (int step = 0; step < 1000; step++) {
        HOLDS(steps_between(5, step_time(5, step)) == step, "step %d", step);
        HOLDS(steps_between(5, step_time(5, step) - 1) == step - 1,
              "before step %d", step);
    }
}
END_TEST

START_TEST(controls_and_bad_bytes_are_never_printed)
{
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);

    /* ESC, a tab, CSI as a character and as a byte, a long ESC, a bidi mark. */
    utf8_print_safely(file, "壶\033[2J\t\302\233\233\300\233\342\200\217é");
    fclose(file);
    ck_assert_str_eq(text, "壶?[2J?????é");
    free(text);
}
END_TEST

START_TEST(a_time_is_read_only_in_its_exact_form)
{
    static const char *const wrong[] = {
        "2026-12-25T05:03:17",  "2026-12-25T05:03:17Z0",
        "2026-12-25 05:03:17Z", "2026-12-25T05:03:1:Z",
        "2026-12-25T05:03:1/Z", "1969-12-31T23:59:59Z"};
    int64_t time;

    for (int i = 0; i < COUNT(wrong); i++)
        HOLDS(!date_parse_time(wrong[i], &time), "%s passed", wrong[i]);
    ck_assert(date_parse_time("1970-01-01t01:02:03z", &time));
    ck_assert_int_eq(time, 3723);
    ck_assert_int_eq(date_from_number(99991231), 2932896);
}
END_TEST

START_TEST(a_hashmap_keeps_every_pair_apart_as_it_grows)
{
    struct hashmap map = {0};

    ck_assert_int_eq(hashmap_value(&map, (struct hashmap_key){1, 2}), 0);
    for (uint64_t i = 0; i < 2000; i++)
        *hashmap_entry(&map, (struct hashmap_key){i % 40, i / 40 % 25}) +=
            (int)i;
    ck_assert_int_eq(map.count, 1000);
    for (uint64_t i = 0; i < 2000; i++)
        HOLDS(hashmap_value(&map, (struct hashmap_key){i % 40, i / 40}) ==
                  (i < 1000 ? 2 * (int)i + 1000 : 0),
              "key %d", (int)i);
    hashmap_free(&map);
    ck_assert(map.count == 0 && map.slots == NULL);
}
END_TEST

START_TEST(a_cause_is_worded_as_the_c_library_words_it)
{
    static const int errors[] = {EACCES, EEXIST,  EFBIG, EINVAL, EISDIR, ENOENT,
                                 ENOSPC, ENOTDIR, EPERM, EPIPE,  EROFS,  EDOM};

    for (int i = 0; i < COUNT(errors); i++)
        ck_assert_str_eq(fault_cause(errors[i]), strerror(errors[i]));
}
END_TEST

START_TEST(a_code_point_is_added_or_dropped_whole)
{
    char text[8] = "a";

    ck_assert(!utf8_append(text, 5, U'😀') && utf8_append(text, 6, U'😀'));
    ck_assert_str_eq(text, "a😀");
    utf8_drop_unfinished(text);
    utf8_drop_last(text);
    ck_assert_str_eq(text, "a");
    utf8_drop_last(text);
    utf8_drop_last(text);
    ck_assert_str_eq(text, "");
}
END_TEST

START_TEST(a_list_holds_only_whole_words)
{
    ck_assert(text_has_word("ab cd ef", "ab") &&
              text_has_word("ab cd ef", "EF"));
    ck_assert(!text_has_word("ab cd", "a") && !text_has_word("ab cd", "abc") &&
              !text_has_word("ab cd", ""));
    ck_assert_str_eq(text_start("abc", 2).text, "ab");
    ck_assert_uint_eq(strlen(text_start(sentence("%255s", "").text, 999).text),
                      255);
}
END_TEST

SUITE(base, decimals_are_read_exactly, a_bad_decimal_is_refused_with_its_cause,
      dates_are_the_same_in_every_time_zone, a_date_that_never_was_is_refused,
      text_is_cut_only_between_characters, a_step_is_counted_at_its_own_time,
      controls_and_bad_bytes_are_never_printed,
      a_time_is_read_only_in_its_exact_form,
      a_hashmap_keeps_every_pair_apart_as_it_grows,
      a_cause_is_worded_as_the_c_library_words_it,
      a_code_point_is_added_or_dropped_whole, a_list_holds_only_whole_words)
