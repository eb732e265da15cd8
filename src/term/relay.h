/*
 * Seeing the real link through tmux or screen, which pass on a request that is
 * wrapped for them. The reply goes to whichever pane is active when it comes,
 * so requests go only when the player has just shown that it is ours.
 *
 * Through screen, each frame of a charge is numbered, as on a plain link. tmux
 * turns the mouse off and on again after each request, so there only a charge's
 * first frame asks, and the round trip that it finds is allowed for.
 */
#ifndef TERM_RELAY_H
#define TERM_RELAY_H

#include "term/buffer.h"
#include "term/event.h"
#include "term/facts.h"
#include "term/link.h"

/* Whether a held button still reports its release after a request. */
enum button_proof {
    BUTTON_UNTESTED,
    BUTTON_ON_TRIAL,
    BUTTON_SURVIVES,
    BUTTON_IS_LOST
};

struct relay {
    enum relay_kind kind;
    enum passage passage;
    struct link far;      /* the wrapped requests */
    nanos round_trips[3]; /* its last ones, newest first; 0 for none */
    nanos first_asked;
    bool touched; /* the player has pressed something */
    bool timing;  /* the last frame was a timed one */
    bool button_down;
    enum button_proof button;
};

/* For a relay that is all zero. Reads the environment. */
void relay_detect(struct relay *relay);
/* The terminal's answer to a request for its model. */
void relay_take_model(struct relay *relay, int model, int version,
                      bool has_kitty_keyboard);
void relay_take_event(struct relay *relay, const struct event *event);
/* False if the reply is not to a wrapped request. */
bool relay_take_reply(struct relay *relay, struct spot spot, nanos now);

/* After a frame: adds a request to it, if one should go. */
void relay_follow_frame(struct relay *relay, struct stamp stamp, nanos now,
                        struct buffer *out);
/* Adds the bytes so that the real terminal gets them. */
void relay_wrap(const struct relay *relay, const char *bytes,
                struct buffer *out);

/* When to give up on a first reply, or NEVER. */
nanos relay_deadline(const struct relay *relay);
void relay_pass_time(struct relay *relay, nanos now);
/* Whether a reply may still come, which must not be left for the shell. */
bool relay_is_owed(const struct relay *relay);
/* Whether `far` says which frame the player has. */
bool relay_numbers_frames(const struct relay *relay);
/* 0 if it is not known. */
nanos relay_round_trip(const struct relay *relay);

#endif
