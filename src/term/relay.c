#include "term/relay.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/text.h"

/* Wrapped requests come from the rows below those of plain ones, so a reply
 * shows which kind it answers. These rows exist in even the smallest window. */
#define FIRST_ROW (1 + LINK_REQUEST_ROWS)
#define ROWS 3
#define LONGEST_ROUND_TRIP MILLISECONDS(1500)
/* GNU screen always passes a wrapped request on, so its first reply is worth
 * a longer wait than one through tmux, which may never come. */
#define SCREEN_FIRST_REPLY_WAIT SECONDS(3)

/* mosh reports this model and version, and so does Ghostty. */
#define MOSH_MODEL 1
#define MOSH_VERSION 10

static bool
is_set(const char *variable)
{
    const char *value = getenv(variable);

    return value != NULL && *value != '\0';
}

/* A relay on the player's side of ssh hides no lag, and sets no variable. */
void
relay_detect(struct relay *relay)
{
    relay->kind = is_set("TMUX")     ? RELAY_TMUX
                  : is_set("STY")    ? RELAY_SCREEN
                  : is_set("ZELLIJ") ? RELAY_ZELLIJ
                                     : RELAY_NONE;
}

void
relay_take_model(struct relay *relay, int model, int version,
                 bool has_kitty_keyboard)
{
    if (model == SCREEN_MODEL && is_set("STY"))
        relay->kind = RELAY_SCREEN;
    else if (model == MOSH_MODEL && version == MOSH_VERSION &&
             !has_kitty_keyboard)
        relay->kind = RELAY_MOSH;
}

void
relay_take_event(struct relay *relay, const struct event *event)
{
    bool ends_hold = event->type == EVENT_RELEASE ||
                     event->type == EVENT_POINT || event->type == EVENT_PRESS;

    relay->touched |= event_is_press(event);
    if (!ends_hold)
        return;
    if (relay->button == BUTTON_UNDER_TEST) {
        if (relay_is_owed(relay) || relay->passthrough != PASSTHROUGH_OPEN)
            relay->button = BUTTON_UNTESTED;
        else
            relay->button =
                event->type == EVENT_RELEASE ? BUTTON_SURVIVES : BUTTON_IS_LOST;
    }
    relay->button_down = event->type == EVENT_PRESS;
}

bool
relay_take_reply(struct relay *relay, struct request_cell cell, nanos now)
{
    if (relay->far.asked == 0 || cell.row < FIRST_ROW)
        return false;
    if (link_reply(&relay->far, cell, now, now)) {
        relay->passthrough = PASSTHROUGH_OPEN;
        relay->round_trips[2] = relay->round_trips[1];
        relay->round_trips[1] = relay->round_trips[0];
        relay->round_trips[0] = relay->far.round_trip;
    }
    return true;
}

void
relay_wrap(const struct relay *relay, const char *bytes, struct buffer *out)
{
    bool tmux = relay->kind == RELAY_TMUX;

    buffer_add_text(out, tmux ? "\033Ptmux;" : "\033P");
    for (; *bytes; bytes++) {
        if (tmux && *bytes == '\033')
            buffer_add(out, bytes, 1);
        buffer_add(out, bytes, 1);
    }
    buffer_add_text(out, "\033\\");
}

static bool
should_ask(const struct relay *relay, bool starts_timing)
{
    bool first = relay->touched && relay->far.asked == 0;

    if (relay->kind == RELAY_SCREEN)
        return first || relay->timing;
    return relay->kind == RELAY_TMUX && (first || starts_timing) &&
           !(relay->button_down && relay->button == BUTTON_IS_LOST);
}

void
relay_follow_frame(struct relay *relay, struct stamp stamp, nanos now,
                   struct buffer *out)
{
    struct link *far = &relay->far;
    bool starts_timing = stamp.timed && !relay->timing;
    struct request_cell cell = {
        (int)(far->asked % LINK_REQUEST_COLS),
        FIRST_ROW + (int)(far->asked / LINK_REQUEST_COLS % ROWS)};

    relay->timing = stamp.timed;
    if (!stamp.timed)
        link_rest(far);
    if (!should_ask(relay, starts_timing))
        return;
    /* Replies this late went to another pane, or the relay has stopped
     * passing requests on. So the passthrough is tested afresh. */
    if (starts_timing && relay->passthrough == PASSTHROUGH_OPEN &&
        link_overdue(far, now) > LONGEST_ROUND_TRIP) {
        link_forget(far, now);
        relay->passthrough = PASSTHROUGH_UNTRIED;
        relay->first_asked = now;
    }
    if (far->asked == 0)
        relay->first_asked = now;
    if (relay->kind == RELAY_TMUX && relay->button_down &&
        relay->button == BUTTON_UNTESTED)
        relay->button = BUTTON_UNDER_TEST;
    /* The cursor move is wrapped too, since tmux moves the real one later. */
    relay_wrap(relay,
               sentence("\0337\033[%d;%dH" ASK_CURSOR "\0338", cell.row + 1,
                        cell.col + 1)
                   .text,
               out);
    link_sent_frame(far, cell, 0, stamp, now);
}

nanos
relay_deadline(const struct relay *relay)
{
    if (relay->passthrough != PASSTHROUGH_UNTRIED || relay->far.asked == 0)
        return NEVER;
    return relay->first_asked + (relay->kind == RELAY_SCREEN
                                     ? SCREEN_FIRST_REPLY_WAIT
                                     : LONGEST_ROUND_TRIP);
}

void
relay_pass_time(struct relay *relay, nanos now)
{
    if (now >= relay_deadline(relay))
        relay->passthrough = PASSTHROUGH_SHUT;
}

bool
relay_is_owed(const struct relay *relay)
{
    return relay->passthrough != PASSTHROUGH_SHUT &&
           relay->far.answered < relay->far.asked;
}

bool
relay_numbers_frames(const struct relay *relay)
{
    return relay->kind == RELAY_SCREEN &&
           relay->passthrough == PASSTHROUGH_OPEN && relay->timing;
}

/* The median of three is used, so that one hiccup does not pass for the lag. */
nanos
relay_round_trip(const struct relay *relay)
{
    const nanos *trips = relay->round_trips;

    if (relay->passthrough == PASSTHROUGH_SHUT)
        return 0;
    if (trips[1] == 0)
        return trips[0];
    return CLAMP(trips[2], LESSER(trips[0], trips[1]),
                 GREATER(trips[0], trips[1]));
}
