/* Paints a head in profile, with its hair, hat and beard. */
#ifndef PAINTING_PEOPLE_HEAD_H
#define PAINTING_PEOPLE_HEAD_H

#include "paint/shapes.h"
#include "scenery/costume.h"

/* The chin is this far below the temple, in the brush's units. */
#define FACE_HEIGHT 40

struct head {
    const struct costume *costume;
    colour skin, hair;
    colour hat, straw, jewel, ribbon;
    bool has_detail;
    bool is_shouting;
};

/*
 * The brush's origin is the temple, and the head looks along x. The face lies
 * below the temple and in front of it, and the hair above and behind. A cell
 * has only two colours, so put the temple on a cell's corner, where skin and
 * hair then get cells of their own.
 */
void head_paint(struct brush brush, const struct head *head);
/* Paints only the hat, or the way that the hair is dressed. */
void head_paint_hat(struct brush brush, const struct head *head);

#endif
