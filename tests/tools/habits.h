/* Counts the scenes at which each fixed throw lands in a mouth, for every whole
 * degree and every step of the meter. */
#ifndef TESTS_TOOLS_HABITS_H
#define TESTS_TOOLS_HABITS_H

#include "physics/flight.h"

#define HABIT_DEGREES 90
#define HABIT_STEPS 78

/* It starts zeroed. */
struct habits {
    int scenes;
    int most; /* the largest of `landings` */
    int landings[HABIT_DEGREES][HABIT_STEPS];
};

void habits_add(struct habits *habits, const struct field *field);
/* Whether any throw that has landed this often already lands here too. */
bool habits_land(const struct habits *habits, int landings,
                 const struct field *field);

#endif
