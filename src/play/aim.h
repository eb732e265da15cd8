/* Sets the angle of a throw from the pointer and the arrow keys. */
#ifndef PLAY_AIM_H
#define PLAY_AIM_H

#include "paint/viewport.h"
#include "term/event.h"

#define FIRST_ANGLE_TENTHS 450 /* the angle to start with: 45 degrees */

/* What is known of the pointer and the keys. It starts as all zero. */
struct aim {
    bool pointer_known;
    bool keys_used; /* an arrow key has aimed at least once */
    int col, row;   /* where the pointer last aimed */
    bool steady;    /* the pointer has moved at most one cell since the press */
};

/* Returns the angle after the event. The pointer aims the arrow at itself, Up
 * and Down add or take a degree, and Left and Right a tenth. The angle is in
 * tenths of a degree. `charging` means that the power meter is rising. */
int aim_handle(struct aim *aim, int angle_tenths, const struct event *event,
               const struct viewport *viewport, bool charging);

#endif
