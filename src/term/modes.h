/* Setting the terminal's modes, and preparing the bytes that will undo them. */
#ifndef TERM_MODES_H
#define TERM_MODES_H

#include "term/state.h"

#define ASK_CURSOR "\033[6n"
/* The "greeting" is the set of questions that is sent on taking the terminal.
 * Its cursor request is the only one that is sent from the top row. */
#define GREETING_CELL ((struct request_cell){1, 0})

/* Sends as much of `term->out` as will go without blocking. */
void modes_flush(struct term *term);
/* Sets the modes and sends the greeting. No frame waits for the answers. */
void modes_take_terminal(struct term *term);
void modes_use_mouse(struct term *term, bool wanted);
void modes_push_keyboard(struct term *term); /* turns on kitty's protocol */
/* Chooses the best display that the terminal, link and options allow. */
void modes_choose_display(struct term *term);
/* Reads the size and redraws everything, since the terminal may have lost cells
 * even if its size is unchanged. */
void modes_start_picture_over(struct term *term);
void modes_set_size(struct term *term, int cols, int rows);
/* Call this after each request and reply, so that an exit waits for replies. */
void modes_prepare_exit(struct term *term);

#endif
