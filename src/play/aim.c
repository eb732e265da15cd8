#include "play/aim.h"

#include <stdlib.h>

#include "physics/flight.h"
#include "widgets/keys.h"

/* This is beyond any window's edge, and still safe to multiply. */
#define FARTHEST_CELL 1000

static int
nudge_tenths(enum action action)
{
    static const int tenths[] = {[ACTION_UP] = 10,
                                 [ACTION_DOWN] = -10,
                                 [ACTION_LEFT] = 1,
                                 [ACTION_RIGHT] = -1};

    return action <= ACTION_RIGHT ? tenths[action] : 0;
}

static bool
pointer_moved(const struct aim *aim, const struct event *event, bool charging)
{
    int cells = GREATER(abs(event->col - aim->col), abs(event->row - aim->row));

    /* A click with no motion before it keeps the angle that the keys set. */
    if (!aim->pointer_known)
        return event->type != EVENT_PRESS || !aim->keys_used;
    return cells > (charging && aim->steady ? 1 : 0);
}

int
aim_handle(struct aim *aim, int angle_tenths, const struct event *event,
           const struct viewport *viewport, bool charging)
{
    int nudge = nudge_tenths(key_action(event));

    aim->keys_used |= nudge != 0;
    aim->steady |= !charging;
    if (event->type != EVENT_POINT && event->type != EVENT_DRAG &&
        event->type != EVENT_PRESS)
        return CLAMP(angle_tenths + nudge, 0, RIGHT_ANGLE_TENTHS);

    bool moved = pointer_moved(aim, event, charging);

    if (moved || !aim->pointer_known)
        *aim = (struct aim){true, aim->keys_used, event->col, event->row,
                            !charging};
    if (!moved)
        return angle_tenths;

    struct vec target = viewport_cell(
        viewport, CLAMP(event->col, -FARTHEST_CELL, FARTHEST_CELL),
        CLAMP(event->row, -FARTHEST_CELL, FARTHEST_CELL));

    return vec_elevation_tenths(
        vec_sub(target, (struct vec){UNITS(HAND_X),
                                     UNITS(HAND_Y + viewport->footing)}));
}
