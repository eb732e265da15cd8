/*
 * Converts between places in the world and on the screen. The world is 1600 x
 * 840 "world units", with y up from the floor. The screen is measured in cells
 * or in dots: a cell is 2 x 4 dots, as in a braille character.
 */
#ifndef PAINT_VIEWPORT_H
#define PAINT_VIEWPORT_H

#include <stdbool.h>

#include "physics/fixed.h"

/* This distance, in world units, lies past the edge of any window. */
#define FAR 20000
#define LEAST_COLS 40
#define LEAST_ROWS 12
#define DOTS_ACROSS 2
#define DOTS_DOWN 4
/* Above this `scale`, line art has room for extra detail. */
#define ROOMY_SCALE 0.18

/* A point is either in world units, with y up, or in dots, with y down. */
struct point {
    double x, y;
};

/* What must be in sight. If it is all zero, the whole world is shown. */
struct framing {
    int play_width; /* a narrow window shows only x from 0 to this */
    int close_on_x; /* if not 0, a close-up of what stands at this x */
    int footing;    /* the height of the thrower's feet */
};

struct viewport {
    double scale;    /* dots to a world unit, across */
    double scale_up; /* dots to a world unit, upwards; more in a tall window */
    int left;        /* the column of dots at which the world's x is 0 */
    int floor_row;   /* the first row below y = 0 */
    int footing;     /* the framing's, for what follows the thrower */
};

struct viewport viewport_fit(int cols, int rows, struct framing framing);
struct point viewport_dot(const struct viewport *viewport, struct point world);
struct point viewport_world(const struct viewport *viewport, struct point dot);
int viewport_col(const struct viewport *viewport, double x);
int viewport_row(const struct viewport *viewport, double y);
/* The middle of a cell, in the world. */
struct vec viewport_cell(const struct viewport *viewport, int col, int row);
struct point point_of(struct vec v);
/* Moves a point by `distance`, at an angle in radians from the right. */
struct point point_towards(struct point from, double angle, double distance);

#endif
