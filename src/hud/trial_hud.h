/* The HUD of a trial: its seals, and at the end its result. */
#ifndef HUD_TRIAL_HUD_H
#define HUD_TRIAL_HUD_H

#include "play/match_driver.h"

/*
 * Draws the turn, and the HUD over it. `remark` is the goal, a hint or NULL.
 * With `offers_angle`, the hint's key is labelled as giving the angle next.
 */
nanos trial_hud_draw(const struct match_driver *play, const char *remark,
                     bool offers_angle, struct canvas *canvas,
                     struct backdrop *backdrop);

#endif
