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

START_TEST(a_noted_step_is_thrown_whatever_is_seen_later)
{
    for (int stop = 0; stop <= 1; stop++) {
        struct charge charge = pressed(&classic_meter);

        charge_advance(&charge, AT(12), AT(10));
        charge_note(&charge, AT(10), stop);
        ck_assert_int_eq(charge_power(&charge), stop ? 300 : 360);
        charge_advance(&charge, AT(20), AT(18));
        ck_assert_int_eq(charge_power(&charge), stop ? 300 : 600);
        ck_assert_int_eq(charge_deadline(&charge, AT(20)), AT(21));
        ck_assert(charge_note_would_throw(&charge));

        struct charge dropped = charge;

        charge_drop_note(&dropped);
        ck_assert(!charge_note_would_throw(&dropped) &&
                  charge_power(&dropped) == 600);
        charge_advance(&dropped, AT(21), AT(18));
        ck_assert_int_eq(charge_power(&dropped), 630);

        ck_assert_int_eq(charge_release(&charge, AT(18)), CHARGE_THROWN);
        ck_assert(charge_power(&charge) == 300 && charge_stamp(&charge) == 0 &&
                  !charge_note_would_throw(&charge));
    }
}
END_TEST

START_TEST(a_charge_is_dropped_once_and_leaves_the_meter_empty)
{
    struct charge charge = pressed(&classic_meter);

    charge_advance(&charge, AT(50), AT(50));
    charge_note(&charge, AT(6), false);
    ck_assert(!charge_note_would_throw(&charge));
    ck_assert_int_eq(charge_deadline(&charge, AT(50)), AT(51));
    ck_assert_int_eq(charge_drop(&charge, CHARGE_STALLED), CHARGE_STALLED);
    ck_assert_int_eq(charge_drop(&charge, CHARGE_STALLED), CHARGE_PENDING);
    ck_assert_int_eq(charge_advance(&charge, AT(60), AT(60)), CHARGE_PENDING);
    ck_assert_int_eq(charge_power(&charge), 0);
}
END_TEST

SUITE(charge, the_step_seen_is_thrown_however_late_the_release,
      a_click_or_an_unseen_charge_is_no_throw,
      at_full_power_it_sleeps_and_then_gives_up,
      a_match_charge_fumbles_only_once_seen_over_the_top,
      a_noted_step_is_thrown_whatever_is_seen_later,
      a_charge_is_dropped_once_and_leaves_the_meter_empty)
