/* The HUD of a trial: its seals (awards), and at the end its result. */
#ifndef HUD_TRIAL_HUD_H
#define HUD_TRIAL_HUD_H

#include "play/match_driver.h"

/*
 * Draws the turn, and the HUD over it. `remark` is the goal, a hint or NULL.
 * `offers_angle` says that the hint key's next press will reveal the angle.
 */
nanos trial_hud_draw(const struct match_driver *play, const char *remark,
                     bool offers_angle, struct canvas *canvas,
                     struct backdrop *backdrop);

#endif
