/* Which language is spoken, and when it gives way to English. */
#include <unistd.h>

#include "base/language.h"
#include "base/translate.h"
#include "support/sitting.h"
#include "support/support.h"

static void
set_or_unset(const char *variable, const char *value)
{
    if (value != NULL)
        setenv(variable, value, 1);
    else
        unsetenv(variable);
}

START_TEST(the_environment_names_it_as_for_gettext)
{
    static const char *const cases[][5] = {
        /* LANGUAGE, LC_ALL, LC_MESSAGES, LANG */
        {NULL, NULL, NULL, NULL, "en"},
        {NULL, NULL, NULL, "zh_CN.UTF-8", "zh_CN"},
        {NULL, NULL, NULL, "zh_SG.utf8", "zh_CN"},
        {NULL, NULL, NULL, "zh_HK.UTF-8@hkscs", "zh_TW"},
        {NULL, NULL, NULL, "zh-Hant-CN", "zh_TW"},
        {NULL, NULL, NULL, "zha.UTF-8", "en"},
        {"", "", "zh_TW.UTF-8", "zh_CN.UTF-8", "zh_TW"},
        {NULL, "fr_FR.UTF-8", "zh_TW.UTF-8", "zh_CN.UTF-8", "en"},
        {"zh", NULL, NULL, "C.UTF-8", "zh_CN"},
        {":fr::zh_TW:zh_CN", "en_US.UTF-8", NULL, NULL, "zh_TW"},
        {"en_GB:zh_CN", NULL, NULL, "zh_CN.UTF-8", "en"},
        {"fr:", NULL, NULL, "zh_CN.UTF-8", "zh_CN"},
        {"zh_CN", NULL, "C", "zh_CN.UTF-8", "en"}};
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES",
                                            "LANG"};

    for (int i = 0; i < COUNT(cases); i++) {
        for (int j = 0; j < COUNT(variables); j++)
            set_or_unset(variables[j], cases[i][j]);
        HOLDS(strcmp(language_of_environment(ENGLISH, false)->code,
                     cases[i][4]) == 0,
              "case %d gives %s", i,
              language_of_environment(ENGLISH, false)->code);
    }
}
END_TEST

static int
one_few_or_many(int count)
{
    return CLAMP(count - 1, 0, 2);
}

START_TEST(a_count_chooses_among_a_languages_forms)
{
    language_use(
        &(struct language){.messages = "win\0one\0few\0many\0\0ear\0only\0\0",
                           .plural_form = one_few_or_many});
    ck_assert_str_eq(translate_count("win", "wins", 1), "one");
    ck_assert_str_eq(translate_count("win", "wins", 2), "few");
    ck_assert_str_eq(translate_count("win", "wins", 9), "many");
    ck_assert_str_eq(translate_count("ear", "ears", 9), "only");
    ck_assert_str_eq(translate_count("pot", "pots", 9), "pots");
    ck_assert_str_eq(translate(""), "");
}
END_TEST

START_TEST(tab_changes_it_on_the_title_and_it_is_kept)
{
    struct home home = fresh_home();

    save_game(&home, MODE_MATCH, SOME_DAY, "Ox");
    sitting_start(IN_LINES, "");
    CONTAINS(sitting_text(), "Tab 简体中文");
    sitting_press('\t');
    CONTAINS(sitting_text(), "闯关");
    LACKS(sitting_text(), "At arrow");
    sitting_press('\t');
    setenv("LANGUAGE", "zh_CN", 1);
    sitting_start(IN_LINES, "");
    CONTAINS(sitting_text(), "闖關");
    for (int i = 0; i < 100 && language_in_use() != ENGLISH; i++)
        sitting_press('\t');
    CONTAINS(sitting_text(), "At arrow 3");
}
END_TEST

START_TEST(a_guest_keeps_what_they_chose_before_giving_a_name)
{
    fresh_home();
    come_with_key("first");
    sitting_start(IN_LINES, "guest");
    sitting_type("B\t\to\r");
    CONTAINS(sitting_text(), "闖關");
    sitting_start(IN_LINES, "guest");
    CONTAINS(sitting_text(), "闖關");
    ck_assert_str_eq(ui.storage.home.guest, "Bo");
    come_with_key("second");
    sitting_start(IN_LINES, "guest");
    CONTAINS(sitting_text(), "What is your name?");
}
END_TEST

START_TEST(where_it_cannot_be_shown_even_a_complaint_is_in_english)
{
    struct display ascii = IN_LINES;
    struct home folder;

    fresh_home();
    home_locate_settings(&folder);
    close(home_open(&folder));
    write_text(path_in(folder.path, SETTINGS_FILE).text,
               "language zh_CN\nfrob on\n");
    sitting_start(IN_LINES, "");
    LACKS(sitting_text(), "unknown");
    ascii.unicode = false;
    sitting_start(ascii, "");
    CONTAINS(sitting_text(), "unknown");
    CONTAINS(sitting_text(), "Trials");
    LACKS(sitting_text(), "Tab");
    LACKS(sitting_text(), "??");
}
END_TEST

SUITE(languages, the_environment_names_it_as_for_gettext,
      a_count_chooses_among_a_languages_forms,
      tab_changes_it_on_the_title_and_it_is_kept,
      a_guest_keeps_what_they_chose_before_giving_a_name,
      where_it_cannot_be_shown_even_a_complaint_is_in_english)
