#include "play/input.h"
#include "rules/classic.h"
#include "support/support.h"

#define START SECONDS(10)
#define AT(step) step_time(START, step)

static enum charge_result
advance(struct throw_input *input, nanos now, nanos seen)
{
    return input_advance(input, now,
                         &(struct link_status){.seen = seen, .heard = now});
}

static void
space(struct throw_input *input, nanos now, nanos seen)
{
    input_handle(input,
                 &(struct event){.type = EVENT_KEY, .key = ' ', .seen = seen},
                 now, true);
}

static struct throw_input
tapped(void)
{
    struct throw_input input = {.charge.meter = &classic_meter};

    space(&input, START, 0);
    ck_assert_int_eq(input.trigger, TRIGGER_TAPS);
    return input;
}

/* Space arrives at each of these steps, having seen `lag` steps less. */
static void
repeat(struct throw_input *input, int first, int last, int every, int lag)
{
    for (int step = first; step <= last; step += every) {
        ck_assert_int_eq(advance(input, AT(step), AT(step - lag)),
                         CHARGE_PENDING);
        space(input, AT(step), AT(step - lag));
    }
}

START_TEST(a_second_tap_freezes_the_meter_and_throws_after_a_silence)
{
    struct throw_input input = tapped();

    repeat(&input, 40, 40, 1, 10);
    ck_assert_int_eq(advance(&input, AT(48), AT(38)), CHARGE_PENDING);
    ck_assert_int_eq(charge_power(&input.charge), 900);
    ck_assert_int_eq(advance(&input, AT(49), AT(39)), CHARGE_THROWN);
    ck_assert_int_eq(charge_power(&input.charge), 900);
}
END_TEST

START_TEST(a_hold_throws_its_last_repeat_and_slow_repeats_are_waited_for)
{
    struct throw_input input = tapped();

    repeat(&input, 30, 44, 7, 0);
    ck_assert_int_eq(advance(&input, AT(57), AT(57)), CHARGE_PENDING);
    ck_assert_int_eq(advance(&input, AT(59), AT(59)), CHARGE_THROWN);
    ck_assert_int_eq(charge_power(&input.charge), 1320);
}
END_TEST

START_TEST(a_hold_over_a_long_link_keeps_the_meter_running)
{
    struct throw_input input = tapped();

    repeat(&input, 30, 48, 2, 18);
    ck_assert_int_eq(charge_power(&input.charge), 1440);
    ck_assert_int_eq(advance(&input, AT(60), AT(42)), CHARGE_THROWN);
    ck_assert_int_eq(charge_power(&input.charge), 900);
}
END_TEST

START_TEST(an_aiming_key_makes_a_hold_wait_for_a_fresh_space)
{
    struct throw_input input = tapped();

    repeat(&input, 20, 26, 2, 0);
    input_handle(&input, &(struct event){.type = EVENT_KEY, .key = 'k'}, AT(27),
                 true);
    repeat(&input, 45, 45, 1, 0);
    ck_assert_int_eq(advance(&input, AT(60), AT(60)), CHARGE_THROWN);
    ck_assert_int_eq(charge_power(&input.charge), 1350);
}
END_TEST

START_TEST(a_space_still_held_starts_no_charge)
{
    struct throw_input input = tapped();

    /* The second tap stays down; its repeats begin 660 ms later. */
    repeat(&input, 20, 20, 1, 0);
    ck_assert_int_eq(advance(&input, AT(30), AT(30)), CHARGE_THROWN);
    repeat(&input, 60, 200, 5, 0);
    ck_assert_int_eq(input.trigger, TRIGGER_NONE);
    space(&input, AT(230), 0);
    ck_assert_int_eq(input.trigger, TRIGGER_TAPS);
}
END_TEST

START_TEST(a_retry_after_too_quick_a_tap_is_heard)
{
    struct throw_input input = tapped();

    repeat(&input, 4, 4, 1, 0);
    ck_assert_int_eq(advance(&input, AT(14), AT(14)), CHARGE_TOO_SHORT);
    space(&input, AT(40), 0);
    ck_assert_int_eq(input.trigger, TRIGGER_TAPS);
}
END_TEST

START_TEST(an_eager_double_tap_does_not_slow_later_throws)
{
    struct throw_input input = {.charge.meter = &classic_meter};

    input_handle(&input, &(struct event){.type = EVENT_KEY, .key = ' '},
                 START - MILLISECONDS(1230), false);
    input_handle(&input, &(struct event){.type = EVENT_KEY, .key = ' '},
                 START - MILLISECONDS(1000), false);
    space(&input, START, 0);
    repeat(&input, 40, 40, 1, 0);
    ck_assert_int_eq(advance(&input, AT(49), AT(49)), CHARGE_THROWN);
}
END_TEST

SUITE(input, a_second_tap_freezes_the_meter_and_throws_after_a_silence,
      a_hold_throws_its_last_repeat_and_slow_repeats_are_waited_for,
      a_hold_over_a_long_link_keeps_the_meter_running,
      an_aiming_key_makes_a_hold_wait_for_a_fresh_space,
      a_space_still_held_starts_no_charge,
      a_retry_after_too_quick_a_tap_is_heard,
      an_eager_double_tap_does_not_slow_later_throws)
