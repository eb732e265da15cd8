/* A surface for tests to paint on. */
#ifndef TESTS_SHEET_H
#define TESTS_SHEET_H

#include "paint/shapes.h"

#define SHEET_GROUND 0xc8c8c8U

extern struct surface sheet;

/* Fills LAYER_VENUE with SHEET_GROUND, and returns a brush for the world. */
struct brush sheet_begin(struct display display);
/* `x` and `y` count samples from the top left. */
sample sheet_sample(int x, int y);
sample sheet_sample_at(struct point world);
/* The middle of a sample, in the world. */
struct point sheet_place(int x, int y);
/* Counts the samples that are no longer bare ground. */
int sheet_count_painted(void);

#endif
