#include "home/totals.h"

#include <string.h>

#include "base/date.h"

/* Makes a gap at `place` in an array, dropping its first item if it is full.
 * Returns the gap, or NULL if that would be the item to drop. */
static void *
open_gap(void *items, size_t size, int *count, int most, int place)
{
    char *first = items, *gap = first + (size_t)place * size;

    if (*count < most) {
        memmove(gap + size, gap, (size_t)((*count)++ - place) * size);
        return gap;
    }
    if (place == 0)
        return NULL;
    memmove(first, first + size, (size_t)(place - 1) * size);
    return gap - size;
}

/* These two count the entries that come before the day's own. */
static int
weeks_before(const struct totals *totals, int day)
{
    int place = totals->week_count;

    while (place > 0 && totals->weeks[place - 1].monday + DAYS_A_WEEK > day)
        place--;
    return place;
}

static int
months_before(const struct totals *totals, int day)
{
    int place = totals->month_count, number = date_number(day) / 100;

    while (place > 0 && totals->months[place - 1].number >= number)
        place--;
    return place;
}

struct timing
totals_week(const struct totals *totals, int day)
{
    int place = weeks_before(totals, day);

    return place < totals->week_count && totals->weeks[place].monday <= day
               ? totals->weeks[place].timing
               : (struct timing){0};
}

void
totals_add_timing(struct totals *totals, int day, struct timing timing)
{
    int place = weeks_before(totals, day), monday = day - date_weekday(day);

    if (timing.throws == 0 || monday < 0)
        return;
    if (place < totals->week_count && totals->weeks[place].monday == monday) {
        timing_add(&totals->weeks[place].timing, timing);
        return;
    }

    struct week *week = open_gap(totals->weeks, sizeof *week,
                                 &totals->week_count, TOTALS_WEEKS, place);

    if (week != NULL)
        *week = (struct week){monday, timing};
}

struct timing
totals_recent_timing(const struct totals *totals, int throws)
{
    struct timing sum = {0};

    for (int i = totals->week_count - 1; i >= 0 && sum.throws < throws; i--)
        timing_add(&sum, totals->weeks[i].timing);
    return sum;
}

int
totals_daily(const struct totals *totals, int day)
{
    if (day < 0)
        return NO_DAILY;

    int place = months_before(totals, day), date = date_number(day);

    return place < totals->month_count &&
                   totals->months[place].number == date / 100
               ? totals->months[place].hits[date % 100 - 1]
               : NO_DAILY;
}

void
totals_add_daily(struct totals *totals, int day, int hits)
{
    int place = months_before(totals, day), date = date_number(day);
    struct month *month = &totals->months[place];

    if (place == totals->month_count || month->number != date / 100) {
        month = open_gap(totals->months, sizeof *month, &totals->month_count,
                         TOTALS_MONTHS, place);
        if (month == NULL)
            return;
        month->number = date / 100;
        memset(month->hits, NO_DAILY, sizeof month->hits);
    }
    if (month->hits[date % 100 - 1] == NO_DAILY)
        month->hits[date % 100 - 1] = (int8_t)hits;
}

/* Returns the opponent's place in the list, or else the list's length. */
static int
find_opponent(const struct totals *totals, enum occupant occupant,
              const char *name)
{
    int place = 0;

    while (place < totals->opponent_count &&
           (totals->opponents[place].occupant != occupant ||
            !name_equal(totals->opponents[place].name, name)))
        place++;
    return place;
}

static struct opponent
take_opponent(struct totals *totals, int place)
{
    struct opponent *all = totals->opponents, taken = all[place];

    memmove(all + place, all + place + 1,
            (size_t)(--totals->opponent_count - place) * sizeof *all);
    return taken;
}

/* Folds the last named opponent into the nameless row of their kind. If that
 * row has to be added, the list gets no shorter. */
static void
forget_oldest_name(struct totals *totals)
{
    int place = totals->opponent_count - 1;

    while (place > 0 && totals->opponents[place].name[0] == '\0')
        place--;

    struct opponent gone = take_opponent(totals, place);

    place = find_opponent(totals, gone.occupant, "");
    if (place == totals->opponent_count)
        totals->opponents[totals->opponent_count++] =
            (struct opponent){.occupant = gone.occupant};
    for (int kind = 0; kind < MEETING_KINDS; kind++)
        totals->opponents[place].meetings[kind] += gone.meetings[kind];
}

static void
add_meeting(struct totals *totals, const struct seat *seat, enum meeting result)
{
    struct opponent met = {.occupant = seat->occupant};

    if (seat->occupant == OCCUPANT_GHOST ||
        seat->occupant == OCCUPANT_COMPANION)
        memcpy(met.name, seat->name, sizeof met.name);
    while (find_opponent(totals, met.occupant, met.name) == TOTALS_OPPONENTS)
        forget_oldest_name(totals);

    int place = find_opponent(totals, met.occupant, met.name);

    if (place < totals->opponent_count)
        met = take_opponent(totals, place);
    met.meetings[result]++;
    memmove(totals->opponents + 1, totals->opponents,
            (size_t)totals->opponent_count++ * sizeof met);
    totals->opponents[0] = met;
}

void
totals_add_meetings(struct totals *totals, const struct record *record,
                    const struct match *match)
{
    int own = record_find_seat(record, OCCUPANT_OWNER);

    for (int seat = match->seats - 1; seat >= 0; seat--) {
        int lead = match_place(match, seat) - match_place(match, own);

        if (seat != own)
            add_meeting(totals, &record->seat[seat],
                        lead > 0   ? MEETING_WON
                        : lead < 0 ? MEETING_LOST
                                   : MEETING_TIED);
    }
}
