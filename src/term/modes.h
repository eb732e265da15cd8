/* Sets the terminal's modes (mouse, keyboard and so on), asks it what it can
 * do, acts on its answers, and prepares the bytes that restore it at exit. */
#ifndef TERM_MODES_H
#define TERM_MODES_H

#include "term/state.h"

/* Sends as much of `term->out` as will go without blocking. */
void modes_flush(struct term *term);
/* Sets the modes and sends the questions, without waiting for the answers. */
void modes_take_terminal(struct term *term);
/* Sends 1000 bytes that draw nothing, and then a request for the cursor's
 * position. The delay of the reply tells how fast the network link is. */
void modes_probe_link(struct term *term);
void modes_use_mouse(struct term *term, bool wanted);
/* Chooses the best display that the terminal, link and options allow. */
void modes_choose_display(struct term *term);
/* Reads the size and redraws everything, since the terminal may have lost cells
 * even if its size is unchanged. */
void modes_start_picture_over(struct term *term);
/* Updates how long an exit waits for replies, which must not reach the shell.
 * Call it after each request for the cursor's position (term/link.h) and each
 * reply. */
void modes_prepare_exit(struct term *term);
/* Acts on an answer from the terminal. Returns false for any other event. */
bool modes_take_answer(struct term *term, const struct event *event);

#endif
