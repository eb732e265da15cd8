/* Paints a person's head and shoulders from the front, with an expression. */
#ifndef PAINTING_PEOPLE_PORTRAIT_H
#define PAINTING_PEOPLE_PORTRAIT_H

#include "paint/canvas.h"
#include "scenery/costume.h"

/* The size of a whole portrait, and the least that still holds the face. */
#define PORTRAIT_COLS 22
#define PORTRAIT_ROWS 12
#define PORTRAIT_LEAST_COLS 16
#define PORTRAIT_LEAST_ROWS 9

enum expression {
    EXPRESSION_EAGER,
    EXPRESSION_WINKING,
    EXPRESSION_LAUGHING,
    EXPRESSION_DISMAYED,
    EXPRESSIONS
};

/* The canvas must be a painted one. A smaller box crops the picture. */
void portrait_paint(struct canvas *canvas, struct box box,
                    const struct costume *costume, enum expression expression);

#endif
