/* The four sections of the page of progress. Each draws itself in a box of at
 * least SECTION_COLS x SECTION_ROWS, except that the dailies and the opponents
 * need only CALENDAR_COLS. */
#ifndef SCREENS_PROGRESS_SECTIONS_H
#define SCREENS_PROGRESS_SECTIONS_H

#include "home/stages.h"
#include "home/totals.h"
#include "widgets/calendar.h"

#define SECTION_COLS 36
#define SECTION_ROWS 9

void section_timing(struct canvas *canvas, struct box box,
                    const struct totals *totals);
/* A calendar's `mark`, whose owner is a struct totals. */
struct day_mark section_mark_daily(const void *totals, int day, bool unicode);
void section_dailies(struct canvas *canvas, struct box box,
                     const struct calendar *calendar, int streak);
void section_awards(struct canvas *canvas, struct box box, int seals,
                    const struct journey_progress *journey);
/* Shows one page of the opponents, counted from 0. */
void section_opponents(struct canvas *canvas, struct box box,
                       const struct totals *totals, int page);
int section_opponent_pages(struct box box, const struct totals *totals);

#endif
