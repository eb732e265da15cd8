/* Taking the terminal: the modes that we set, and what will undo them. */
#ifndef TERM_MODES_H
#define TERM_MODES_H

#include "term/state.h"

#define ASK_CURSOR "\033[6n"
/* The greeting's request is the only one in the top row. */
#define GREETING_SPOT ((struct spot){1, 0})

/* Sends as much of `out` as will go without blocking. */
void modes_flush(struct term *term);
/* Also greets it, to learn what it is. No frame waits for the answers. */
void modes_take_terminal(struct term *term);
void modes_use_mouse(struct term *term, bool wanted);
void modes_push_keyboard(struct term *term);
/* Makes the display what the terminal, the link and the options allow. */
void modes_choose_display(struct term *term);
/* Even back at the same size, the terminal may have lost cells. */
void modes_start_picture_over(struct term *term);
void modes_set_size(struct term *term, int cols, int rows);
/* After each request and reply, so that leaving waits for what is owed. */
void modes_plan_leaving(struct term *term);

#endif
