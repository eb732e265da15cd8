/* Finds text that is cut short, runs over a frame, or is partly covered. */
#ifndef TESTS_FIT_H
#define TESTS_FIT_H

/* Draws the frame again. Prints each fault, and returns their count. */
int fit_faults(void);

#endif
