/* One month as a grid of days, each of which may bear a mark. Days are numbered
 * as in base/date.h. */
#ifndef WIDGETS_CALENDAR_H
#define WIDGETS_CALENDAR_H

#include "paint/canvas.h"

#define CALENDAR_COLS 28

struct day_mark {
    const char *symbol; /* one column wide, or NULL for no mark */
    enum ink ink;
};

struct calendar {
    const void *owner;
    struct day_mark (*mark)(const void *owner, int day, bool unicode);
    int shown;  /* any day of the month to show */
    int chosen; /* the day to highlight, if it is in that month */
    /* It can be turned to any month from that of `first` to that of `last`. */
    int first, last;
    /* The keys for which the arrows beside the month's name stand. */
    int earlier_key, later_key;
};

/* Turns to the next month or the one before, if the event is one of the two
 * keys and there is such a month. */
void calendar_handle(struct calendar *calendar, const struct event *event);
/* Returns the day that the event presses, or -1. */
int calendar_day_pressed(const struct calendar *calendar,
                         const struct canvas *canvas,
                         const struct event *event);
/* Each day up to `last` is a button, numbered from 0. */
void calendar_draw(const struct calendar *calendar, struct canvas *canvas,
                   int col, int row);
/* Draws only the month's name, between the arrows that turn to another. */
void calendar_draw_month(const struct calendar *calendar, struct canvas *canvas,
                         struct box box);

#endif
