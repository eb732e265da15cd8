#include "physics/flight.h"
#include "rules/rng.h"
#include "support/support.h"

#define NOTHING (-1)

static const struct field field = {.count = 1,
                                   .bodies = {{BODY_POT, .pot.x = 1000}}};

static int
surface_met(struct vec from, struct vec to)
{
    struct crossing crossing;

    return field_first_crossing(&field, 1, from, to, &crossing)
               ? (int)crossing.edge.material
               : NOTHING;
}

START_TEST(an_opening_has_its_right_end_and_not_its_left)
{
    static const int openings[][3] = {{955, 1045, MATERIAL_MOUTH},
                                      {915, 945, MATERIAL_EAR},
                                      {1055, 1085, MATERIAL_EAR}};

    for (int i = 0; i < COUNT(openings); i++) {
        for (int end = 0; end < 2; end++) {
            for (int past = 0; past < 2; past++) {
                fixed x = UNITS(openings[i][end]) + past;

                ck_assert_int_eq(surface_met((struct vec){x, UNITS(285)},
                                             (struct vec){x, UNITS(275)}),
                                 end != past ? openings[i][2] : MATERIAL_LIP);
            }
        }
    }
}
END_TEST

START_TEST(falling_through_the_mouth_hits_at_any_speed_and_rising_never_does)
{
    struct rng rng = {3};

    for (int i = 0; i < 50000; i++) {
        struct vec at = {UNITS(955) + rng_between(&rng, 1, 900000), UNITS(280)};
        int reach = 1 << rng_between(&rng, 0, 18);
        struct vec way = {rng_between(&rng, -reach, reach),
                          -rng_between(&rng, 1, reach)};
        struct vec above =
            vec_sub(at, vec_scale(way, rng_between(&rng, 1, 3), 1));
        struct vec below =
            vec_add(at, vec_scale(way, rng_between(&rng, 0, 3), 1));

        HOLDS(surface_met(above, below) == MATERIAL_MOUTH, "fall %d", i);
        HOLDS(surface_met(below, above) != MATERIAL_MOUTH, "rise %d", i);
    }
}
END_TEST

/* By the profile alone, which shares no code with the crossing test. */
static bool
is_inside(const struct pot *pot, struct vec point)
{
    double out = (double)llabs(point.x - UNITS(pot->x)) / FIXED_ONE;
    double up = (double)point.y / FIXED_ONE - pot->stand;

    if (up < 0)
        return point.y > 0 && out < POT_STAND;
    for (int i = 1; i < POT_PROFILE_POINTS; i++) {
        struct pot_point a = pot_corner(&(struct pot){0}, i - 1),
                         b = pot_corner(&(struct pot){0}, i);

        if (up < a.up && up > b.up)
            return out < a.out + (b.out - a.out) * (a.up - up) / (a.up - b.up) -
                             0.001;
    }
    return false;
}

START_TEST(no_arrow_passes_through_a_pot_still_or_swinging)
{
    struct rng rng = {4};
    int bounced = 0;

    for (int i = 0; i < 20000; i++) {
        struct body pot = {BODY_POT, .pot = {rng_between(&rng, 700, 1240),
                                             40 * (i % 3), .bead = i % 2}};
        struct field any = {.step = i};

        if (i % 5 < 2)
            pot.swing = (struct swing){rng_between(&rng, 20, 200),
                                       .period = rng_between(&rng, 100, 300)};
        else
            pot.pot.x -= rng_between(&rng, 0, 200);
        field_add(&any, pot);

        int angle = rng_between(&rng, 0, 850);
        struct flight flight = flight_launch(
            (struct launch){angle, rng_between(&rng, 600, 1500)}, &any);

        while (flight.fate == FATE_FLYING) {
            struct vec from =
                vec_sub(flight.tip, body_shift(&pot, any.step + flight.steps));

            flight_step(&flight, &any);

            struct vec to =
                vec_sub(flight.tip, body_shift(&pot, any.step + flight.steps));

            for (int part = 1; part <= 4 && flight.fate != FATE_POT &&
                               flight.fate != FATE_EAR;
                 part++)
                HOLDS(!is_inside(&pot.pot, vec_between(from, to, part, 4)),
                      "flight %d is inside at step %d", i, flight.steps);
        }
        bounced += flight.bounces > 0;
    }
    ck_assert_int_gt(bounced, 2000);
}
END_TEST

START_TEST(a_bounce_may_drop_in_and_only_the_bead_springs_back)
{
    int dropped_in = 0, caught[2] = {0}, hits = 0;

    for (int bead = 0; bead < 2; bead++) {
        struct field pot = {
            .count = 1, .bodies = {{BODY_POT, .pot = {1000, .bead = bead}}}};

        for (int angle = 300; angle <= 650; angle += 10) {
            for (int power = 1100; power <= FULL_POWER; power += 2) {
                struct flight flight =
                    flight_throw((struct launch){angle, power}, &pot);

                dropped_in += flight.fate == FATE_POT && flight.bounces > 0;
                hits += bead && flight.fate == FATE_POT;
                caught[bead] += flight.fate == FATE_CAUGHT;
            }
        }
    }
    ck_assert_int_gt(dropped_in, 0);
    ck_assert_int_eq(caught[0], 0);
    ck_assert_int_gt(caught[1], 0);
    ck_assert_int_lt(caught[1], hits / 20);
}
END_TEST

SUITE(pot, an_opening_has_its_right_end_and_not_its_left,
      falling_through_the_mouth_hits_at_any_speed_and_rising_never_does,
      no_arrow_passes_through_a_pot_still_or_swinging,
      a_bounce_may_drop_in_and_only_the_bead_springs_back)
