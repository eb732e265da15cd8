/* A banquet's players, as the painting shows them. Line art has none. */
#ifndef SCENERY_COMPANY_H
#define SCENERY_COMPANY_H

#include "rules/record.h"

#define PODIUM_STEPS 3

struct diner {
    int seat;
    bool is_ready; /* at the table, they raise their cup */
    int place;     /* on the podium, from 1 */
};

/* In world units. */
struct podium {
    double left, step_width;
    double rise;     /* the last place's step is twice this high */
    double headroom; /* above the highest step */
};

/* A company that is all zero is absent. */
struct company {
    enum { COMPANY_ABSENT, COMPANY_AT_TABLE, COMPANY_ON_PODIUM } place;
    int count;
    struct diner diners[MOST_SEATS]; /* on the podium, the best comes first */
    struct podium podium;
};

/* Which step, from the left, is for the diner with this index. */
static inline int
podium_step_of(int diner)
{
    return diner < 2 ? 1 - diner : diner;
}

/* A step's height, in rises. */
static inline int
podium_rises(int place)
{
    return PODIUM_STEPS + 2 - place;
}

bool company_equal(const struct company *a, const struct company *b);

#endif
