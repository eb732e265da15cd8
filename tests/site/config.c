/* The site's settings, and the day that its time zone gives. */
#include "formats/record_text.h"
#include "profile/preferences.h"
#include "support/club.h"
#include "support/sitting.h"
#include "support/support.h"

#define NEEDS_ZONES()                                                          \
    do {                                                                       \
        if (!date_knows_zone("Asia/Shanghai")) {                               \
            puts("skipped: it needs tzdata");                                  \
            return;                                                            \
        }                                                                      \
    } while (0)

START_TEST(settings_are_read_as_people_type_them)
{
    NEEDS_ZONES();
    open_club();
    configure_site("\xef\xbb\xbf# Ours\r\n"
                   "Name = \"Ann's club: 竹林\"  # on the menu\r\n"
                   "address: ssh -p 2222 play@example.org\r\n"
                   "timezone＝'Asia/Shanghai'\r\n"
                   "language = 简体中文\r\n"
                   "keep_games = 1,000 days\r\n"
                   "keep-guests = ９０天\r\n"
                   "most-playing 0\r\n"
                   "forbidden-words = spam, eggs\r\n"
                   "forbidden-words = 甲、乙");
    ck_assert_str_eq(
        admin_does("config"),
        "name = Ann's club: 竹林\naddress = -p 2222 play@example.org\n"
        "timezone = Asia/Shanghai\nlanguage = zh_CN\nkeep-games = 1000\n"
        "keep-challenges = 30\nkeep-guests = 90\nkeep-onlookers = 90\n"
        "most-guests = 2500\nmost-playing = 0\nforbidden-words = spam eggs 甲 "
        "乙\n");
}
END_TEST

START_TEST(each_bad_line_is_named_and_skipped)
{
    open_club();
    configure_site(
        "timezone = Shanghai\nmost-playing = 7\ncolour = red\n"
        "address = play@host; rm -rf\nname = \033[2J\nkeep-games = a year\n"
        "timezone = ../../etc/passwd\nlanguage = Klingon\n");
    ck_assert(!admin_tries("config"));
    CONTAINS(admin_complaints,
             "config:1: this system has no time zone 'Shanghai'");
    CONTAINS(admin_complaints, "config:3: unknown setting 'colour'");
    for (int line = 4; line <= 8; line++)
        CONTAINS(admin_complaints, sentence("config:%d: ", line).text);
    LACKS(admin_complaints, "config:2");
    CONTAINS(admin_said, "timezone = UTC\nlanguage = en\nkeep-games = 36500\n");
    CONTAINS(admin_said, "most-playing = 7\n");
    admin_does("tidy");
    CONTAINS(admin_complaints, "config:1: ");
}
END_TEST

static bool
settings_count(void)
{
    site_refresh();
    return site_config()->limit[MOST_PLAYING] == 7;
}

START_TEST(a_misspelt_time_to_keep_things_or_a_wrong_account_is_not_passed_over)
{
    open_club();
    configure_site("keep-guest = 3650\n");
    ck_assert_int_eq(site_config()->limit[KEEP_GUESTS], MOST_KEPT_DAYS);
    configure_site("guest-account = no-such-account\n");
    ck_assert(!admin_tries("config"));
    CONTAINS(admin_complaints, "no-such-account, does not exist");
    post_as_guest("Mei", SOME_DAY, "xxxxxxxxxxxx", false);
    ck_assert(!admin_tries("forget Mei"));
}
END_TEST

START_TEST(settings_count_only_if_they_are_the_admins_own)
{
    open_club();

    struct path path = path_in(club.text, CONFIG_FILE),
                other = path_in(club.text, "other");

    configure_site("most-playing = 7\n");
    ck_assert(settings_count());
    for (int i = 0; i < 3; i++) {
        chmod(path.text, (mode_t[]){0664, 0646, 0600}[i]);
        ck_assert(!settings_count() && !admin_tries("config"));
        CONTAINS(admin_complaints, "config is ignored");
    }
    chmod(path.text, 0644);
    ck_assert(settings_count());
    ck_assert(rename(path.text, other.text) == 0 &&
              symlink(other.text, path.text) == 0);
    ck_assert(!settings_count());
    NEEDS_ROOT("to give the file away");
    ck_assert(rename(other.text, path.text) == 0 &&
              chown(path.text, 4321, 0) == 0);
    ck_assert(!settings_count());
    ck_assert(chown(club.text, 4321, 0) == 0 && chmod(path.text, 0444) == 0);
    ck_assert(settings_count());
}
END_TEST

