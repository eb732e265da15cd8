/* The kinds of body, which are the pots and obstacles that an arrow can meet. A
 * "screen" is a folding screen on the floor, and "rafters" are a ceiling;
 * docs/trials.md describes each kind. Sizes are in world units (the world is
 * 1600 wide and 840 high), and serve both for collisions and for pictures. */
#ifndef PHYSICS_BODY_KINDS_H
#define PHYSICS_BODY_KINDS_H

#include "physics/pot.h"
#include "physics/swing.h"

/* Each row here, such as KIND(BODY_GONG, gong), needs a `gong_type` in
 * physics/body_kinds.c, a `gong_look` in line_art/body_looks.c, and a
 * `gong_painter` in painting/bodies/painters.h. */
#define EACH_BODY_KIND(KIND)                                                   \
    KIND(BODY_POT, pot)                                                        \
    KIND(BODY_SCREEN, screen)                                                  \
    KIND(BODY_RAFTERS, rafters)                                                \
    KIND(BODY_GATE, gate)                                                      \
    KIND(BODY_GONG, gong)                                                      \
    KIND(BODY_DRUM, drum)                                                      \
    KIND(BODY_CANOPY, canopy)                                                  \
    KIND(BODY_LANTERN, lantern)                                                \
    KIND(BODY_RING, ring)                                                      \
    KIND(BODY_LEDGE, ledge)                                                    \
    KIND(BODY_CRAG, crag)                                                      \
    KIND(BODY_OVERHANG, overhang)                                              \
    KIND(BODY_ARCH, arch)                                                      \
    KIND(BODY_WATER, water)                                                    \
    KIND(BODY_TURTLE, turtle)

#define AS_CONSTANT(constant, name) constant,
enum body_kind { EACH_BODY_KIND(AS_CONSTANT) BODY_KINDS };

#define SCREEN_HALF_WIDTH 60
#define GATE_HALF_WIDTH 50
/* A gate's wall ends above the world, so that there is no way over it. */
#define GATE_TOP 1000
#define GONG_HALF_THICKNESS 15
#define DRUM_BULGE 20 /* how far a drum's sides stand out past its top */
#define CANOPY_HEIGHT 60
#define LANTERN_RADIUS 60
#define RING_RADIUS 50
#define LEDGE_BRINK 280 /* the x at which the thrower's ledge ends */
/* Water may begin under the brink of the ledge, so that no gap shows. */
#define WATER_LEFTMOST (LEDGE_BRINK - 20)
#define ARCH_HALF_WIDTH 60
#define ARCH_LINTEL 90 /* the thickness of the rock over an arch's opening */
#define TURTLE_HEIGHT 50

#define OUTLINE_MOST_POINTS 8
#define MOST_OUTLINES (POT_MOST_EDGES / OUTLINE_MOST_POINTS)
/* As a trait_range's `usual`, this means that a trial must give the value. */
#define TRAIT_NEEDED (-1)

/* The place and size of any body other than a pot or rafters. */
struct prop {
    /* Its centre, except that `y` is the top of what stands on the floor, and
     * the underside of a canopy, an overhang or a turtle. The centre of a gate
     * or an arch is that of its opening. */
    int x, y;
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

/* A box, in world units. y points up from the floor. */
struct bounds {
    int left, bottom, right, top;
};

/* A polygon, listed clockwise. materials[i] is for the side from corner i to
 * the next corner. */
struct outline {
    int count;
    struct vec corners[OUTLINE_MOST_POINTS];
    enum material materials[OUTLINE_MOST_POINTS];
};

/* A trait is a property that a trial file can give a body, as in "pot x 900".
 * Some kinds call a prop's `y` "y" and others call it "height". */
enum trait {
    TRAIT_X,
    TRAIT_Y,
    TRAIT_HEIGHT,
    TRAIT_RADIUS,
    TRAIT_TILT,
    TRAIT_STAND,   /* the height of a pot's pedestal */
    TRAIT_MOUTH,   /* the mouth's whole width */
    TRAIT_EARS,    /* the width of each ear, a tube beside the mouth */
    TRAIT_EARLESS, /* the pot has no ears */
    TRAIT_DECOY,   /* the pot is not the one to hit */
    TRAIT_PERCHED, /* the pot has no pedestal and no cords */
    TRAIT_SWING,   /* how far the body swings to each side */
    TRAIT_PHASE,   /* where in its swing it starts, in per cent of a cycle */
    TRAITS
};

/* A trait's limits, and its default (`usual`). One that ranges from 0 to 1 is a
 * flag, and is written as a word with no number. */
struct trait_range {
    enum trait trait;
    int least, most, usual;
};

/* To "thread" a body is to fly through it. This says how that is detected. */
enum threading {
    THREADED_NEVER,
    THREADED_BY_PASSING,       /* a gate: the tip passes its x, left to right */
    THREADED_BY_PASSING_UNDER, /* an arch: likewise, but not over its top */
    THREADED_BY_ENTERING,      /* a ring: the tip enters it, and flies on */
};

/* The physics of one kind of body. `traits` and `outlines` end at a zeroed
 * entry. */
struct body_type {
    const char *word; /* its name in trial files */
    struct trait_range traits[TRAITS + 1];
    /* Returns the box that holds the whole body when it is not swinging. */
    struct bounds (*bounds)(const struct body *body);
    /* Each function returns one polygon of the body. A pot has none, since
     * pot_edges() gives its edges, and rafters have none. */
    struct outline (*outlines[MOST_OUTLINES + 1])(const struct prop *prop);
    /* May be NULL. Returns true if a tip that moves between these two heights
     * cannot touch the body, which saves testing its edges. */
    bool (*misses)(const struct prop *prop, fixed from_y, fixed to_y);
    enum threading threading;
    bool is_land; /* it may reach past the right side of the world */
    /* The untranslated message for when an arrow sticks in the body, or NULL if
     * the body has no soft edge. */
    const char *stuck_text;
};

extern const struct body_type *const body_types[BODY_KINDS];

#endif
