#include "rules/charge.h"
#include "rules/classic.h"
#include "support/support.h"

#define START SECONDS(10)
#define AT(step) step_time(START, step)

static struct charge
pressed(const struct meter *meter)
{
    struct charge charge = {.meter = meter};

    charge_begin(&charge, START);
    return charge;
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
    struct charge charge = pressed(&rules1.meter);

    ck_assert_int_eq(charge_power(&charge), 500);
    ck_assert_int_eq(charge_advance(&charge, AT(100), AT(77)), CHARGE_PENDING);

    struct charge held_on = charge;

    ck_assert_int_eq(charge_release(&charge, AT(77)), CHARGE_THROWN);
    ck_assert_int_eq(charge_power(&charge), 1500);
    ck_assert_int_eq(charge_advance(&held_on, AT(101), AT(78)), CHARGE_FUMBLED);
}
END_TEST

SUITE(charge, the_step_seen_is_thrown_however_late_the_release,
      a_click_or_an_unseen_charge_is_no_throw,
      at_full_power_it_sleeps_and_then_gives_up,
      a_match_charge_fumbles_only_once_seen_over_the_top)
