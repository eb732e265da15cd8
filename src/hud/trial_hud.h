/* Draws a trial (a puzzle) that is being played or watched. */
#ifndef HUD_TRIAL_HUD_H
#define HUD_TRIAL_HUD_H

#include "play/match_driver.h"

/* Draws the whole frame, and returns what turn_draw() does. While the player
 * aims, `remark` is shown in place of the verdict, and `keys`, a translated
 * prompt, under the seals. Either may be NULL. */
nanos trial_hud_draw(const struct match_driver *play, const char *remark,
                     const char *keys, struct canvas *canvas);

#endif
