/*
 * Measuring the link to the terminal. Every frame ends with a request for the
 * cursor's position, sent from a different cell each time, so a reply names its
 * frame. Replies arrive in order with the player's keys. So we know which frame
 * the player saw, and how much is still on its way.
 *
 * The link is modelled by a round trip and a time for each byte. The round trip
 * is the quickest reply so far. Any more time that a frame's reply takes is put
 * down to its bytes. A few frames together give one sample of the byte time,
 * and the second lowest of the last six samples is used. On a fast link, it can
 * rise only while replies are queueing. If it doubles, the cause may be a
 * longer round trip instead, so frames stop until a "bare" request, sent with
 * no frame, has measured that again. The two numbers tell when the frames
 * already sent will have left, and no new frame is drawn before then.
 *
 * The picture counts as frozen while the next reply is much later than usual.
 * So a link that is slow or distant, but steady, never counts as frozen.
 */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdbool.h>
#include <stddef.h>

#include "term/link_status.h"

#define LINK_HISTORY 256
#define LINK_SAMPLES 6
#define LINK_DELAYS 15
#define LINK_REQUEST_COLS 32

/* The cell from which a cursor request is sent, and which its reply names. */
struct request_cell {
    int col, row;
};

struct request {
    nanos sent;
    nanos shown;    /* when it was answered */
    nanos stamp;    /* the `time` of its frame's struct stamp */
    nanos next_due; /* when the frame after it should be sent, or NEVER */
    int bytes;      /* the size of its frame, or 0 for a bare request */
    int16_t col, row;
};

/* A zeroed link is ready for use. */
struct link {
    struct request requests[LINK_HISTORY];
    int64_t asked, answered; /* requests so far; the difference is still owed */
    bool answers;            /* whether the terminal has answered lately */
    bool has_answered;       /* it has answered, and has not stopped for good */
    nanos heard;             /* see struct link_status */
    nanos last_reply;
    nanos mute_since; /* when the terminal stopped answering, if it has */
    nanos round_trip; /* the quickest of the recent replies */

    nanos byte_times[LINK_SAMPLES]; /* what a byte took, in recent frames */
    int64_t samples;                /* how many byte times were ever taken */
    nanos pooled_time; /* the total for the frames of the next sample */
    int64_t pooled_bytes;
    nanos byte_time;         /* the estimate in use */
    bool ascii_only;         /* the link is too slow for all but plain ASCII */
    nanos checked_byte_time; /* the least byte time since a bare request */

    nanos delays[LINK_DELAYS]; /* from when each frame was due to its reply */
    int64_t delay_samples;
    nanos usual_delay;  /* the median of `delays` */
    nanos freeze_ended; /* see struct freeze */
};

/* Returns the cell for the next request, which is never in the top row. */
struct request_cell link_next_cell(const struct link *link, int cols, int rows);
void link_sent_frame(struct link *link, struct request_cell cell, size_t bytes,
                     struct stamp stamp, nanos now);
/* Whether to time the round trip now with a bare request. That must be sent
 * alone: ssh delivers a packet whole, so a frame beside it would delay it. */
bool link_wants_bare_request(const struct link *link);
void link_sent_bare_request(struct link *link, struct request_cell cell,
                            nanos now);
/* Takes a reply that arrived between `earliest` and `now`. Returns false if no
 * request from that cell is owed a reply. */
bool link_reply(struct link *link, struct request_cell cell, nanos earliest,
                nanos now);
/* Notes a key or click. One long after the replies stopped shows that the
 * player can still see, so the replies no longer count as late. */
void link_take_press(struct link *link, nanos now);
/* Notes that no frame need follow the last, so that a pause is not a freeze. */
void link_rest(struct link *link);
/* Gives up on the replies that are owed, as after a suspend. */
void link_forget(struct link *link, nanos now);

/* Returns the stamp time of the frame that the player sees, if they are `lag`
 * further away than whatever answers the requests. */
nanos link_seen(const struct link *link, nanos now, nanos lag);
/* Returns how late the next reply is, or 0 if the terminal never answers. */
nanos link_overdue(const struct link *link, nanos now);
struct freeze link_freeze(const struct link *link, nanos now);
/* Returns the time from which a new frame would not have to queue. */
nanos link_free_at(const struct link *link);
/* Whether the link would hold up frames of the usual size. */
bool link_is_slow(const struct link *link);
bool link_reply_due(const struct link *link, nanos now);
/* Returns how long the replies that are owed could still take. */
nanos link_patience(const struct link *link);

#endif
