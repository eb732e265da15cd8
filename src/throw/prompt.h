/* What to press now, at each point of a turn. */
#ifndef THROW_PROMPT_H
#define THROW_PROMPT_H

#include "throw/turn.h"
#include "view/hud.h"

struct phrase prompt_for_turn(const struct turn *turn,
                              const struct display *display);

#endif