START_TEST(the_day_turns_at_the_sites_midnight_whatever_tz_says)
{
    const int64_t midnight = (int64_t)SOME_DAY * SECONDS_PER_DAY, hour = 3600;

    NEEDS_ZONES();
    setenv("TZ", "Pacific/Kiritimati", 1);
    open_club();
    ck_assert_int_eq(date_local_day(midnight - 1), SOME_DAY - 1);
    configure_site("timezone = Asia/Shanghai\n");
    ck_assert_int_eq(date_local_day(midnight - 8 * hour - 1), SOME_DAY - 1);
    ck_assert_int_eq(date_local_day(midnight - 8 * hour), SOME_DAY);
    configure_site("timezone = America/Los_Angeles\n");
    ck_assert_int_eq(date_local_day(midnight + 8 * hour - 1), SOME_DAY - 1);
    configure_site("");
    ck_assert_int_eq(date_local_day(midnight), SOME_DAY);
}
END_TEST

/* At noon in UTC it is two in the morning of the next day on Kiritimati. */
START_TEST(a_daily_names_the_sites_day_and_begins_in_utc)
{
    struct file file;

    NEEDS_ZONES();
    open_club();
    configure_site("timezone = Pacific/Kiritimati\n");
    sitting_start(IN_LINES, "daily");
    sitting_miss(ARROWS);
    sitting_settle();
    ck_assert_int_eq(
        home_read(&ui.storage.home, "daily-20261226-001.touhu", &file), 0);
    CONTAINS(file.text, "touhu-record 4\n");
    CONTAINS(file.text,
             "seed 10020261226\nbegan 2026-12-25T12:00:00Z\nday 2026-12-26\n");
    ck_assert_str_eq(board_in_words(BOARD_DAY, SOME_DAY), "");
    CONTAINS(board_in_words(BOARD_DAY, SOME_DAY + 1), "1 ");
}
END_TEST

START_TEST(a_day_line_is_checked_and_the_released_formats_have_none)
{
    static const char *const cases[][3] = {
        {"4", "day 2026-12-26\n", ""},
        {"4", "", "not the seed of the daily"},
        {"2", "", "not the seed of the daily"},
        {"2", "day 2026-12-26\n", "needs format version 4"},
        {"4", "day 2026-12-27\n", "did not begin on that day"},
        {"4", "day 2026-02-30\n", "not a date"}};
    struct record record;
    struct match match;

    for (int i = 0; i < COUNT(cases); i++) {
        struct sentence text =
            sentence("touhu-record %s\nrules 1\nmode daily\nseed 10020261226\n"
                     "began 2026-12-25T17:00:00Z\n%suid 0\nend 0\n",
                     cases[i][0], cases[i][1]);
        struct fault fault = {""};

        ck_assert(record_parse(text.text, strlen(text.text), &record, &match,
                               &fault) == (i == 0));
        CONTAINS(fault.text, cases[i][2]);
    }
}
END_TEST

static const char *
language_for(bool is_guest, const char *variable, const char *value)
{
    struct preferences preferences =
        preferences_from(&(struct flags){.term.is_guest = is_guest});

    setenv(variable, value, 1);

    const char *code = preferences_language(&preferences)->code;

    unsetenv(variable);
    return code;
}

START_TEST(the_sites_language_wins_over_a_lang_that_pam_may_have_set)
{
    open_club();
    ck_assert_str_eq(language_for(true, "LANG", "en_US.UTF-8"), "en");
    configure_site("language = zh_CN\n");
    ck_assert_str_eq(language_for(true, "LANG", "en_US.UTF-8"), "zh_CN");
    ck_assert_str_eq(language_for(true, "LANG", "zh_TW.UTF-8"), "zh_TW");
    ck_assert_str_eq(language_for(true, "LANGUAGE", "en"), "en");
    ck_assert_str_eq(language_for(true, "LC_ALL", "en_US.UTF-8"), "en");
    ck_assert_str_eq(language_for(false, "LANG", "en_US.UTF-8"), "en");
    ck_assert_str_eq(language_for(false, "LANG", "C.UTF-8"), "zh_CN");
}
END_TEST

SUITE(config,
      a_misspelt_time_to_keep_things_or_a_wrong_account_is_not_passed_over,
      settings_are_read_as_people_type_them, each_bad_line_is_named_and_skipped,
      settings_count_only_if_they_are_the_admins_own,
      the_day_turns_at_the_sites_midnight_whatever_tz_says,
      a_daily_names_the_sites_day_and_begins_in_utc,
      a_day_line_is_checked_and_the_released_formats_have_none,
      the_sites_language_wins_over_a_lang_that_pam_may_have_set)
