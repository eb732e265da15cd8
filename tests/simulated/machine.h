/*
 * The game in this process, on a made-up clock: its device, its signals and its
 * wait are stand-ins. One runs at a time. A relay may stand at the near end.
 */
#ifndef TESTS_MACHINE_H
#define TESTS_MACHINE_H

#include "support/terminal.h"

/* While set, input goes to another pane of the relay, and is counted here. */
extern bool machine_other_pane;
extern size_t machine_leaked_bytes;
/* Of wrapped requests that the relay has passed on. */
extern int machine_passed_requests;
/* Set it before the game starts. */
extern bool machine_notes_steps;

/* Of the field's motion, on the last frame that has reached the terminal. */
int machine_step_on_screen(void);
/* Whether its last wait was for input alone. */
bool machine_is_asleep(void);

#endif
