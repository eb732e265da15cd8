/*
 * What the terminal's replies say about the link. Every frame ends with a
 * cursor request from a cell that numbers it, and the replies come back in
 * order with the player's keys. So we know which frame they saw, and how much
 * is still on its way.
 *
 * The link is modelled by two numbers: a round trip, and a time for each byte.
 * The round trip is the quickest reply so far. Whatever a frame's reply takes
 * beyond that is its bytes' time. A few frames together make one sample of it,
 * and the second lowest of the last six samples counts; on a fast link it can
 * rise only while replies are queueing. If the byte time doubles, the link may
 * only have grown longer, so frames stop until a request sent by itself has
 * measured the round trip again. From the two numbers follows when the frames
 * already sent will have left, and no new one is drawn before then.
 *
 * The picture counts as frozen while the next frame's reply is well behind the
 * usual delay. So a link that is long, slow or capped, but steady, never is.
 */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdbool.h>
#include <stddef.h>

#include "term/link_status.h"

#define LINK_HISTORY 256
#define LINK_SAMPLES 6
#define LINK_DELAYS 15
#define LINK_SPOT_COLS 32

struct spot {
    int col, row;
};

struct request {
    nanos sent;
    nanos shown; /* when it was answered */
    nanos stamp;
    nanos next_due; /* when the frame after it should be sent, or NEVER */
    int bytes;      /* of the frame before it; 0 for a bare request */
    int16_t col, row;
};

/* All zero is a fresh link. */
struct link {
    struct request requests[LINK_HISTORY];
    int64_t asked, answered; /* counts; those in between are owed */
    bool answers;            /* lately */
    bool has_answered;       /* ever, unless it has stopped for good */
    nanos heard;             /* as in struct link_status */
    nanos last_reply;
    nanos mute_since; /* while it does not answer */
    nanos round_trip; /* the best lately */

    nanos byte_times[LINK_SAMPLES]; /* what a byte took, in recent frames */
    int64_t samples;
    nanos pooled_time; /* of the frames that are yet to make a sample */
    int64_t pooled_bytes;
    nanos byte_time;
    bool narrow;             /* only the plainest picture can keep up on it */
    nanos checked_byte_time; /* its least since the last bare request */

    nanos delays[LINK_DELAYS]; /* from a frame's being due to its reply */
    int64_t delay_samples;
    nanos usual_delay;  /* their median */
    nanos freeze_ended; /* as in struct freeze */
};

/* Where to park the cursor for the next request; never in the top row. */
struct spot link_next_spot(const struct link *link, int cols, int rows);
void link_sent_frame(struct link *link, struct spot spot, size_t bytes,
                     struct stamp stamp, nanos now);
/*
 * A request by itself on an empty link times the round trip. It must go alone:
 * ssh delivers a packet whole, so a frame beside it would delay it.
 */
bool link_wants_bare_request(const struct link *link);
void link_sent_bare_request(struct link *link, struct spot spot, nanos now);
/* It came at some time from `earliest` to `now`. False if none such is owed. */
bool link_reply(struct link *link, struct spot spot, nanos earliest, nanos now);
/* A player who goes on pressing long after the replies stop can still see. */
void link_take_press(struct link *link, nanos now);
/* No frame need follow the last one, so a pause is no freeze. */
void link_rest(struct link *link);
/* Gives up on what is owed, as after a suspend. */
void link_forget(struct link *link, nanos now);

/* The stamp of the frame that the player has, `lag` beyond whoever replies. */
nanos link_seen(const struct link *link, nanos now, nanos lag);
/* How late the next reply is. A terminal that never answered is never late. */
nanos link_overdue(const struct link *link, nanos now);
struct freeze link_freeze(const struct link *link, nanos now);
/* From when a new frame would not have to queue. */
nanos link_free_at(const struct link *link);
/* Whether it would hold up frames of the usual size. */
bool link_is_slow(const struct link *link);
bool link_reply_due(const struct link *link, nanos now);
/* How long the replies that are owed could still take. */
nanos link_patience(const struct link *link);

#endif
