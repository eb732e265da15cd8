/* A pupil who does just what the coach says must get what the seals need. */
#include "play/coach.h"

#include <math.h>

#include "formats/trial_book.h"
#include "rules/correction.h"
#include "rules/rng.h"
#include "rules/rules2.h"
#include "rules/seal_goal.h"
#include "support/support.h"

/* One to be told the angle or the moment, one to be told the power, and the
 * hit. */
#define MOST_THROWS 3

struct pupil {
    struct field field; /* at the moment of pressing */
    struct meter meter;
    int angle_tenths, step;
    struct attempt attempt;
    struct flight flight;
};

static struct pupil
pupil_at(const struct field *field, bool untimed, int angle_tenths, int power)
{
    struct pupil pupil = {*field, rules2.meter, angle_tenths,
                          .step = meter_step(&rules2.meter, power)};

    pupil.meter.instant = untimed;
    return pupil;
}

static void
throw_arrow(struct pupil *pupil, enum call call)
{
    int step = pupil->field.step + (pupil->meter.instant ? 0 : pupil->step);

    pupil->attempt = (struct attempt){
        call,
        {pupil->angle_tenths, meter_power(&pupil->meter, pupil->step)},
        .step = field_at(&pupil->field, step).step};
    pupil->flight = attempt_throw(&pupil->attempt, &pupil->field);
}

static struct sentence
verdict_on(const struct pupil *pupil, struct goal goal)
{
    struct field released = field_at(&pupil->field, pupil->attempt.step);

    return sentence("%s", coach_judge(&pupil->attempt, goal, &pupil->flight,
                                      &released, &pupil->meter)
                              .verdict);
}

/* The number that stands just before these words, or 0 if they are not there.
 */
static double
amount(const char *verdict, const char *words)
{
    const char *number = strstr(verdict, words);

    if (number == NULL)
        return 0;
    while (number[-1] != ' ')
        number--;
    return strtod(number, NULL);
}

static int
sign(const char *verdict, const char *less)
{
    return strstr(verdict, less) != NULL ? -1 : 1;
}

static void
follow(struct pupil *pupil, const char *verdict)
{
    int degrees = (int)amount(verdict, " degree") * sign(verdict, "lower");
    int presses = (int)amount(verdict, " time") * sign(verdict, "<");
    double seconds = amount(verdict, " s later") - amount(verdict, " s sooner");
    double early_ms =
        amount(verdict, " ms early") - amount(verdict, " ms late");

    pupil->angle_tenths += 10 * degrees;
    pupil->field = field_at(
        &pupil->field,
        pupil->field.step +
            MOMENT_STEPS * (presses + (int)lround(seconds * STEPS_PER_SECOND /
                                                  MOMENT_STEPS)));
    pupil->step += (int)amount(verdict, " step") * sign(verdict, "take off") +
                   (int)lround(early_ms * STEPS_PER_SECOND / 1000 + 0.1);
}

static void
expect_no_contradiction(const char *verdict, bool untimed)
{
    static const char *const opposites[][2] = {{"Short", "ms late"},
                                               {"Short", "take off"},
                                               {"Long", "ms early"},
                                               {"Long", ": add"},
                                               {"out of reach", ""}};

    for (int i = 0; i < COUNT(opposites); i++)
        HOLDS(strstr(verdict, opposites[i][0]) == NULL ||
                  strstr(verdict, opposites[i][1]) == NULL,
              "%s", verdict);
    if (strstr(verdict, "Too high") && strstr(verdict, "higher"))
        CONTAINS(verdict, "softer");
    if (untimed)
        LACKS(verdict, " ms ");
    /* That word is kept for the prompt, while a press would start a throw. */
    LACKS(verdict, "aim");
}

static void
learn(struct pupil *pupil, struct goal goal, const char *where)
{
    struct sentence heard = {""};

    for (int throws = 1;; throws++) {
        throw_arrow(pupil, goal.fate == FATE_EAR ? CALL_FINE : CALL_PLAIN);
        if (goal_is_met(goal, &pupil->flight))
            return;

        struct sentence verdict = verdict_on(pupil, goal);

        text_append(heard.text, sizeof heard.text, "%s; ", verdict.text);
        HOLDS(throws < MOST_THROWS, "%s: %s", where, heard.text);
        expect_no_contradiction(verdict.text, pupil->meter.instant);
        follow(pupil, verdict.text);
    }
}

static struct match
trial_match(int number, struct trial *trial)
{
    struct match match;

    trial_book_open(number, trial);
    trial_begin_match(trial, &match);
    return match;
}

