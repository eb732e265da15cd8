/* Paints a head in profile, with its hair, hat and beard. */
#ifndef PAINTING_PEOPLE_HEAD_H
#define PAINTING_PEOPLE_HEAD_H

#include "paint/shapes.h"
#include "scenery/costume.h"

/* The chin is this far below the temple. */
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
 * has only two colours, so a small head is clean if its temple is a cell's
 * corner.
 */
void head_paint(struct brush brush, const struct head *head);

#endif
