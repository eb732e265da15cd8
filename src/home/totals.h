/* What a player's finished games add up to. Every list here is bounded, and
 * home/ledger.h stores them. Days are numbered as in base/date.h. */
#ifndef HOME_TOTALS_H
#define HOME_TOTALS_H

#include "rules/timing.h"

#define TOTALS_WEEKS 156
#define TOTALS_MONTHS 120
#define TOTALS_OPPONENTS 64
#define LONGEST_MONTH 31
#define NO_DAILY (-1)

struct week {
    int monday; /* the day on which it begins */
    struct timing timing;
};

struct month {
    int number;                 /* such as 202612 */
    int8_t hits[LONGEST_MONTH]; /* in each day's daily, or NO_DAILY */
};

enum meeting { MEETING_WON, MEETING_LOST, MEETING_TIED, MEETING_KINDS };

struct opponent {
    enum occupant occupant;
    /* The row with no name sums up all of its kind who have no row. */
    char name[NAME_SIZE];
    int meetings[MEETING_KINDS];
};

/* All zero is a player with no games. */
struct totals {
    int games;
    int week_count, month_count, opponent_count;
    /* These two hold only the weeks and months with something to show, oldest
     * first. When one is full, its oldest entry is dropped. */
    struct week weeks[TOTALS_WEEKS];
    struct month months[TOTALS_MONTHS];
    /* The opponent who was met last comes first. When the list is full, the
     * last one with a name joins the nameless of their kind. */
    struct opponent opponents[TOTALS_OPPONENTS];
};

void totals_add_timing(struct totals *totals, int day, struct timing timing);
/* Does nothing if that day has a daily already. */
void totals_add_daily(struct totals *totals, int day, int hits);
/* Adds a win, a loss or a tie against each other player of a finished match. */
void totals_add_meetings(struct totals *totals, const struct record *record,
                         const struct match *match);

/* Returns the timing of the week that holds `day`. */
struct timing totals_week(const struct totals *totals, int day);
/* Adds up the latest weeks, until they hold `throws` or there are no more. */
struct timing totals_recent_timing(const struct totals *totals, int throws);
/* Returns the hits in that day's daily, or NO_DAILY if none was finished. */
int totals_daily(const struct totals *totals, int day);

#endif
