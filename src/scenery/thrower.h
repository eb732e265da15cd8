/* Draws the figure that throws. Its arm is separate, as it follows the aim. */
#ifndef SCENERY_THROWER_H
#define SCENERY_THROWER_H

#include "paint/paint.h"
#include "paint/players.h"

enum stance {
    STANCE_READY,
    STANCE_DRAWN, /* the arm is pulled back */
    STANCE_FULLY_DRAWN,
    STANCE_FOLLOWING_THROUGH,
    STANCE_GLAD,
    STANCE_CHEERING,
    STANCE_DOWNCAST,
    STANCES
};

/* Whether the stance needs thrower_draw_arm(), as the figure lacks that arm. */
static inline bool
stance_holds_arrow(enum stance stance)
{
    return stance <= STANCE_FULLY_DRAWN;
}

/* The first paints the figure in pixels, and the second draws it in lines. */
void thrower_paint(struct surface *paint, const struct person *person,
                   enum stance stance);
void thrower_stroke(struct canvas *canvas, const struct person *person,
                    enum stance stance);
/* Draws in lines if `paint` is NULL. */
void thrower_draw_arm(struct canvas *canvas, struct surface *paint,
                      const struct person *person, enum stance stance,
                      struct point hand);

#endif
