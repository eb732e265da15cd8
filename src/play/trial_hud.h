/* A trial's HUD: its seals first, and at the end its result. */
#ifndef PLAY_TRIAL_HUD_H
#define PLAY_TRIAL_HUD_H

#include "paint/canvas.h"
#include "play/playing.h"

/* The turn, with the HUD over it. `remark` is the goal or the hint, or NULL for
 * neither. */
nanos trial_hud_draw(const struct playing *playing, const char *remark,
                     bool offers_angle, int64_t ambient_ticks,
                     struct canvas *canvas, struct backdrop *backdrop);

#endif
