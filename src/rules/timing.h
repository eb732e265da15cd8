/* How well a player timed their throws, by the measure that the coach gives
 * after each one: the time from the middle of the band to the release. */
#ifndef RULES_TIMING_H
#define RULES_TIMING_H

#include "rules/record.h"

/* A wilder throw counts as this much, so that one slip cannot spoil a week. */
#define TIMING_WORST_MS 200

struct timing {
    int throws;
    int error_ms; /* the sum of their errors, whether early or late */
    int late_ms;  /* the same sum, with early throws taken as negative */
};

enum tendency { TENDS_UNKNOWN, TENDS_EARLY, TENDS_NEITHER, TENDS_LATE };

/* Measures the owner's throws in `match`, which is the record replayed. It
 * leaves out untimed games, fumbles, throws at an angle with no band, and the
 * first throw of each round or station, which is made before a band shows. */
struct timing timing_of_game(const struct record *record,
                             const struct match *match);
void timing_add(struct timing *sum, struct timing more);
/* These two give the mean for a throw, or 0 if there are no throws. */
int timing_mean_error_ms(struct timing timing);
int timing_mean_late_ms(struct timing timing);
enum tendency timing_tendency(struct timing timing);

#endif
