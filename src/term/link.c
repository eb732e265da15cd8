#include "term/link.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

/* A frame may go this long before the link is free, to keep it busy. */
#define SLACK MILLISECONDS(10)
/* A reply this far behind the best round trip has stood in a queue. */
#define QUEUED MILLISECONDS(100)
/* A terminal that owes replies for this long has stopped giving them. */
#define MUTE SECONDS(8)
/* A press after this long with no reply shows a terminal that has stopped
 * answering. An earlier press may be a player waiting out a stalled link. */
#define MUTE_FOR_GOOD SECONDS(30)
#define USUAL_FRAME_BYTES 120
/* A smaller frame's time would be lost in the error of the round trip. */
#define LEAST_TIMED_BYTES 16
/* Frames are timed in pools of this length, or jitter would hide their time. */
#define POOL_TIME MILLISECONDS(150)
#define POOL_BYTES 16384
/* The slowest link that we wait for is 9600 baud. */
#define SLOWEST_BYTE_TIME (SECONDS(1) / 960)
/* After a frame this late, the meter may leap over the whole scoring band. */
#define LONG_FROZEN MILLISECONDS(100)

static const struct request *
request_at(const struct link *link, int64_t number)
{
    return &link->requests[number % LINK_HISTORY];
}

static int64_t
owed_bytes(const struct link *link)
{
    int64_t bytes = 0;

    for (int64_t i = link->answered; i < link->asked; i++)
        bytes += request_at(link, i)->bytes;
    return bytes;
}

static nanos
earliest_reply(const struct link *link, const struct request *request)
{
    return GREATER(link->last_reply, request->sent + link->round_trip);
}

/* Returns the earliest time at which the oldest owed reply could have come. */
static nanos
waiting_since(const struct link *link)
{
    return earliest_reply(link, request_at(link, link->answered));
}

static nanos
slowest_transit(const struct link *link)
{
    return request_at(link, link->answered)->bytes * SLOWEST_BYTE_TIME;
}

static bool
is_mute(const struct link *link, nanos now)
{
    return !link->answers ||
           (link->answered < link->asked &&
            now > waiting_since(link) + slowest_transit(link) + MUTE);
}

static void
notice_muteness(struct link *link, nanos now)
{
    if (!link->answers || !is_mute(link, now))
        return;
    link->answers = false;
    link->mute_since = waiting_since(link);
}

struct request_cell
link_next_cell(const struct link *link, int cols, int rows)
{
    int across = CLAMP(cols, 1, LINK_REQUEST_COLS);
    int down = CLAMP(rows - 1, 1, LINK_REQUEST_ROWS);

    return (struct request_cell){(int)(link->asked % across),
                                 1 + (int)(link->asked / across % down)};
}

static nanos
transit(const struct link *link, int64_t number)
{
    return request_at(link, number)->bytes * link->byte_time;
}

static void
add_request(struct link *link, struct request_cell cell, struct request request)
{
    request.shown = request.sent;
    request.col = (int16_t)cell.col;
    request.row = (int16_t)cell.row;
    notice_muteness(link, request.sent);
    /* The last frame answered stays in the history: it is the one seen. */
    link->answered = GREATER(link->answered, link->asked - LINK_HISTORY + 2);
    link->requests[link->asked++ % LINK_HISTORY] = request;
}

void
link_sent_frame(struct link *link, struct request_cell cell, size_t bytes,
                struct stamp stamp, nanos now)
{
    nanos gap = GREATER(stamp.next_within, (nanos)bytes * link->byte_time);

    add_request(
        link, cell,
        (struct request){.sent = now,
                         .stamp = stamp.time,
                         .next_due = stamp.next_within > 0 ? now + gap : NEVER,
                         .bytes = (int)bytes});
}

static bool
is_slow(nanos byte_time)
{
    return byte_time * USUAL_FRAME_BYTES > SECONDS(1) / STEPS_PER_SECOND / 2;
}

bool
link_is_slow(const struct link *link)
{
    return link->samples == 0 || is_slow(link->byte_time);
}

/* Whether to measure the round trip again, since a longer one looks just
 * like a slower link. Measuring stops the picture, so it is put off while the
 * power meter is still rising smoothly. */
static bool
doubts_round_trip(const struct link *link)
{
    if (!is_slow(link->byte_time) ||
        link->byte_time <= 2 * link->checked_byte_time)
        return false;
    return request_at(link, link->asked - 1)->next_due == NEVER ||
           link->byte_time * USUAL_FRAME_BYTES > FROZEN;
}

bool
link_wants_bare_request(const struct link *link)
{
    return doubts_round_trip(link) && link->answered == link->asked;
}

