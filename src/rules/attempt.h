/* One attempt at the pot: what the player did, and how it scored. A "charge" is
 * the time in which the power meter rises, until the player releases the arrow.
 * The field is the pots, obstacles and wind, and its motion runs in steps of
 * 1/60 s. */
#ifndef RULES_ATTEMPT_H
#define RULES_ATTEMPT_H

#include "physics/flight.h"
#include "rules/meter.h"

/* The way in that the player says they will take: the plain way, which is a
 * pot's mouth, or the field's fine way (see enum fine_way), such as an ear. */
enum call { CALL_PLAIN, CALL_FINE, CALLS };

struct attempt {
    enum call call;
    struct launch launch;
    bool fumbled; /* the meter ran past full power */
    int step;     /* the step of the field's motion at the release */
    bool passed;  /* a live match went on without this arrow being thrown */
};

/* What an attempt achieved, which decides its points. */
enum feat {
    /* These are hits, which go in by the way that was called. FIRST and LAST
     * are a round's first and last arrows. */
    FEAT_FIRST,
    FEAT_RUNNING,   /* neither first nor last, with no miss yet this round */
    FEAT_SCATTERED, /* neither first nor last, after a miss this round */
    FEAT_LAST,
    /* These are misses. FEAT_LUCK went in by a way that was not called, or into
     * the wrong pot. */
    FEAT_LUCK,
    FEAT_MISS,   /* it went into no opening, or was never thrown */
    FEAT_FUMBLE, /* the meter ran past full, and not for the first time */
    /* These do not use up the arrow, so it is thrown again. */
    FEAT_CAUGHT,   /* it bounced back to the thrower; once for each arrow */
    FEAT_FORGIVEN, /* a player's first fumble of the match */
    FEAT_RETRY,    /* a miss on the Journey, where one throws until a hit */
    FEATS
};

struct outcome {
    struct attempt attempt;
    int arrow; /* which of the player's arrows it was, from 0 */
    enum feat feat;
    int points;
    enum fine_way fine_way; /* that of its field */
    struct course course;   /* the route that the arrow took */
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

/* Returns for how many steps the meter had risen when the charge ended. */
static inline int
attempt_meter_step(const struct attempt *attempt, const struct meter *meter)
{
    return attempt->fumbled
               ? meter_last_step(meter)
               : meter_step(meter, attempt->launch.power_hundredths);
}

/* Returns the field as it was when the attempt's charge began. If the power was
 * set by hand, that is the field at the release. */
static inline struct field
attempt_field_at_press(const struct attempt *attempt, const struct field *field,
                       const struct meter *meter)
{
    return field_at(
        field, attempt->step -
                   (meter->instant ? 0 : attempt_meter_step(attempt, meter)));
}

/* Computes the whole flight, with the field at `attempt->step`. It ignores
 * `fumbled` and `passed`. */
static inline struct flight
attempt_throw(const struct attempt *attempt, const struct field *field)
{
    struct field released = field_at(field, attempt->step);

    return flight_throw(attempt->launch, &released);
}

/* Returns how a flight must end to be a hit, where the fine way is an ear, as
 * it is in every trial. For any scene, see goal_of_call() in goal.h. */
static inline enum fate
call_goal(enum call call)
{
    return call == CALL_FINE ? FATE_EAR : FATE_POT;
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

/* Whether the arrow stays in the scene, instead of going back to the hand. */
static inline bool
feat_leaves_arrow(enum feat feat)
{
    return feat_spends_arrow(feat) || feat == FEAT_RETRY;
}

#endif
