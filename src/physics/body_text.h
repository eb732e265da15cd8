/* Reads and writes a body as a line, such as "pot x 1000 mouth 70 earless". */
#ifndef PHYSICS_BODY_TEXT_H
#define PHYSICS_BODY_TEXT_H

#include "base/fault.h"
#include "base/lines.h"
#include "base/text.h"
#include "physics/body.h"

/* Leaves a swing's period at 0, for scene_finish() to fill in. */
bool body_parse(const struct line *line, struct body *body,
                struct fault *fault);
struct sentence body_format(const struct body *body);

#endif
