/* A layout holds a match's scenes: for each arrow, a field (the pots, obstacles
 * and wind). The rules generate the layout from a random seed. A "daily" is the
 * match of the day, which is the same for everyone. */
#ifndef RULES_LAYOUT_H
#define RULES_LAYOUT_H

#include "physics/field.h"

/* Declares the text in a row of a large table. Pointers would be relocated, so
 * each running game would have its own copy of the table. A static file has no
 * relocations, and is 200 kB smaller without the arrays' padding. */
#ifdef STATIC_FILE
#define TABLED_TEXT(name, size) const char *name
#else
#define TABLED_TEXT(name, size) char name[size]
#endif

#define ROUNDS 3
#define ARROWS_PER_ROUND 4
/* On the Journey, each station of a stage is a round. */
#define MOST_ROUNDS 10
#define ARROWS (ROUNDS * ARROWS_PER_ROUND)
/* A field's `wind` is divided by this for display and in trial files. */
#define WIND_STEP 10

/* A seed given with the option --seed may not exceed this, so that nobody can
 * practise a daily with it. */
#define LARGEST_SEED UINT32_MAX
/* A daily's seed is this number plus its date as YYYYMMDD. */
#define DAILY_SEEDS INT64_C(10000000000)
/* The largest seed that a stored game may have, which allows for dailies. */
#define LARGEST_RECORDED_SEED INT64_C(99999999999)

/* The place that is drawn behind a round. */
enum venue {
    VENUE_ROOM,
    VENUE_HALL,
    VENUE_COURTYARD,
    VENUE_GROVE,
    VENUE_TEMPLE,
    VENUE_STREET,
    VENUE_LAKE,
    VENUE_WILDS, /* open country, for rock and water */
    VENUES
};

/* A twist is a round's special difficulty, such as a far, raised or narrow pot.
 * The order must not change, since it indexes the table in rules2.h. */
enum twist {
    TWIST_DISTANCE,
    TWIST_HEIGHT,
    TWIST_NARROW,
    TWIST_POTS,    /* several pots, of which only one counts */
    TWIST_RAFTERS, /* a low ceiling */
    TWIST_SCREEN,  /* a standing screen, as an obstacle */
    TWIST_WIND,
    TWIST_GUSTS,    /* a wind that rises and falls */
    TWIST_GATE,     /* a round gate to throw through */
    TWIST_GONG,     /* a gong to bounce the arrow off */
    TWIST_DRUM,     /* a drum to bounce the arrow off */
    TWIST_LANTERNS, /* swinging lanterns to avoid */
    TWIST_SWING,    /* the pot swings */
    /* Rules 3 adds these, and has no near, far, high, narrow or many pots. */
    TWIST_FAR_POT,  /* a second pot, further off, is worth more */
    TWIST_RING,     /* a ring to throw through */
    TWIST_CRAGS,    /* a pillar of rock to throw over */
    TWIST_TURTLE,   /* a turtle to bounce the arrow off */
    TWIST_LEDGE,    /* the thrower stands high up */
    TWIST_OVERHANG, /* rock to throw under */
    TWIST_ARCH,     /* an arch of rock to throw through */
    TWISTS
};

#define RULES2_TWISTS (TWIST_SWING + 1)

struct round {
    enum venue venue;
    bool windy; /* the wind is shown, even when it drops to 0 */
    /* The next two are set only if the rules have `has_twists` (rules/rules.h),
     * and never in a trial (a puzzle). */
    enum twist twist;
    /* The angle, in tenths of a degree, at which timing matters least. */
    int best_angle_tenths;
    int fine_angle_tenths; /* the same for the fine way; 0 before rules 3 */
    int station;           /* its number on the Journey, from 1, or else 0 */
};

struct layout {
    struct round rounds[MOST_ROUNDS];
    struct field fields[ARROWS];
};

/* Reads `seed` as `daily_seeds` plus a date as YYYYMMDD, and returns that date
 * in days since 1970, or -1 if it is no date. Each kind of daily has its own
 * `daily_seeds`, such as DAILY_SEEDS. */
int layout_day_of_seed(int64_t seed, int64_t daily_seeds);

#endif