void
link_sent_bare_request(struct link *link, struct request_cell cell, nanos now)
{
    struct request bare = {.sent = now, .next_due = NEVER};

    /* A bare request changes nothing on screen, so it keeps the last stamp. */
    if (link->asked > 0) {
        bare.stamp = request_at(link, link->asked - 1)->stamp;
        bare.next_due = request_at(link, link->asked - 1)->next_due;
    }
    add_request(link, cell, bare);
}

static int
compare_times(const void *a, const void *b)
{
    return COMPARE(*(const nanos *)a, *(const nanos *)b);
}

/* Returns the time at index `rank`, in ascending order. */
static nanos
ranked_time(const nanos *times, size_t count, size_t rank)
{
    nanos sorted[GREATER(LINK_DELAYS, LINK_SAMPLES)];

    memcpy(sorted, times, count * sizeof *times);
    qsort(sorted, count, sizeof *sorted, compare_times);
    return sorted[rank];
}

static void
sample_byte_time(struct link *link, nanos byte_time, bool queued)
{
    nanos before =
        link->byte_times[(link->samples + LINK_SAMPLES - 1) % LINK_SAMPLES];

    /* On a fast link, a delay that builds no queue is only jitter. */
    if (!queued && !link_is_slow(link))
        byte_time = LESSER(byte_time, link->byte_time);
    link->byte_times[link->samples++ % LINK_SAMPLES] = byte_time;
    /* Jitter makes most samples too high, and two replies that arrive together
     * make one too low. So the second lowest counts. */
    link->byte_time = ranked_time(link->byte_times,
                                  (size_t)LESSER(link->samples, LINK_SAMPLES),
                                  link->samples > 2);
    /* Once a queue is building, two slow samples in a row are believed. */
    if (queued)
        link->byte_time = GREATER(link->byte_time, LESSER(before, byte_time));
    link->checked_byte_time = LESSER(link->checked_byte_time, link->byte_time);
}

static void
measure(struct link *link, const struct request *request, nanos now)
{
    nanos round_trip = now - request->sent;

    if (!link->answers || request->bytes == 0 || round_trip < link->round_trip)
        link->round_trip = round_trip;
    if (request->bytes == 0) {
        link->checked_byte_time = link->byte_time;
        return;
    }
    /* Frames that only move the cursor must not make a slow link seem fast. */
    if (request->bytes < LEAST_TIMED_BYTES && is_slow(link->byte_time))
        return;

    nanos began = earliest_reply(link, request);

    budget_take_frame(&link->budget, request->bytes, now - began);
    link->pooled_time += now - began;
    link->pooled_bytes += request->bytes;
    if (link->samples > 0 && link->pooled_bytes < POOL_BYTES &&
        GREATER(link->pooled_time, link->pooled_bytes * link->byte_time) <
            POOL_TIME)
        return;
    sample_byte_time(link, link->pooled_time / link->pooled_bytes,
                     round_trip > link->round_trip + QUEUED);
    link->pooled_time = link->pooled_bytes = 0;
    /* An ASCII scene may be too small for the budget to time, so it could
     * never leave that look. A link that proves fast gets at least lines. */
    if (link->samples > 2 && !is_slow(link->byte_time))
        link->budget.look = LESSER(link->budget.look, AFFORDS_LINES);
}

/* Returns how long after the last answered request this one was sent. */
static nanos
sent_apart(const struct link *link, int64_t number)
{
    return link->answered > 0 ? request_at(link, number)->sent -
                                    request_at(link, link->answered - 1)->sent
                              : 0;
}

/* Returns how long ago the first unanswered frame was due, less the time that
 * its bytes take. If we are late ourselves, that frame may not have been
 * sent. */
static nanos
delay_so_far(const struct link *link, nanos now)
{
    int64_t number = link->answered;
    nanos due = number > 0 ? request_at(link, number - 1)->next_due : NEVER;

    if (number < link->asked)
        due = LESSER(due, request_at(link, number)->sent);
    if (due == NEVER)
        return 0;
    return now - due - transit(link, LESSER(number, link->asked - 1));
}

/* A large frame's transit time is only an estimate, so 50% more is allowed. */
static nanos
lateness(const struct link *link, nanos now)
{
    int64_t number = LESSER(link->answered, link->asked - 1);

    if (link->delay_samples == 0)
        return 0;
    return delay_so_far(link, now) - link->usual_delay -
           (transit(link, number) + transit(link, link->answered - 1)) / 2;
}

