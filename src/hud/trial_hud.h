/* The text over the scene of a trial (a puzzle): its three awards, and finally
 * its result. */
#ifndef HUD_TRIAL_HUD_H
#define HUD_TRIAL_HUD_H

#include "play/match_driver.h"

/* Draws the scene and that text. `remark` is the trial's goal, a hint or NULL.
 * If `offers_angle`, the hint key is labelled as giving the angle to throw at.
 * Returns the same as turn_draw(). */
nanos trial_hud_draw(const struct match_driver *play, const char *remark,
                     bool offers_angle, struct canvas *canvas);

#endif
