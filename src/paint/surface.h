/*
 * The pixels that the scene and all that moves are painted on, and the one
 * place where they become cells: sextants or quadrants, in two colours each.
 */
#ifndef PAINT_SURFACE_H
#define PAINT_SURFACE_H

#include "paint/canvas.h"

#define PIXELS_ACROSS 2 /* in a cell */

/* A surface starts as all zero. */
struct surface {
    struct canvas *canvas;
    int width, height; /* in pixels */
    int pixels_down;   /* in a cell */
    uint8_t *pixels;   /* inks */
    uint8_t *kept;     /* the pixels as they were at surface_keep() */
    /* For each row of cells, the columns painted since surface_keep(). */
    struct stretch {
        int16_t first, end;
    } * painted;
    bool behind_pot; /* while set, painting skips a pot's pixels */
};

/* Starts a new scene for the canvas. Returns false if memory ran out. */
bool surface_begin(struct surface *surface, struct canvas *canvas,
                   enum ink ground);
/* Turns every cell into a character, and keeps this as the still scene. */
void surface_keep(struct surface *surface);
/* Shows the cells painted over the still scene, and restores their pixels. */
void surface_show_changes(struct surface *surface);
void surface_free(struct surface *surface);

/* Fills a row of pixels from `first` up to `end`, clipped to the picture. */
void surface_fill(struct surface *surface, int y, int first, int end,
                  enum ink ink);

#endif
