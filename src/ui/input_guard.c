#include "ui/input_guard.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/translate.h"
#include "widgets/keys.h"

/* Presses this close together are one run, as in a double click. */
#define RUN_GAP MILLISECONDS(500)
#define SAME_PLACE_CELLS 2
/* How often to look whether a stalled player has seen the handover yet. */
#define HANDOVER_POLL MILLISECONDS(50)

void
input_guard_hand_over(struct input_guard *guard, enum handover handover,
                      nanos now)
{
    if (guard->handed_over != now || handover > guard->handover)
        guard->handover = handover;
    guard->handed_over = now;
    guard->held_early = guard->is_down;
}

static bool
is_space_or_enter(const struct event *event)
{
    return event->type == EVENT_KEY &&
           (event->key == ' ' || event->key == KEY_CODE_ENTER);
}

/* The first moment at which a press would no longer belong to the last run. */
static nanos
run_ends(const struct input_guard *guard)
{
    bool may_repeat = guard->run == 1 &&
                      is_space_or_enter(&guard->last_press) &&
                      !guard->last_press.up_coming;

    if (guard->run == 0)
        return 0;
    return guard->last_time + (may_repeat ? LONGEST_REPEAT_DELAY : RUN_GAP) + 1;
}

/* Every press is dropped until this time, which is soon after a lone press. */
static nanos
drops_all_until(const struct input_guard *guard)
{
    if (guard->handover == HANDOVER_MID_THROW)
        return NEVER;
    if (guard->handover != HANDOVER_UNASKED || guard->run == 0)
        return 0;
    return guard->run > 1 ? run_ends(guard) : guard->last_time + REACTION_TIME;
}

/* A repeat of the last press is dropped until this time. Where nothing is
 * thrown, Enter may be typed ahead through one menu after another. */
static nanos
drops_same_until(const struct input_guard *guard, enum throw_keys keys)
{
    const struct event *last = &guard->last_press;
    bool typed_ahead = guard->handover == HANDOVER_CHOSEN &&
                       last->type == EVENT_KEY && last->key != ' ' &&
                       (last->key != KEY_CODE_ENTER || keys == THROWS_NOTHING);

    return guard->handover == HANDOVER_NONE || typed_ahead ? 0
                                                           : run_ends(guard);
}

/* The guard's words show until this time, if it drops a key of the prompt. */
static nanos
shown_until(const struct input_guard *guard, enum throw_keys keys)
{
    const struct event *last = &guard->last_press;
    bool offered = last->type == EVENT_PRESS || last->key == ' ' ||
                   (last->key == KEY_CODE_ENTER && keys != THROWS_TIMED);

    if (guard->handover == HANDOVER_CHOSEN && keys == THROWS_NOTHING)
        return 0;
    return GREATER(drops_all_until(guard),
                   offered ? drops_same_until(guard, keys) : 0);
}

static bool
is_same_press(const struct event *a, const struct event *b)
{
    if (a->type != b->type)
        return false;
    if (a->type == EVENT_KEY)
        return a->key == b->key;
    return abs(a->col - b->col) <= SAME_PLACE_CELLS &&
           abs(a->row - b->row) <= SAME_PLACE_CELLS;
}

static bool
is_left_over(const struct input_guard *guard, const struct event *event,
             enum throw_keys keys, nanos now)
{
    if (guard->handover >= HANDOVER_UNASKED && event->seen < guard->handed_over)
        return true;
    if (is_same_press(event, &guard->last_press) &&
        now < drops_same_until(guard, keys))
        return true;
    /* Tab throws nothing, and losing it would leave the wrong call. */
    return key_action(event) != ACTION_SWITCH && now < drops_all_until(guard);
}

static void
follow_hold(struct input_guard *guard, const struct event *event)
{
    bool space = event->key == ' ';

    if (event->type == EVENT_PRESS ||
        (event->type == EVENT_KEY && space && event->up_coming))
        guard->is_down = true;
    else if (event->type == EVENT_RELEASE || event->type == EVENT_CANCEL ||
             (event->type == EVENT_KEY_UP && space))
        guard->is_down = guard->held_early = false;
}

bool
input_guard_drops(struct input_guard *guard, const struct event *event,
                  enum throw_keys keys, nanos now)
{
    enum action action = key_action(event);

    follow_hold(guard, event);
    if (!event_is_press(event) || action_is_global(action))
        return false;
    /* A player who adjusts something has stopped mashing keys. */
    if (action_repeats(action)) {
        if (event->seen >= guard->handed_over)
            guard->handover = HANDOVER_NONE;
        guard->run = 0;
        return false;
    }

    bool dropped = is_left_over(guard, event, keys, now);

    guard->run = now < run_ends(guard) ? 2 : 1;
    guard->last_press = *event;
    guard->last_time = now;
    guard->held_early = dropped && guard->is_down;
    guard->handover =
        dropped ? LESSER(guard->handover, HANDOVER_UNASKED) : HANDOVER_NONE;
    return dropped;
}

const char *
input_guard_words(const struct input_guard *guard, enum throw_keys keys,
                  nanos now)
{
    if (now >= shown_until(guard, keys))
        return NULL;
    return guard->run > 1 && now < run_ends(guard)
               ? N_("Ready once you stop pressing")
               : N_("One moment");
}

nanos
input_guard_deadline(const struct input_guard *guard, enum throw_keys keys,
                     nanos now)
{
    nanos end = shown_until(guard, keys);

    if (guard->handover == HANDOVER_MID_THROW)
        return now - now % HANDOVER_POLL + HANDOVER_POLL;
    if (guard->held_early)
        return GREATER(end, now);
    return end > now ? end : NEVER;
}

bool
input_guard_advance(struct input_guard *guard, enum throw_keys keys, nanos seen,
                    nanos now)
{
    /* The stray tap may come until the player has seen the charge end. */
    if (guard->handover == HANDOVER_MID_THROW && seen >= guard->handed_over) {
        guard->handover = HANDOVER_UNASKED;
        guard->last_press = (struct event){.type = EVENT_CANCEL};
        guard->last_time = now;
        guard->run = 1;
    }
    if (!guard->held_early || now < shown_until(guard, keys))
        return false;
    guard->held_early = false;
    return true;
}
