#include "term/link.h"
#include "rules/rng.h"
#include "support/support.h"

#define MOST_REPLIES 8192
#define SLOW 9600
#define FAST 100000000

/* A link in simulated time, offered a frame 60 times a second. */
struct rig {
    struct link link;
    struct rng rng;
    nanos now, wire_free_at;
    int baud, round_trip_ms, jitter_ms, lose_one_in;
    struct {
        nanos due;
        struct request_cell cell;
    } replies[MOST_REPLIES];
    int sent, received;
    int frames;
    nanos worst_trail;
};

static struct rig rig;

static void
transmit(int bytes)
{
    struct request_cell cell = link_next_cell(&rig.link, 80, 24);

    if (bytes == 0)
        link_sent_bare_request(&rig.link, cell, rig.now);
    else
        link_sent_frame(&rig.link, cell, (size_t)bytes,
                        (struct stamp){.time = rig.now}, rig.now);
    rig.wire_free_at = GREATER(rig.wire_free_at, rig.now) +
                       SECONDS(10) * GREATER(bytes, 4) / rig.baud;
    rig.worst_trail = GREATER(rig.worst_trail, rig.wire_free_at - rig.now);
    if (rig.lose_one_in && rng_between(&rig.rng, 1, rig.lose_one_in) == 1)
        return;
    rig.replies[rig.sent].cell = cell;
    rig.replies[rig.sent++].due =
        rig.wire_free_at +
        MILLISECONDS(rig.round_trip_ms +
                     rng_between(&rig.rng, 0, rig.jitter_ms));
}

/* Returns the frames a second. `worst_trail` leaves out the link's length. */
static int
run(int seconds)
{
    nanos began = rig.now;
    int64_t drawn = -1;

    rig.frames = 0;
    rig.worst_trail = 0;
    for (; rig.now < began + SECONDS(seconds); rig.now += MILLISECONDS(1)) {
        while (rig.received < rig.sent &&
               rig.replies[rig.received].due <= rig.now)
            link_reply(&rig.link, rig.replies[rig.received++].cell, rig.now,
                       rig.now);
        if (link_wants_bare_request(&rig.link))
            transmit(0);
        if (steps_between(began, rig.now) == drawn ||
            link_free_at(&rig.link) > rig.now)
            continue;
        drawn = steps_between(began, rig.now);

        transmit(120);
        rig.frames++;
    }
    return rig.frames / seconds;
}

/* Greets, draws the scene, and waits until that has been answered. */
static void
begin(int baud, int round_trip_ms, int jitter_ms)
{
    rig = (struct rig){.now = SECONDS(1),
                       .baud = baud,
                       .round_trip_ms = round_trip_ms,
                       .jitter_ms = jitter_ms};
    transmit(0);
    transmit(4000);
    for (; rig.received < rig.sent; rig.received++) {
        rig.now = GREATER(rig.now, rig.replies[rig.received].due);
        link_reply(&rig.link, rig.replies[rig.received].cell, rig.now, rig.now);
    }
}

START_TEST(a_long_fast_link_keeps_every_frame)
{
    for (int round_trip = 0; round_trip <= 400; round_trip += 100) {
        begin(FAST, round_trip, 0);
        ck_assert_int_eq(run(10), 60);
        begin(FAST, round_trip, 80);
        ck_assert_int_eq(run(10), 60);
    }
}
END_TEST

START_TEST(a_slow_link_skips_frames_and_builds_no_queue)
{
    for (int round_trip = 0; round_trip <= 400; round_trip += 50) {
        for (int jitter = 0; jitter <= 30; jitter += 30) {
            begin(SLOW, round_trip, jitter);
            ck_assert_int_ge(run(20), 6);
            ck_assert_int_lt(rig.worst_trail, MILLISECONDS(275));
        }
    }
}
END_TEST

