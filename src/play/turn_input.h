/* The player's part in a turn: aiming, choosing a target, throwing,
 * skipping. */
#ifndef PLAY_TURN_INPUT_H
#define PLAY_TURN_INPUT_H

#include "play/turn.h"

enum turn_event turn_handle(struct turn *turn, const struct event *event,
                            const struct canvas *canvas, nanos now);
/* Moves the turn on to the present. Call it until it returns TURN_NOTHING.
 * `calm` asks for little motion. */
enum turn_event turn_advance(struct turn *turn, nanos now,
                             const struct link_status *link, bool calm);
nanos turn_deadline(const struct turn *turn, nanos now);
/* Swinging things stop when the player is idle. This counts as input, so they
 * go on. */
void turn_keep_field_moving(struct turn *turn, nanos now);

#endif
