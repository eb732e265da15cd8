/* The player's part in a throw: aiming, choosing which opening of the pot to
 * hit, and throwing. play/turn.h explains the words used here. */
#ifndef PLAY_TURN_INPUT_H
#define PLAY_TURN_INPUT_H

#include "play/turn.h"

/* Acts on a key or a click, which may also skip an animation. Returns what that
 * did to the turn. `canvas` is the last frame, in which clicks are looked
 * up. */
enum turn_event turn_handle(struct turn *turn, const struct event *event,
                            const struct canvas *canvas, nanos now);
/* Moves the turn on to the present, and returns one thing that happened. Call
 * it until it returns TURN_NOTHING. `calm` leaves out decorative animation. */
enum turn_event turn_advance(struct turn *turn, nanos now,
                             const struct link_status *link, bool calm);
/* Returns when turn_advance() is next due, or NEVER. */
nanos turn_deadline(const struct turn *turn, nanos now);
/* Counts as input, so that swinging things do not stop for an idle player. */
void turn_keep_field_moving(struct turn *turn, nanos now);

#endif
