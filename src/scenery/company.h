/* A company is the players of a banquet (a live match), as the painting shows
 * them: at their table, or on the winners' podium. The painting is the scene in
 * the colour and ink looks; the other looks draw no company. */
#ifndef SCENERY_COMPANY_H
#define SCENERY_COMPANY_H

#include "rules/record.h"

#define PODIUM_STEPS 3

/* One of the players. `seat` is their number in the match. */
struct diner {
    int seat;
    bool is_ready; /* at the table, they raise their cup */
    int place;     /* their rank on the podium; the winner has 1 */
};

/* The podium's place and size, in world units (see paint/viewport.h). */
struct podium {
    double left, step_width;
    double rise;     /* the unit of the steps' heights; see podium_rises() */
    double headroom; /* the room for a figure above the highest step */
};

/* A company that is all zero is absent. */
struct company {
    enum { COMPANY_ABSENT, COMPANY_AT_TABLE, COMPANY_ON_PODIUM } place;
    int count;
    struct diner diners[MOST_SEATS]; /* on the podium, the best comes first */
    struct podium podium;
};

/* Returns the step, from 0 at the left, for an index of `diners`. The winner
 * stands in the middle. */
static inline int
podium_step_of(int diner)
{
    return diner < 2 ? 1 - diner : diner;
}

/* Returns the height of the step for a rank, as a multiple of `rise`. */
static inline int
podium_rises(int place)
{
    return PODIUM_STEPS + 2 - place;
}

bool company_equal(const struct company *a, const struct company *b);

#endif
