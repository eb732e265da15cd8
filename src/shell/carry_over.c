#include "shell/carry_over.h"

#include <stdlib.h>

#include "base/macros.h"
#include "shell/keys.h"

/* Presses closer together than this are one run. */
#define RUN_GAP MILLISECONDS(450)
#define DOUBLE_CLICK_GAP MILLISECONDS(500)
/* A key that is held down repeats by then, and may not say that it is a repeat.
 */
#define LONGEST_REPEAT_DELAY MILLISECONDS(750)
#define SAME_PLACE_CELLS 2

void
carry_over_guard(struct carry_over *carry_over, enum handover handover,
                 nanos now)
{
    if (carry_over->handed_over != now || handover > carry_over->handover)
        carry_over->handover = handover;
    carry_over->handed_over = now;
}

/* Elsewhere Enter may be typed ahead, through one menu after another. */
static bool
may_throw(int key, bool throwing)
{
    return key == ' ' || (throwing && key == KEY_CODE_ENTER);
}

static nanos
run_gap(const struct event *last, bool throwing)
{
    if (last->type == EVENT_PRESS)
        return DOUBLE_CLICK_GAP;
    return may_throw(last->key, throwing) && !last->up_coming
               ? LONGEST_REPEAT_DELAY
               : RUN_GAP;
}

static bool
continues_run(const struct carry_over *carry_over, const struct event *event,
              bool throwing, nanos now)
{
    const struct event *last = &carry_over->last;

    if (carry_over->run == 0 || event->type != last->type ||
        now - carry_over->last_time >= run_gap(last, throwing))
        return false;
    if (event->type == EVENT_KEY)
        return true;
    return abs(event->col - last->col) <= SAME_PLACE_CELLS &&
           abs(event->row - last->row) <= SAME_PLACE_CELLS;
}

/* One key to skip and then another to throw is no mashing. */
static bool
is_left_over(const struct carry_over *carry_over, const struct event *event,
             bool throwing, bool in_run)
{
    bool unasked = carry_over->handover == HANDOVER_UNASKED;
    bool same =
        event->type == EVENT_PRESS || event->key == carry_over->last.key;
    /* Tab throws nothing, and losing it would leave the wrong call. */
    nanos heeded = event->seen -
                   (key_action(event) == ACTION_SWITCH ? 0 : event->unheeded);

    if (carry_over->handover == HANDOVER_NONE)
        return false;
    if (!unasked && event->type == EVENT_KEY &&
        !may_throw(event->key, throwing))
        return false;
    if (!unasked)
        return in_run && same;
    return heeded < carry_over->handed_over ||
           (in_run && (same || carry_over->run > 1));
}

bool
carry_over_drops(struct carry_over *carry_over, const struct event *event,
                 bool throwing, nanos now)
{
    enum action action = key_action(event);

    if (!event_is_press(event) || action_is_global(action))
        return false;
    /* Whoever adjusts something has stopped mashing, and knows what they see.
     */
    if (action_repeats(action)) {
        if (event->seen >= carry_over->handed_over)
            carry_over->handover = HANDOVER_NONE;
        carry_over->run = 0;
        return false;
    }

    bool in_run = continues_run(carry_over, event, throwing, now);
    bool dropped = is_left_over(carry_over, event, throwing, in_run);

    carry_over->run = in_run ? LESSER(carry_over->run + 1, 2) : 1;
    carry_over->last = *event;
    carry_over->last_time = now;
    if (!dropped)
        carry_over->handover = HANDOVER_NONE;
    return dropped;
}
