/* A trial's HUD: its seals first, and at the end its result. */
#ifndef THROW_TRIAL_HUD_H
#define THROW_TRIAL_HUD_H

#include "throw/playing.h"
#include "view/canvas.h"

/* The turn, with the HUD over it. `remark` is the goal or the hint, or NULL for
 * neither. */
nanos trial_hud_draw(const struct playing *playing, const char *remark,
                     bool offers_angle, int64_t drift_ticks,
                     struct canvas *canvas, struct backdrop *backdrop);

#endif
