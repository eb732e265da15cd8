/* How a guest types a name and a code. */
#include "guests/guests.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)

static struct home host;

static void
arrive(void)
{
    host = fresh_home();
    sitting_start(IN_LINES, "guest");
}

START_TEST(spaces_around_a_name_are_dropped_and_backspace_takes_one_character)
{
    struct guest guest;

    arrive();
    sitting_type("  小明明\b");
    SHOWS(" 小明_");
    sitting_type("  \r");
    ck_assert(guest_find(&host, "小明", &guest));
    ck_assert_str_eq(guest.home.guest, "小明");
}
END_TEST

START_TEST(a_name_stops_at_its_limit_and_the_complaint_goes_with_the_next_key)
{
    arrive();
    for (int i = 0; i < NAME_MOST_CHARACTERS; i++)
        sitting_press('a');
    LACKS(sitting_text(), "at most");
    sitting_press('b');
    SHOWS("at most");
    SHOWS("aa_");
    sitting_press('\b');
    LACKS(sitting_text(), "at most");
}
END_TEST

START_TEST(esc_does_not_skip_a_new_code_and_leaves_a_known_name_for_another)
{
    arrive();
    sitting_type("Wen\r");
    sitting_press(KEY_CODE_ESCAPE);
    SHOWS("Write it down");
    ck_assert(!ui.navigation.done);
    sitting_press('\r');
    SHOWS("The Journey");

    sitting_start(IN_LINES, "guest");
    sitting_type("Wen\r");
    SHOWS("Its code?");
    sitting_press(KEY_CODE_ESCAPE);
    SHOWS("What is your name?");
}
END_TEST

SUITE(typing,
      spaces_around_a_name_are_dropped_and_backspace_takes_one_character,
      a_name_stops_at_its_limit_and_the_complaint_goes_with_the_next_key,
      esc_does_not_skip_a_new_code_and_leaves_a_known_name_for_another)