START_TEST(the_pace_follows_a_link_that_changes)
{
    begin(FAST, 50, 0);
    run(2);
    rig.baud = SLOW;
    run(5);
    ck_assert_int_ge(run(5), 6);
    ck_assert_int_lt(rig.worst_trail, MILLISECONDS(275));
    rig.baud = FAST;
    run(2);
    ck_assert_int_eq(run(5), 60);
    rig.round_trip_ms = 400;
    run(3);
    ck_assert_int_eq(run(5), 60);
}
END_TEST

START_TEST(lost_replies_do_not_stop_the_picture)
{
    begin(FAST, 50, 0);
    rig.lose_one_in = 10;
    ck_assert_int_ge(run(10), 55);
    begin(SLOW, 50, 0);
    rig.lose_one_in = 1;
    run(12);
    ck_assert_int_eq(run(1), 60);
}
END_TEST

START_TEST(the_frame_seen_is_the_last_answered_whatever_was_lost)
{
    struct link link = {0};
    struct request_cell cells[10];

    for (int i = 0; i < COUNT(cells); i++) {
        cells[i] = link_next_cell(&link, 40, 12);
        link_sent_frame(&link, cells[i], 100, (struct stamp){.time = 500 + i},
                        MILLISECONDS(10 * i));
    }
    ck_assert_int_eq(link_seen(&link, MILLISECONDS(100), 0), 509);
    link_reply(&link, cells[2], MILLISECONDS(100), MILLISECONDS(100));
    ck_assert_int_eq(link_seen(&link, MILLISECONDS(100), 0), 502);
    link_reply(&link, cells[6], MILLISECONDS(140), MILLISECONDS(140));
    link_reply(&link, cells[3], MILLISECONDS(140), MILLISECONDS(140));
    link_reply(&link, (struct request_cell){70, 20}, MILLISECONDS(140),
               MILLISECONDS(140));
    ck_assert_int_eq(link_seen(&link, SECONDS(3), 0), 506);
    ck_assert_int_eq(link_seen(&link, MILLISECONDS(169), MILLISECONDS(30)),
                     502);
    ck_assert_int_eq(link_seen(&link, MILLISECONDS(170), MILLISECONDS(30)),
                     506);
}
END_TEST

START_TEST(replies_read_a_step_late_do_not_slow_a_fast_link)
{
    begin(FAST, 5, 0);
    for (int i = 0; i < 20; i++) {
        nanos slept_at = rig.now;

        transmit(120);
        rig.now += MILLISECONDS(17);
        link_reply(&rig.link, rig.replies[rig.received++].cell, slept_at,
                   rig.now);
    }
    ck_assert(!link_is_slow(&rig.link));
}
END_TEST

START_TEST(tiny_frames_do_not_make_a_slow_link_seem_fast)
{
    struct link link = {0};
    nanos now = 0;

    /* The greeting's reply is a little late, which hides a few bytes' time. */
    for (int i = 0; i < 3 * LINK_SAMPLES; i++) {
        struct request_cell cell = link_next_cell(&link, 80, 24);
        int bytes = i == 0 ? 0 : i == 1 ? 4000 : 5;

        link_sent_frame(&link, cell, (size_t)bytes, (struct stamp){.time = now},
                        now);
        now += MILLISECONDS(i == 0 ? 56 : 50) + SECONDS(10) * bytes / SLOW;
        link_reply(&link, cell, now, now);
    }
    ck_assert(link_is_slow(&link));
    ck_assert(link.ascii_only);
}
END_TEST

SUITE(link, tiny_frames_do_not_make_a_slow_link_seem_fast,
      replies_read_a_step_late_do_not_slow_a_fast_link,
      a_long_fast_link_keeps_every_frame,
      a_slow_link_skips_frames_and_builds_no_queue,
      the_pace_follows_a_link_that_changes,
      lost_replies_do_not_stop_the_picture,
      the_frame_seen_is_the_last_answered_whatever_was_lost)