static void
sample_delay(struct link *link, nanos delay)
{
    link->delays[link->delay_samples++ % LINK_DELAYS] = delay;

    size_t count = (size_t)LESSER(link->delay_samples, LINK_DELAYS);

    link->usual_delay = ranked_time(link->delays, count, (count - 1) / 2);
}

/* Returns the stamp of the frame that the player would see but for a freeze. */
static nanos
stamp_due(const struct link *link, nanos now)
{
    int64_t number = link->asked - 1;

    while (number > link->answered &&
           request_at(link, number)->sent + link->usual_delay > now)
        number--;
    return request_at(link, number)->stamp;
}

/* Only the first reply after a stall is sampled, so that one stall does not
 * become the usual delay. */
static void
watch_for_freeze(struct link *link, int64_t number, nanos now)
{
    if (lateness(link, now) > LONG_FROZEN)
        link->freeze_ended = stamp_due(link, now);
    if (2 * (now - link->last_reply) >= sent_apart(link, number))
        sample_delay(link, delay_so_far(link, now));
}

bool
link_reply(struct link *link, struct request_cell cell, nanos earliest,
           nanos now)
{
    for (int64_t number = link->answered; number < link->asked; number++) {
        const struct request *request = request_at(link, number);

        if (request->col != cell.col || request->row != cell.row)
            continue;
        /* If the time of arrival is unsure, assume the usual round trip. */
        now = CLAMP(request->sent + link->round_trip,
                    GREATER(earliest, link->last_reply), now);
        /* `heard` advances by the lesser gap: between requests, or replies. */
        link->heard += LESSER(sent_apart(link, number), now - link->last_reply);
        watch_for_freeze(link, number, now);
        measure(link, request, now);
        while (link->answered <= number)
            link->requests[link->answered++ % LINK_HISTORY].shown = now;
        link->answers = link->has_answered = true;
        link->last_reply = now;
        return true;
    }
    return false;
}

void
link_take_press(struct link *link, nanos now)
{
    notice_muteness(link, now);
    if (!link->answers && now - link->mute_since > MUTE_FOR_GOOD)
        link->has_answered = false;
}

void
link_rest(struct link *link)
{
    if (link->asked > 0)
        link->requests[(link->asked - 1) % LINK_HISTORY].next_due = NEVER;
}

void
link_forget(struct link *link, nanos now)
{
    link_rest(link);
    link->answered = link->asked;
    link->last_reply = now;
}

nanos
link_seen(const struct link *link, nanos now, nanos lag)
{
    int64_t oldest = GREATER(link->asked - LINK_HISTORY, 0);
    int64_t number = is_mute(link, now) ? link->asked : link->answered;

    while (--number >= oldest)
        if (request_at(link, number)->shown <= now - lag)
            return request_at(link, number)->stamp;
    return 0;
}

nanos
link_overdue(const struct link *link, nanos now)
{
    if (!link->has_answered || link->answered == link->asked)
        return 0;

    nanos on_the_wire = link->samples > 0 ? transit(link, link->answered)
                                          : slowest_transit(link);

    return GREATER(now - waiting_since(link) - on_the_wire, 0);
}

struct freeze
link_freeze(const struct link *link, nanos now)
{
    return (struct freeze){link->has_answered && lateness(link, now) > FROZEN,
                           link->freeze_ended};
}

nanos
link_free_at(const struct link *link)
{
    if (!link->answers || link->answered == link->asked)
        return 0;

    /* Starting when the last answered frame left the link, add the time that
     * each unanswered frame takes to cross it. */
    nanos free_at = link->last_reply - link->round_trip;

    for (int64_t i = link->answered; i < link->asked; i++)
        free_at =
            GREATER(free_at, request_at(link, i)->sent) + transit(link, i);

    /* A lost reply must not stop the picture: try again now and then. */
    nanos retry = GREATER(waiting_since(link) + slowest_transit(link),
                          request_at(link, link->asked - 1)->sent) +
                  SECONDS(1);
    bool overfull = owed_bytes(link) * link->byte_time >
                    link->round_trip + QUEUED + transit(link, link->answered);

    if (link->samples == 0 || overfull || doubts_round_trip(link))
        return retry;
    return LESSER(free_at - SLACK, retry);
}

bool
link_reply_due(const struct link *link, nanos now)
{
    return link->answered < link->asked && !is_mute(link, now);
}

nanos
link_patience(const struct link *link)
{
    nanos byte_time = link->samples > 0
                          ? LESSER(2 * link->byte_time, SLOWEST_BYTE_TIME)
                          : SLOWEST_BYTE_TIME;

    return LESSER(SECONDS(1) + 2 * link->round_trip +
                      owed_bytes(link) * byte_time,
                  SECONDS(20));
}
