/*
 * Measures the network link to the terminal. Every frame ends with a request
 * for the cursor's position, sent from a different cell each time, so a reply
 * names its frame. Replies arrive in order with the player's keys. So we know
 * which frame the player saw, and how much is still on its way.
 *
 * A reply is taken to need a round trip, plus a "byte time" for each byte of
 * its frame. From these we estimate when the link will have finished carrying
 * the frames already sent, and no new frame is drawn before then. If the byte
 * time seems to double, the round trip may have grown instead, so frames stop
 * until a "bare" request, one with no frame, has measured that again.
 *
 * The picture counts as frozen while the next reply is much later than usual.
 * So a link that is slow or distant, but steady, never counts as frozen.
 */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdbool.h>
#include <stddef.h>

#include "term/budget.h"
#include "term/link_status.h"

/* How many requests, byte times and delays a struct link remembers. */
#define LINK_HISTORY 256
#define LINK_SAMPLES 6
#define LINK_DELAYS 15
/* Requests come from this many columns, and this many rows below the top one.
 */
#define LINK_REQUEST_COLS 32
#define LINK_REQUEST_ROWS 8
#define ASK_CURSOR "\033[6n"

/* A frame this late counts as a freeze, since the meter can cross the whole
 * range of powers that score in this time. */
#define FROZEN MILLISECONDS(50)

/* The cell from which a cursor request is sent, and which its reply names. */
struct request_cell {
    int col, row;
};

struct request {
    nanos sent;
    nanos shown;      /* when it was answered */
    nanos stamp;      /* the game time that its frame shows */
    nanos next_due;   /* when the frame after it should be sent, or NEVER */
    int bytes;        /* the size of its frame, or 0 for a bare request */
    int16_t col, row; /* its struct request_cell */
};

/* A zeroed link is ready for use. */
struct link {
    struct request requests[LINK_HISTORY];
    int64_t asked, answered; /* how many requests were sent, and answered */
    bool answers;            /* whether the terminal has answered lately */
    /* Whether the terminal has ever answered. It is cleared if the player
     * presses something after 30 s with no reply. */
    bool has_answered;
    nanos heard; /* see `heard` in struct link_status */
    nanos last_reply;
    nanos mute_since; /* when the terminal stopped answering, if it has */
    nanos round_trip; /* the quickest reply since a bare request */

    nanos byte_times[LINK_SAMPLES]; /* what a byte took, in recent frames */
    int64_t samples;                /* how many byte times were ever taken */
    nanos pooled_time; /* the time and bytes gathered for the next sample */
    int64_t pooled_bytes;
    nanos byte_time;         /* the estimate in use */
    nanos checked_byte_time; /* the least byte time since a bare request */
    struct budget budget;

    nanos delays[LINK_DELAYS]; /* from when each frame was due to its reply */
    int64_t delay_samples;
    nanos usual_delay; /* the median of `delays` */
    /* The game time when the last long freeze of the picture ended, or 0. */
    nanos freeze_ended;
};

/* Returns the cell for the next request, which is never in the top row. */
struct request_cell link_next_cell(const struct link *link, int cols, int rows);
void link_sent_frame(struct link *link, struct request_cell cell, size_t bytes,
                     struct stamp stamp, nanos now);
/* Whether to send a bare request now. Nothing else may be sent with it. */
bool link_wants_bare_request(const struct link *link);
void link_sent_bare_request(struct link *link, struct request_cell cell,
                            nanos now);
/* Takes a reply that arrived between `earliest` and `now`. Returns false if no
 * unanswered request came from that cell. */
bool link_reply(struct link *link, struct request_cell cell, nanos earliest,
                nanos now);
/* Notes a key or click. If replies stopped long before it, the terminal is
 * taken to be one that never answers, so no reply counts as late any more. */
void link_take_press(struct link *link, nanos now);
/* Notes that no next frame is due, so a still picture is not a freeze. */
void link_rest(struct link *link);
/* Stops waiting for the unanswered requests, as after a suspend. */
void link_forget(struct link *link, nanos now);

/* Returns the game time of the frame that the player sees. `lag` is any further
 * delay between whatever answers the requests and the player. */
nanos link_seen(const struct link *link, nanos now, nanos lag);
/* Returns the time since the next reply could first have come, given the round
 * trip and its frame's size. It is 0 if no reply is due yet, or ever comes. */
nanos link_overdue(const struct link *link, nanos now);
struct freeze link_freeze(const struct link *link, nanos now);
/* Returns the time from which a new frame would not have to queue. */
nanos link_free_at(const struct link *link);
/* Whether the link would hold up frames of the usual size. */
bool link_is_slow(const struct link *link);
/* Whether a request is unanswered, and its reply is still expected. */
bool link_reply_due(const struct link *link, nanos now);
/* Returns how long it is worth waiting for all the unanswered requests. */
nanos link_patience(const struct link *link);

#endif
