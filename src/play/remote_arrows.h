/* Flies the arrows that were thrown on other players' screens. */
#ifndef PLAY_REMOTE_ARROWS_H
#define PLAY_REMOTE_ARROWS_H

#include "play/turn.h"

/* One player's arrow. When it is all zero, it is not flying. */
struct remote_arrow {
    struct animation animation;
    int released; /* how far swings and gusts had got at the throw, in 1/60 s */
};

static inline bool
remote_arrow_is_flying(const struct remote_arrow *arrow)
{
    return arrow->animation.phase == PHASE_FLYING;
}

/* Starts the flight of `attempt`, a throw, among the pots and obstacles of
 * `field`. The arrow stays out of sight until `at`, which may be in the
 * future. */
void remote_arrow_launch(struct remote_arrow *arrow, struct attempt attempt,
                         const struct field *field, nanos at);
/* Moves player `seat`'s arrow on, and adds it to the landed arrows of `turn`
 * once it lands. */
void remote_arrow_advance(struct remote_arrow *arrow, int seat,
                          struct turn *turn, nanos now);
/* Finds where to draw the arrow in `field`, the present scene. Returns false if
 * it is out of sight. */
bool remote_arrow_pose(const struct remote_arrow *arrow,
                       const struct field *field, struct pose *pose);

#endif
