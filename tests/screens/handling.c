/* What single keys do, and what they must leave alone. */
#include "support/sitting.h"
#include "support/support.h"
#include "term/decoder.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)

static void
send_bytes(const char *bytes)
{
    struct decoder decoder = {0};

    for (; *bytes != '\0'; bytes++) {
        struct event events[MOST_EVENTS];
        int count = decoder_feed(&decoder, (unsigned char)*bytes, 0, events);

        for (int i = 0; i < count; i++)
            sitting_send(events[i]);
    }
}

START_TEST(caps_lock_and_num_lock_do_not_stop_a_key)
{
    fresh_home();
    sitting_start(IN_LINES, "classic");
    /* The kitty protocol's `k` with Caps Lock, with Num Lock, and with both. */
    send_bytes("\033[107;65u\033[107;129u\033[107;193u");
    SHOWS("Angle 48.0");
}
END_TEST

START_TEST(untimed_keys_move_the_power_by_one_step_or_five)
{
    static const struct {
        const char *keys, *power;
    } presses[] = {{"++", "Power 8.10"},
                   {"]", "Power 9.60"},
                   {"-", "Power 9.30"},
                   {"[", "Power 7.80"}};

    fresh_home();
    sitting_start(IN_LINES, "classic --untimed");
    for (int i = 0; i < COUNT(presses); i++) {
        sitting_type(presses[i].keys);
        SHOWS(presses[i].power);
    }
}
END_TEST

START_TEST(a_key_dismisses_a_notice_only_once_it_could_have_been_read)
{
    fresh_home();
    fresh_shared_folder();
    post_as_guest("Wen", SOME_DAY, "xxxxxxxxxxxx", false);
    sitting_start(IN_LINES, "scores");
    sitting_press('\r');
    sitting_wait(SECONDS(1));
    sitting_press('k');
    SHOWS("Play today's daily first");
    sitting_wait(SECONDS(2));
    SHOWS("Play today's daily first");
    sitting_press('k');
    LACKS(sitting_text(), "Play today's daily first");
}
END_TEST

START_TEST(petals_do_not_speed_up_when_frames_come_faster)
{
    struct home home = fresh_home();

    save_game(&home, MODE_MATCH, SOME_DAY, "xxxxxxxx"); /* the windy round */
    sitting_start(IN_LINES, "");
    sitting_press('\r');
    sitting_wait(SECONDS(10));

    char *before = strdup(sitting_text());

    for (int frame = 0; frame < 10; frame++)
        sitting_go((struct route){.screen = SCREEN_NONE});
    ck_assert(strcmp(before, sitting_text()) == 0);
    sitting_wait(SECONDS(1));
    ck_assert(strcmp(before, sitting_text()) != 0);
    free(before);
}
END_TEST

START_TEST(a_stall_spoils_the_test_of_the_lag)
{
    fresh_home();
    sitting_start(IN_LINES, "");
    sitting_go((struct route){SCREEN_TAP_ALONG, .then = SCREEN_TITLE});
    sitting_wait(SECONDS(1));
    sitting_press(' ');
    ui_advance(&ui, &(struct link_status){.overdue = STALL - 1});
    ui_draw(&ui);
    LACKS(sitting_text(), "tries again");
    ui_advance(&ui, &(struct link_status){.overdue = STALL});
    ui_draw(&ui);
    CONTAINS(sitting_text(), "tries again");
}
END_TEST

/* Some terminals send a release before each repeat of a held key. */
START_TEST(an_arrow_that_comes_back_leaves_the_last_power_on_show)
{
    fresh_home();
    sitting_start(IN_LINES, "classic --pot 1000");
    sitting_throw((struct launch){450, 700});

    struct sentence before = sentence("%.11s", strstr(sitting_text(), "Power"));

    sitting_charge((struct launch){450, 1100});
    sitting_release();
    sitting_send(
        (struct event){EVENT_KEY, ' ', .repeat = true, .up_coming = true});
    sitting_press(KEY_CODE_ESCAPE);
    CONTAINS(sitting_text(), before.text);
}
END_TEST

SUITE(handling, caps_lock_and_num_lock_do_not_stop_a_key,
      untimed_keys_move_the_power_by_one_step_or_five,
      a_key_dismisses_a_notice_only_once_it_could_have_been_read,
      petals_do_not_speed_up_when_frames_come_faster,
      a_stall_spoils_the_test_of_the_lag,
      an_arrow_that_comes_back_leaves_the_last_power_on_show)
