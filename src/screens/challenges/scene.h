/* The scene behind a challenge's screens. */
#ifndef SCREENS_CHALLENGES_SCENE_H
#define SCREENS_CHALLENGES_SCENE_H

#include "ui/ui.h"

/* Draws the game's first scene, with its owner as the thrower. A daily's is not
 * given away. */
void challenge_scene_draw(const struct record *game, struct canvas *canvas,
                          struct backdrop *backdrop);

#endif
