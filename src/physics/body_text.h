/* Reads and writes a body (a pot or an obstacle) as one line in the file of a
 * trial (a puzzle), such as "pot x 1000 mouth 70 earless". docs/trials.md has
 * the format. */
#ifndef PHYSICS_BODY_TEXT_H
#define PHYSICS_BODY_TEXT_H

#include "base/fault.h"
#include "base/lines.h"
#include "base/text.h"
#include "physics/body.h"

/* The time that a swing takes is not on the line, so `body->swing.period` is
 * left at 0. scene_finish() in rules/scene.h sets it. */
bool body_parse(const struct line *line, struct body *body,
                struct fault *fault);
/* Returns the line, without the properties that have their default values. */
struct sentence body_format(const struct body *body);
/* Returns a trait's value, as the line would give it. */
int body_trait(const struct body *body, enum trait trait);
/* Returns NULL if that kind of body has no such trait. */
const struct trait_range *body_trait_range(enum body_kind kind,
                                           enum trait trait);
/* Returns a copy with the nearest value that the trait can have, and with no
 * period. It ignores a trait that the body lacks. */
struct body body_with_trait(const struct body *body, enum trait trait,
                            int wanted);

#endif
