/*
 * A relay, such as tmux, answers our requests for the cursor's position itself,
 * which hides the network's delay. tmux and GNU screen do pass on a request
 * that is wrapped in their escape sequence, so such requests measure the delay.
 * The reply goes to whichever pane is active, so they are sent only after the
 * player has pressed something in ours.
 *
 * While the power meter rises, every frame through screen has a request. tmux
 * turns the mouse off and on again after each request, so through tmux only the
 * first such frame has one, and its round trip is taken as the lag.
 */
#ifndef TERM_RELAY_H
#define TERM_RELAY_H

#include "term/buffer.h"
#include "term/event.h"
#include "term/facts.h"
#include "term/link.h"

/* Whether tmux reports the release of a button held during a request. */
enum button_proof {
    BUTTON_UNTESTED,
    BUTTON_UNDER_TEST, /* a request went out, and the button is still down */
    BUTTON_SURVIVES,   /* the release was reported */
    BUTTON_IS_LOST     /* a move or a new press came instead */
};

struct relay {
    enum relay_kind kind;
    enum passthrough passthrough;
    struct link far;      /* the link as the wrapped requests measure it */
    nanos round_trips[3]; /* the latest, newest first, or 0 */
    nanos first_asked;    /* when the wait for a first reply began */
    bool touched;         /* whether the player has pressed anything */
    bool timing; /* whether the player was timing a throw in the last frame */
    bool button_down;
    enum button_proof button;
};

/* Finds the kind of relay from the environment. The relay must be zeroed. */
void relay_detect(struct relay *relay);
/* Recognises screen or mosh by the type and version in a reply to CSI > c. */
void relay_take_model(struct relay *relay, int model, int version,
                      bool has_kitty_keyboard);
/* Notes the player's presses and releases. */
void relay_take_event(struct relay *relay, const struct event *event);
/* Returns false if the reply is not to a wrapped request. */
bool relay_take_reply(struct relay *relay, struct request_cell cell, nanos now);

/* Adds a wrapped request after a frame, if one is due. */
void relay_follow_frame(struct relay *relay, struct stamp stamp, nanos now,
                        struct buffer *out);
/* Adds the bytes, wrapped so that the relay passes them to the terminal. */
void relay_wrap(const struct relay *relay, const char *bytes,
                struct buffer *out);

/* Returns when to give up waiting for a first reply, or NEVER. */
nanos relay_deadline(const struct relay *relay);
void relay_pass_time(struct relay *relay, nanos now); /* gives up, if due */
/* Whether a reply to a wrapped request may still come, which must not be left
 * for the shell. */
bool relay_is_owed(const struct relay *relay);
/* Whether every frame has a wrapped request, so that `far` knows which frame
 * the player sees. That is so only through screen, while a throw is timed. */
bool relay_numbers_frames(const struct relay *relay);
/* Returns the median of `round_trips`, or 0 if the round trip is not known. */
nanos relay_round_trip(const struct relay *relay);

#endif
