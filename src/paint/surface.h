/* The pixels that the scene and all that moves are painted on. They are shown
 * as block characters of 2 x 3 or 2 x 2 pixels, with two colours in each
 * cell. */
#ifndef PAINT_SURFACE_H
#define PAINT_SURFACE_H

#include "paint/canvas.h"

#define PIXELS_ACROSS 2 /* in a cell */

/* A surface starts as all zero. */
struct surface {
    struct canvas *canvas;
    int width, height; /* in pixels */
    int pixels_down;   /* in a cell */
    uint8_t *pixels;   /* an enum ink for each pixel, row by row */
    uint8_t *kept;     /* the pixels as they were at surface_keep() */
    /* For each row of cells, the columns painted since surface_keep(). */
    struct stretch {
        int16_t first, end;
    } * painted;
    bool behind_pot; /* while set, painting skips a pot's pixels */
};

/* Starts a new scene, filled with `ground`. Returns false if memory ran out. */
bool surface_begin(struct surface *surface, struct canvas *canvas,
                   enum ink ground);
/* Draws all the pixels on the canvas, and keeps them as the still scene. */
void surface_keep(struct surface *surface);
/* Draws on the canvas what was painted since surface_keep(), and then puts the
 * pixels back to the still scene, ready for the next frame. */
void surface_show_changes(struct surface *surface);
void surface_free(struct surface *surface);

/* Fills row `y` from x = `first` to `end` - 1, clipped to the picture. */
void surface_fill(struct surface *surface, int y, int first, int end,
                  enum ink ink);

#endif
