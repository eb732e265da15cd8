/* The angle, as the pointer and the keys set it between them. */
#ifndef PLAY_AIM_H
#define PLAY_AIM_H

#include "paint/viewport.h"
#include "term/event.h"

#define FIRST_ANGLE_TENTHS 450

/* All zero before anything is known. */
struct aim {
    bool pointer_known, keys_used;
    int col, row; /* where the pointer last aimed */
    bool steady;  /* it has stayed within a cell of there since the press */
};

/* Returns the angle after the event. */
int aim_handle(struct aim *aim, int angle_tenths, const struct event *event,
               const struct viewport *viewport, bool charging);

#endif
