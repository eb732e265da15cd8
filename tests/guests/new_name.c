#include "guests/new_name.h"
#include "support/support.h"

static char name[NAME_SIZE];
static struct fault fault;

START_TEST(a_name_may_have_a_middle_dot_however_it_is_typed)
{
    static const char *const typed[] = {"玛丽·简", "玛丽‧简", "玛丽•简",
                                        "玛丽・简", "玛丽･简"};

    for (int i = 0; i < COUNT(typed); i++) {
        HOLDS(new_name_check(typed[i], name, &fault), "%s", fault.text);
        ck_assert_str_eq(name, "玛丽·简");
        HOLDS(strcmp(new_name_fold(typed[i]).text, name) == 0, "%s", typed[i]);
    }
    ck_assert(new_name_check("Gal·la", name, &fault));
}
END_TEST

START_TEST(a_refused_name_is_told_which_character_is_wrong)
{
    static const char *const cases[][2] = {
        {"a/b", "but not '/'"},
        {"小明，", "but not ','"},
        {"a😀", "but not 😀 (U+1F600)"},
        {"a\033", "but not U+001B"},
        {"a\u200db", "an invisible character, U+200D"},
        {"a\377", "not typed in UTF-8"},
        {"·a", "only between two letters"},
        {"a·", "only between two letters"},
        {"Ann · Hit", "only between two letters"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        HOLDS(!new_name_check(cases[i][0], name, &fault), "%s", cases[i][0]);
        CONTAINS(fault.text, cases[i][1]);
    }
}
END_TEST

START_TEST(a_letter_takes_three_marks_and_only_east_asian_scripts_mix)
{
    static const char *const good[] = {"q\u0301\u0302\u0303",
                                       "प्रिया",
                                       "Li小明",
                                       "Li々한𠀀",
                                       "Даша 2",
                                       "Ąḁⱥ",
                                       "Ωἀ",
                                       "محمد٣",
                                       "Z9"};
    static const char *const mixed[] = {
        "Aω", "Zя", "aա", "zᎠ", "aᐁ", "aⲁ", "aꓐ", "aꙁ", "aꭰ", "aἀ",
        "éя", "ωя", "ωⲁ", "աم", "Ꭰم", "ᐁم", "ꓐم", "ⲁم", "a٣"};

    for (int i = 0; i < COUNT(good); i++)
        HOLDS(new_name_check(good[i], name, &fault), "%s: %s", good[i],
              fault.text);
    for (int i = 0; i < COUNT(mixed); i++)
        HOLDS(!new_name_check(mixed[i], name, &fault) &&
                  strstr(fault.text, "mixes") != NULL,
              "%s", mixed[i]);
    ck_assert(!new_name_check("q\u0301\u0302\u0303\u0304", name, &fault) &&
              !new_name_check("1\u0301", name, &fault));
    CONTAINS(fault.text, "accent with no letter");
    ck_assert(!new_name_check("a\u0600", name, &fault));
    CONTAINS(fault.text, "invisible");
    ck_assert(!new_name_check("a\u058f", name, &fault));
    CONTAINS(fault.text, "but not");
}
END_TEST

SUITE(new_name, a_name_may_have_a_middle_dot_however_it_is_typed,
      a_refused_name_is_told_which_character_is_wrong,
      a_letter_takes_three_marks_and_only_east_asian_scripts_mix)
