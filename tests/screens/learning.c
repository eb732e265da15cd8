/* What a newcomer is told: the lesson, and the help. */
#include "support/sitting.h"
#include "support/support.h"

#define OFFER "Learn in three throws"
#define A_MISS ((struct launch){450, 750})

static void
open_lesson(void)
{
    fresh_home();
    sitting_start(IN_LINES, "");
    CONTAINS(sitting_text(), OFFER);
    sitting_press('\r');
    sitting_wait(SECONDS(1));
}

START_TEST(the_lesson_is_offered_once_and_can_be_skipped)
{
    open_lesson();
    CONTAINS(sitting_text(), "Mouth is");
    CONTAINS(sitting_text(), "An Ear is");
    CONTAINS(sitting_text(), "The gold band");
    sitting_press(KEY_CODE_ESCAPE);
    CONTAINS(sitting_text(), "The Journey");
    sitting_start(IN_LINES, "");
    LACKS(sitting_text(), OFFER);
}
END_TEST

START_TEST(a_hit_moves_the_lesson_on_and_so_do_three_misses)
{
    open_lesson();
    sitting_throw((struct launch){450, 1120});
    CONTAINS(sitting_text(), "Step 2/3");
    for (int miss = 0; miss < 6; miss++) {
        CONTAINS(sitting_text(), miss < 3 ? "Step 2/3" : "Step 3/3");
        sitting_throw(A_MISS);
    }
    CONTAINS(sitting_text(), "That is all");
    sitting_press('\r');
    CONTAINS(sitting_text(), "Arrow 1/12");
}
END_TEST

START_TEST(the_second_step_says_to_call_the_ear)
{
    open_lesson();
    for (int arrow = 0; arrow < 2; arrow++)
        sitting_throw((struct launch){450, 1120});
    CONTAINS(sitting_text(), "Step 2/3");
    CONTAINS(sitting_text(), "In the pot: now call an ear");
}
END_TEST

START_TEST(help_lists_only_the_keys_of_its_screen)
{
    static const struct {
        const char *arguments;
        bool has_calls;
    } cases[] = {{"match --seed 7", true},
                 {"classic", false},
                 {"trials", false},
                 {"", false}};

    for (int i = 0; i < COUNT(cases); i++) {
        fresh_home();
        sitting_start(IN_LINES, cases[i].arguments);
        sitting_press('?');
        CONTAINS(sitting_text(), " Help ");
        HOLDS((strstr(sitting_text(), "call the mouth") != NULL) ==
                  cases[i].has_calls,
              "%.3000s", sitting_text());
    }
}
END_TEST

SUITE(learning, the_lesson_is_offered_once_and_can_be_skipped,
      a_hit_moves_the_lesson_on_and_so_do_three_misses,
      the_second_step_says_to_call_the_ear,
      help_lists_only_the_keys_of_its_screen)
