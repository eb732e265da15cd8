/* Solid things, in world units, on four pixels a cell. Needs 256 colours. */
#ifndef VIEW_PAINT_H
#define VIEW_PAINT_H

#include "view/canvas.h"

/* Past the edge of any window. */
#define FAR 20000

struct paint {
    struct canvas *canvas;
    int width, height;
    uint8_t *pixels; /* inks */
};

/* False if memory ran out. */
bool paint_begin(struct paint *paint, struct canvas *canvas, enum ink ground);
/* Turns each cell's pixels into a block character and two colours. */
void paint_finish(struct paint *paint);

/* The middle of a pixel, in the world. */
struct point paint_pixel_centre(const struct paint *paint, int x, int y);
void paint_pixel(struct paint *paint, int x, int y, enum ink ink);
/* Never too thin to be seen. */
void paint_box(struct paint *paint, double left, double bottom, double right,
               double top, enum ink ink);
void paint_oval(struct paint *paint, struct point centre, double radius_x,
                double radius_y, enum ink ink);
void paint_polygon(struct paint *paint, const struct point *points, int count,
                   enum ink ink);
/* A brush stroke. */
void paint_path(struct paint *paint, const struct point *points, int count,
                double width, enum ink ink);

#endif
