/* One body as a line of text, such as "pot x 1000 mouth 70 earless". */
#ifndef PHYSICS_BODY_TEXT_H
#define PHYSICS_BODY_TEXT_H

#include "base/fault.h"
#include "base/lines.h"
#include "base/text.h"
#include "physics/body.h"

const char *body_kind_word(enum body_kind kind);
/* The period of a swing is the scene's, and is left at 0. */
bool body_parse(const struct line *line, struct body *body,
                struct fault *fault);
struct sentence body_format(const struct body *body);

#endif
