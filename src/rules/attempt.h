/* One attempt at the pot: what the player did, and how it scored. */
#ifndef RULES_ATTEMPT_H
#define RULES_ATTEMPT_H

#include "physics/flight.h"
#include "rules/meter.h"

/* The opening that the player announces. An ear is a tube beside the mouth. */
enum call { CALL_MOUTH, CALL_EAR, CALLS };

struct attempt {
    enum call call;
    struct launch launch;
    bool fumbled; /* the meter ran past full power */
    int step;     /* the step of the field's motion at the release */
    bool passed;  /* at a banquet, the arrow was never thrown */
};

/* What an attempt achieved, which decides its points. */
enum feat {
    /* These are hits. FIRST and LAST are a round's first and last arrows. */
    FEAT_FIRST,
    FEAT_RUNNING,   /* a middle arrow, with no miss yet in the round */
    FEAT_SCATTERED, /* a middle arrow, after a miss in the round */
    FEAT_LAST,
    /* These are misses. FEAT_LUCK went into an opening that was not called. */
    FEAT_LUCK,
    FEAT_MISS,
    FEAT_FUMBLE,
    /* After these two, the arrow is thrown again. */
    FEAT_CAUGHT,   /* FATE_CAUGHT, at most once for each arrow */
    FEAT_FORGIVEN, /* a seat's first fumble of the match */
    FEATS
};

struct outcome {
    struct attempt attempt;
    int arrow; /* from 0 */
    enum feat feat;
    int points;
    struct course course;
};

static inline bool
attempt_equal(const struct attempt *a, const struct attempt *b)
{
    return a->call == b->call &&
           a->launch.angle_tenths == b->launch.angle_tenths &&
           a->launch.power_hundredths == b->launch.power_hundredths &&
           a->fumbled == b->fumbled && a->step == b->step &&
           a->passed == b->passed;
}

/* Returns the step of the meter at which the attempt's charge ended. */
static inline int
attempt_meter_step(const struct attempt *attempt, const struct meter *meter)
{
    return attempt->fumbled
               ? meter_last_step(meter)
               : meter_step(meter, attempt->launch.power_hundredths);
}

/* Returns the field as it was when the attempt's charge began. */
static inline struct field
attempt_field_at_press(const struct attempt *attempt, const struct field *field,
                       const struct meter *meter)
{
    return field_at(
        field, attempt->step -
                   (meter->instant ? 0 : attempt_meter_step(attempt, meter)));
}

static inline struct flight
attempt_throw(const struct attempt *attempt, const struct field *field)
{
    struct field released = field_at(field, attempt->step);

    return flight_throw(attempt->launch, &released);
}

static inline enum fate
call_goal(enum call call)
{
    return call == CALL_EAR ? FATE_EAR : FATE_POT;
}

static inline bool
feat_is_hit(enum feat feat)
{
    return feat <= FEAT_LAST;
}

static inline bool
feat_spends_arrow(enum feat feat)
{
    return feat < FEAT_CAUGHT;
}

#endif
