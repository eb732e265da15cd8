/* The activity is the part of the picture that may change in every frame:
 * arrows on the move, the arm that holds one, and effects. See also tableau.h.
 */
#ifndef SCENERY_ACTIVITY_H
#define SCENERY_ACTIVITY_H

#include "paint/ink.h"
#include "rules/record.h"
#include "scenery/pose.h"

#define MOST_EFFECTS 24

enum arrow_state {
    ARROW_LIVE,   /* it is in the hand or on the move, and is drawn in full */
    ARROW_INSIDE, /* it is drawn behind the front of a pot, or of water */
    ARROW_SPENT,  /* it lies outside any pot, and is dim */
    /* Thrown by someone else in a live match, and drawn all in that player's
     * colour. */
    ARROW_OF_ANOTHER
};

struct shown_arrow {
    struct pose pose;
    /* The number of the player who throws it, which gives its colour. */
    int seat;
    enum arrow_state state;
};

enum effect_kind {
    EFFECT_FOUNTAIN, /* `count` sparks spring up and fall */
    EFFECT_BURST,    /* a firework: a ring of sparks that widens and sinks */
    EFFECT_CHIME,    /* the pot's sound, as `count` arcs to each side */
    EFFECT_PETAL,    /* it drifts in the wind, with a streak `reach` behind */
    EFFECT_RADIANCE, /* `count` rays of light stand over the pot's mouth */
    EFFECT_SPLASH,   /* like a fountain, but of water */
    EFFECT_CRANE     /* a crane takes off, and flies `reach` to the left */
};

struct effect {
    struct point at;
    /* How far it spreads, in world units (see paint/viewport.h). */
    double reach;
    double part; /* how much of its life has passed, from 0 to 1 */
    enum effect_kind kind;
    int count;
    enum ink ink; /* its colour */
};

/* An activity that is all zero shows nothing. */
struct activity {
    bool holds_arrow;
    struct point hand; /* where the thrower's hand is, if it holds the arrow */
    int arrow_count, effect_count;
    struct shown_arrow arrows[MOST_SEATS + 1];
    struct effect effects[MOST_EFFECTS];
};

void activity_add_arrow(struct activity *activity, struct pose pose, int seat,
                        enum arrow_state state);
/* Adds an effect, unless its `part` says that it has not begun or is over, or
 * there are MOST_EFFECTS already. */
void activity_add_effect(struct activity *activity, struct effect effect);

/* Returns where spark `number` of a fountain is, when `part` (from 0 to 1) of
 * the fountain's life has passed. */
struct point effect_spark(const struct effect *fountain, int number,
                          double part);

#endif