START_TEST(following_the_coach_earns_every_seal_that_needs_a_way)
{
    for (int number = 1; number <= TRIALS; number++) {
        struct trial trial;
        struct match match = trial_match(number, &trial);
        struct pupil pupil =
            pupil_at(&trial.scene.field, number % 2, 450, 1100);

        match.seats = 1;
        match.arrows = match.round_arrows = ARROWS;
        for (int arrow = 0; arrow < TRIAL_MOST_ARROWS && !match_is_over(&match);
             arrow++) {
            learn(&pupil, goal_of_next_arrow(&match, CALL_PLAIN),
                  sentence("trial %d", number).text);
            match_score(&match, pupil.attempt, &pupil.flight);
        }
        for (int seal = 0; seal < SEALS; seal++)
            HOLDS(match_has_seal(&match, seal) ||
                      trial.seals[seal].kind == SEAL_WIN,
                  "trial %d, seal %d", number, seal + 1);
    }
}
END_TEST

START_TEST(from_any_throw_of_a_daily_the_coach_leads_to_a_hit)
{
    struct rng rng = {18};

    for (int day = 0; day < 26; day++) {
        struct match match;

        match_begin(&match, &rules2,
                    mode_seed_of_day(MODE_DAILY, SOME_DAY + day), 1);
        for (int arrow = 0; arrow < ARROWS; arrow += 2) {
            struct pupil pupil =
                pupil_at(&match.layout.fields[arrow], arrow % 4,
                         arrow == 0 ? 450 : rng_between(&rng, 50, 850),
                         rng_between(&rng, 600, FULL_POWER));

            learn(&pupil, goal_of(FATE_POT),
                  sentence("day %d, arrow %d", day, arrow).text);
        }
    }
}
END_TEST

START_TEST(a_throw_that_the_gong_sent_back_too_far_was_too_hard)
{
    struct trial trial;
    struct match match = trial_match(19, &trial);
    struct pupil pupil = pupil_at(&trial.scene.field, false, 442, 1397);

    throw_arrow(&pupil, CALL_PLAIN);
    CONTAINS(verdict_on(&pupil, goal_of_next_arrow(&match, CALL_PLAIN)).text,
             "Off the gong: too hard");
}
END_TEST

START_TEST(a_hint_names_no_angle_and_the_angle_given_next_has_a_fair_window)
{
    for (int number = 1; number <= TRIALS; number++) {
        struct trial trial;
        struct match match = trial_match(number, &trial);
        struct goal goal = goal_of_seals(&match);
        int angle =
            correction_best_angle(&trial.scene.field, &rules2.meter, goal);
        struct correction correction =
            correction_find(&trial.scene.field, &rules2.meter, angle, goal);

        HOLDS(trial.hint[0] != '\0' &&
                  strpbrk(trial.hint, "0123456789") == NULL,
              "trial %d: %s", number, trial.hint);
        HOLDS(angle >= 0 && correction.is_possible && correction.degrees == 0,
              "trial %d", number);
    }
}
END_TEST

START_TEST(a_miss_off_a_bank_names_what_the_arrow_met)
{
    static const struct {
        int trial;
        const char *words;
    } cases[] = {{19, "Off the gong"}, {27, "Off the drum"}, {30, "Bounced"}};

    for (int i = 0; i < COUNT(cases); i++) {
        struct trial trial;
        struct pupil pupil;
        struct rng rng = {1};

        trial_match(cases[i].trial, &trial);
        do {
            int angle = rng_between(&rng, 200, 800);

            pupil = pupil_at(&trial.scene.field, false, angle,
                             rng_between(&rng, 900, 1450));
            throw_arrow(&pupil, CALL_PLAIN);
        } while (pupil.flight.course.banks == 0 || pupil.flight.bounces > 0 ||
                 flight_went_in(&pupil.flight));
        CONTAINS(verdict_on(&pupil, goal_of(FATE_POT)).text, cases[i].words);
    }
}
END_TEST

START_TEST(an_untimed_hit_gets_no_advice)
{
    struct field field = field_with_pot(1000);
    struct pupil pupil = pupil_at(&field, true, 450, 1230);

    throw_arrow(&pupil, CALL_PLAIN);
    ck_assert_str_eq(verdict_on(&pupil, goal_of(FATE_POT)).text, "In the pot");
}
END_TEST

START_TEST(what_no_throw_can_do_is_said_to_be_so)
{
    struct field field = field_with_pot(1450);

    field.wind = -100 * WIND_STEP;

    struct pupil pupil = pupil_at(&field, false, 450, 1230);

    throw_arrow(&pupil, CALL_PLAIN);
    CONTAINS(verdict_on(&pupil, goal_of(FATE_POT)).text, ": out of reach");
    throw_arrow(&pupil, CALL_FINE);
    CONTAINS(verdict_on(&pupil, goal_of(FATE_EAR)).text, ": call the mouth");
    CONTAINS(coach_give_angle(&field, &rules2.meter, goal_of(FATE_POT)).text,
             "No angle was found");
}
END_TEST

SUITE(coach, following_the_coach_earns_every_seal_that_needs_a_way,
      from_any_throw_of_a_daily_the_coach_leads_to_a_hit,
      a_throw_that_the_gong_sent_back_too_far_was_too_hard,
      a_hint_names_no_angle_and_the_angle_given_next_has_a_fair_window,
      a_miss_off_a_bank_names_what_the_arrow_met, an_untimed_hit_gets_no_advice,
      what_no_throw_can_do_is_said_to_be_so)
