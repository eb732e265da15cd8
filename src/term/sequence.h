/* Turning one complete control sequence (CSI) from a terminal into events. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "term/event.h"

/* One sequence can carry a whole word from an input method. */
#define MOST_EVENTS 16

/* Fills in `events`, and returns how many there are. `body` is the text between
 * "ESC [" and the final byte. */
int sequence_events(const char *body, char final,
                    struct event events[MOST_EVENTS]);
/* Decodes a mouse report. `code` is xterm's button code, and `col` and `row`
 * count from 1. Returns 1 if it set `event`, or 0 for a report to ignore. */
int sequence_mouse(int code, int col, int row, bool released,
                   struct event *event);
/* Returns the key event for a plain character. */
struct event sequence_character(uint32_t code);

#endif
