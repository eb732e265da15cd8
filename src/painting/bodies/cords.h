/*
 * Paints the cords and tassels of a hanging obstacle. They stop no arrow, so
 * they are thin and faint. Give places in world units, as if the obstacle had
 * not swung: the subject's swing is added to them.
 */
#ifndef PAINTING_BODIES_CORDS_H
#define PAINTING_BODIES_CORDS_H

#include "painting/bodies/subject.h"

/* Paints a cord from `knot` up to whatever is overhead at x = `hook_x`. */
void cords_hang(const struct subject *subject, struct point knot,
                double hook_x);
/* Open country has nothing overhead, so this paints a bough that reaches into
 * the picture above a body that hangs. It does nothing for other bodies. */
void cords_add_bough(const struct easel *easel, const struct body *body);
void cords_add_tassel(const struct subject *subject, struct point knot);

#endif
