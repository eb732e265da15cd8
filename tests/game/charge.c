#include "game/charge.h"
#include "support/support.h"

#define START SECONDS(10)
#define AT(step) step_time(START, step)

static struct charge
pressed(const struct meter *meter)
{
    struct charge charge = {.meter = meter};

    charge_press(&charge, GRIP_BUTTON, START);
    return charge;
}

static struct charge
tapped(void)
{
    struct charge charge = {.meter = &classic_meter};

    charge_space(&charge, START, 0);
    ck_assert_int_eq(charge.grip, GRIP_TAPS);
    return charge;
}

/* Space arrives at each of these steps, having seen `lag` steps less. */
static void
repeat(struct charge *charge, int first, int last, int every, int lag)
{
    for (int step = first; step <= last; step += every) {
        ck_assert_int_eq(charge_advance(charge, AT(step), AT(step - lag)),
                         CHARGE_PENDING);
        charge_space(charge, AT(step), AT(step - lag));
    }
}

START_TEST(the_step_seen_is_thrown_however_late_the_release)
{
    for (int seen = 7; seen <= 60; seen++) {
        struct charge charge = pressed(&classic_meter);

        charge_advance(&charge, AT(seen), 0);

        nanos stamp = charge_stamp(&charge);

        ck_assert_int_eq(charge_power(&charge), LESSER(30 * seen, 1500));
        charge_advance(&charge, AT(seen + 24), stamp);
        ck_assert_int_eq(charge_release(&charge, stamp), CHARGE_THROWN);
        ck_assert_int_eq(charge_power(&charge), LESSER(30 * seen, 1500));
    }
}
END_TEST

START_TEST(a_click_or_an_unseen_charge_is_no_throw)
{
    struct charge charge = pressed(&classic_meter);

    ck_assert_int_eq(charge_release(&charge, AT(6)), CHARGE_TOO_SHORT);
    charge = pressed(&classic_meter);
    charge_advance(&charge, AT(30), 0);
    ck_assert_int_eq(charge_release(&charge, START - 1), CHARGE_TOO_SHORT);
    ck_assert_int_eq(charge_release(&charge, AT(30)), CHARGE_PENDING);
}
END_TEST

START_TEST(at_full_power_it_sleeps_and_then_gives_up)
{
    struct charge charge = pressed(&classic_meter);

    charge_advance(&charge, AT(50), AT(50));
    ck_assert_int_eq(charge_deadline(&charge, AT(50)), AT(50) + SECONDS(5));
    ck_assert_int_eq(charge_advance(&charge, AT(349), AT(50)), CHARGE_PENDING);
    ck_assert_int_eq(charge_advance(&charge, AT(350), AT(50)),
                     CHARGE_CANCELLED);
    ck_assert_int_eq(charge_deadline(&charge, AT(350)), NEVER);
}
END_TEST

START_TEST(a_match_charge_fumbles_only_once_seen_over_the_top)
{
    struct charge charge = pressed(&match_meter);

    ck_assert_int_eq(charge_power(&charge), 500);
    ck_assert_int_eq(charge_advance(&charge, AT(100), AT(77)), CHARGE_PENDING);

    struct charge held_on = charge;

    ck_assert_int_eq(charge_release(&charge, AT(77)), CHARGE_THROWN);
    ck_assert_int_eq(charge_power(&charge), 1500);
    ck_assert_int_eq(charge_advance(&held_on, AT(101), AT(78)), CHARGE_FUMBLED);
}
END_TEST

START_TEST(a_second_tap_freezes_the_meter_and_throws_after_a_silence)
{
    struct charge charge = tapped();

    repeat(&charge, 40, 40, 1, 10);
    ck_assert_int_eq(charge_advance(&charge, AT(48), AT(38)), CHARGE_PENDING);
    ck_assert_int_eq(charge_power(&charge), 900);
    ck_assert_int_eq(charge_advance(&charge, AT(49), AT(39)), CHARGE_THROWN);
    ck_assert_int_eq(charge_power(&charge), 900);
}
END_TEST

START_TEST(a_hold_throws_its_last_repeat_and_slow_repeats_are_waited_for)
{
    struct charge charge = tapped();

    repeat(&charge, 30, 44, 7, 0);
    ck_assert_int_eq(charge_advance(&charge, AT(57), AT(57)), CHARGE_PENDING);
    ck_assert_int_eq(charge_advance(&charge, AT(59), AT(59)), CHARGE_THROWN);
    ck_assert_int_eq(charge_power(&charge), 1320);
}
END_TEST

START_TEST(a_hold_over_a_long_link_keeps_the_meter_running)
{
    struct charge charge = tapped();

    repeat(&charge, 30, 48, 2, 18);
    ck_assert_int_eq(charge_power(&charge), 1440);
    ck_assert_int_eq(charge_advance(&charge, AT(60), AT(42)), CHARGE_THROWN);
    ck_assert_int_eq(charge_power(&charge), 900);
}
END_TEST

START_TEST(an_aiming_key_makes_a_hold_wait_for_a_fresh_space)
{
    struct charge charge = tapped();

    repeat(&charge, 20, 26, 2, 0);
    charge_other_key(&charge);
    repeat(&charge, 45, 45, 1, 0);
    ck_assert_int_eq(charge_advance(&charge, AT(60), AT(60)), CHARGE_THROWN);
    ck_assert_int_eq(charge_power(&charge), 1350);
}
END_TEST

START_TEST(a_space_still_held_starts_no_charge)
{
    struct charge charge = tapped();

    /* The second tap stays down; its repeats begin 660 ms later. */
    repeat(&charge, 20, 20, 1, 0);
    ck_assert_int_eq(charge_advance(&charge, AT(30), AT(30)), CHARGE_THROWN);
    repeat(&charge, 60, 200, 5, 0);
    ck_assert_int_eq(charge.grip, GRIP_NONE);
    charge_space(&charge, AT(230), 0);
    ck_assert_int_eq(charge.grip, GRIP_TAPS);
}
END_TEST

START_TEST(a_retry_after_too_quick_a_tap_is_heard)
{
    struct charge charge = tapped();

    repeat(&charge, 4, 4, 1, 0);
    ck_assert_int_eq(charge_advance(&charge, AT(14), AT(14)), CHARGE_TOO_SHORT);
    charge_space(&charge, AT(40), 0);
    ck_assert_int_eq(charge.grip, GRIP_TAPS);
}
END_TEST

START_TEST(an_eager_double_tap_does_not_slow_later_throws)
{
    struct charge charge = {.meter = &classic_meter};

    charge_ignore_space(&charge, START - MILLISECONDS(1230));
    charge_ignore_space(&charge, START - MILLISECONDS(1000));
    charge_space(&charge, START, 0);
    repeat(&charge, 40, 40, 1, 0);
    ck_assert_int_eq(charge_advance(&charge, AT(49), AT(49)), CHARGE_THROWN);
}
END_TEST

SUITE(charge, a_retry_after_too_quick_a_tap_is_heard,
      an_eager_double_tap_does_not_slow_later_throws,
      the_step_seen_is_thrown_however_late_the_release,
      a_click_or_an_unseen_charge_is_no_throw,
      at_full_power_it_sleeps_and_then_gives_up,
      a_match_charge_fumbles_only_once_seen_over_the_top,
      a_second_tap_freezes_the_meter_and_throws_after_a_silence,
      a_hold_throws_its_last_repeat_and_slow_repeats_are_waited_for,
      a_hold_over_a_long_link_keeps_the_meter_running,
      an_aiming_key_makes_a_hold_wait_for_a_fresh_space,
      a_space_still_held_starts_no_charge)
