/* Setting the terminal's modes, and preparing the bytes that will undo them. */
#ifndef TERM_MODES_H
#define TERM_MODES_H

#include "term/state.h"

#define ASK_CURSOR "\033[6n"

/* Sends as much of `term->out` as will go without blocking. */
void modes_flush(struct term *term);
/* Sets the modes and sends the greeting. No frame waits for the answers. */
void modes_take_terminal(struct term *term);
void modes_use_mouse(struct term *term, bool wanted);
/* Chooses the best display that the terminal, link and options allow. */
void modes_choose_display(struct term *term);
/* Reads the size and redraws everything, since the terminal may have lost cells
 * even if its size is unchanged. */
void modes_start_picture_over(struct term *term);
/* Call this after each request and reply, so that an exit waits for replies. */
void modes_prepare_exit(struct term *term);
/* Acts on an answer from the terminal. Returns false for any other event. */
bool modes_take_answer(struct term *term, const struct event *event);

#endif
