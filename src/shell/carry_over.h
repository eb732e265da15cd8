/*
 * Keeps input that was meant for one screen or turn from acting on the next:
 * the second half of a double click, or keys that are still being mashed to
 * skip.
 */
#ifndef SHELL_CARRY_OVER_H
#define SHELL_CARRY_OVER_H

#include "term/event.h"

enum handover {
    HANDOVER_NONE,
    HANDOVER_CHOSEN,  /* the player asked for it, and may be typing ahead */
    HANDOVER_UNASKED, /* it came with time, or by skipping */
};

/* All zero is nothing pressed yet. */
struct carry_over {
    enum handover handover;
    nanos handed_over;
    struct event last; /* press */
    nanos last_time;
    int run; /* of presses in quick succession */
};

void carry_over_guard(struct carry_over *carry_over, enum handover handover,
                      nanos now);
/*
 * Takes every event. True if this one is left over, and must be dropped.
 * `throwing` says that the screen is one where arrows are thrown.
 */
bool carry_over_drops(struct carry_over *carry_over, const struct event *event,
                      bool throwing, nanos now);

#endif
