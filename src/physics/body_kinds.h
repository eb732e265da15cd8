/*
 * The kinds of body, the pots and obstacles that an arrow can meet. A "screen"
 * is a folding screen on the floor; docs/trials.md describes each kind. Sizes
 * are in whole world units, and serve both for collisions and for pictures.
 */
#ifndef PHYSICS_BODY_KINDS_H
#define PHYSICS_BODY_KINDS_H

#include "physics/pot.h"
#include "physics/swing.h"

/*
 * KIND(BODY_GONG, gong) does not compile without a `gong_type` in
 * physics/body_kinds.c and a `gong_look` in scenery/body_looks.c.
 */
#define EACH_BODY_KIND(KIND)                                                   \
    KIND(BODY_POT, pot)                                                        \
    KIND(BODY_SCREEN, screen)                                                  \
    KIND(BODY_RAFTERS, rafters)                                                \
    KIND(BODY_GATE, gate)                                                      \
    KIND(BODY_GONG, gong)                                                      \
    KIND(BODY_DRUM, drum)                                                      \
    KIND(BODY_CANOPY, canopy)                                                  \
    KIND(BODY_LANTERN, lantern)                                                \
    KIND(BODY_RING, ring)

#define AS_CONSTANT(constant, name) constant,
enum body_kind { EACH_BODY_KIND(AS_CONSTANT) BODY_KINDS };

#define SCREEN_HALF_WIDTH 60
#define GATE_HALF_WIDTH 50
/* A gate's wall ends above the world, so that there is no way over it. */
#define GATE_TOP 1000
#define GONG_HALF_THICKNESS 15
#define DRUM_BULGE 20 /* how far a drum's side stands out past its head */
#define CANOPY_HEIGHT 60
#define LANTERN_RADIUS 60
#define RING_RADIUS 50

#define OUTLINE_MOST_POINTS 8
#define MOST_OUTLINES (POT_MOST_EDGES / OUTLINE_MOST_POINTS)
/* As a trait_range's `usual`, this means that the trait has no default. */
#define TRAIT_NEEDED (-1)

/* The place and size of any body other than a pot or rafters. */
struct prop {
    int x, y; /* its middle, unless its row in body_kinds.c says otherwise */
    int radius;
    int tilt; /* in degrees anticlockwise from lying flat */
};

struct body {
    enum body_kind kind;
    union {
        struct pot pot;
        struct prop prop;
        int rafters_height;
    };
    struct swing swing; /* how it swings from side to side */
};

struct bounds {
    int left, bottom, right, top;
};

/* A closed shape, clockwise. Each surface runs from its corner to the next. */
struct outline {
    int count;
    struct vec corners[OUTLINE_MOST_POINTS];
    enum material materials[OUTLINE_MOST_POINTS];
};

/* What a trial file can say of a body. Y and HEIGHT both set a prop's `y`. */
enum trait {
    TRAIT_X,
    TRAIT_Y,
    TRAIT_HEIGHT,
    TRAIT_RADIUS,
    TRAIT_TILT,
    TRAIT_STAND, /* the height of a pot's pedestal */
    TRAIT_MOUTH, /* the mouth's whole width */
    TRAIT_EARS,  /* each ear's width */
    TRAIT_EARLESS,
    TRAIT_DECOY,
    TRAIT_SWING, /* the swing's `reach` */
    TRAIT_PHASE,
    TRAITS
};

/* A trait that ranges from 0 to 1 is written as a word with no number. */
struct trait_range {
    enum trait trait;
    int least, most, usual;
};

/* How an arrow threads a body: goes through it, as through a gate or a ring. */
enum threading {
    THREADED_NEVER,
    THREADED_BY_PASSING,  /* the tip passes its x, from left to right */
    THREADED_BY_ENTERING, /* the tip enters its outline, which stops nothing */
};

/* The physics of one kind of body. Each list ends at its first empty entry. */
struct body_type {
    const char *word; /* its name in trial files */
    struct trait_range traits[TRAITS + 1];
    /* The box that holds the body at rest. Only moves near it are tested. */
    struct bounds (*bounds)(const struct body *body);
    struct outline (*outlines[MOST_OUTLINES + 1])(const struct prop *prop);
    /* An optional shortcut: whether a move between two heights must miss. */
    bool (*misses)(const struct prop *prop, fixed from_y, fixed to_y);
    enum threading threading;
    /* The coach's words for an arrow stuck in it. Show them through _(). */
    const char *stuck_text;
};

extern const struct body_type *const body_types[BODY_KINDS];

#endif
