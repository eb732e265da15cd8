/* Arrows thrown on other players' screens, which fly beside the player's own.
 */
#ifndef PLAY_REMOTE_ARROWS_H
#define PLAY_REMOTE_ARROWS_H

#include "play/turn.h"

/* One for each seat. All zero is an arrow that is not flying. */
struct remote_arrow {
    struct animation animation;
    int released; /* the step of the field at which it was thrown */
};

static inline bool
remote_arrow_is_flying(const struct remote_arrow *arrow)
{
    return arrow->animation.phase == PHASE_FLYING;
}

/* The arrow stays out of sight until `at`, which may be in the future. */
void remote_arrow_launch(struct remote_arrow *arrow, struct attempt attempt,
                         const struct field *field, nanos at);
/* Moves the arrow on. When it lands, it is left on the turn's stage. */
void remote_arrow_advance(struct remote_arrow *arrow, int seat,
                          struct turn *turn, nanos now);
/* Where to draw it in this field. False if it is not in sight. */
bool remote_arrow_pose(const struct remote_arrow *arrow,
                       const struct field *field, struct pose *pose);

#endif
