/* One go at the pot: what the player did, and what it came to. */
#ifndef RULES_ATTEMPT_H
#define RULES_ATTEMPT_H

#include "physics/flight.h"
#include "rules/meter.h"

enum call { CALL_MOUTH, CALL_EAR, CALLS };

struct attempt {
    enum call call;
    struct launch launch;
    bool fumbled;
    int step;    /* of the field's motion, at the release */
    bool passed; /* at a banquet, the arrow was never thrown */
};

enum feat {
    /* The hits. */
    FEAT_FIRST,
    FEAT_RUNNING,
    FEAT_SCATTERED,
    FEAT_LAST,
    /* The misses. */
    FEAT_LUCK,
    FEAT_MISS,
    FEAT_FUMBLE,
    /* The arrow is thrown again. */
    FEAT_CAUGHT,
    FEAT_FORGIVEN,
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

/* The step of the meter at which it ended. */
static inline int
attempt_meter_step(const struct attempt *attempt, const struct meter *meter)
{
    return attempt->fumbled
               ? meter_last_step(meter)
               : meter_step(meter, attempt->launch.power_hundredths);
}

/* The field as it was when the attempt's charge began. */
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
