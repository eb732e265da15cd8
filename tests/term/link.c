#include "term/link.h"
#include "game/rng.h"
#include "support/support.h"

#define MOST_REPLIES 8192
#define SLOW 9600
#define FAST 100000000

/* A link in simulated time, offered a frame 60 times a second. */
struct trial {
    struct link link;
    struct rng rng;
    nanos now, wire_free_at;
    int baud, round_trip_ms, jitter_ms, lose_one_in;
    struct {
        nanos due;
        struct spot spot;
    } replies[MOST_REPLIES];
    int sent, received;
    int frames;
    nanos worst_trail;
};

static struct trial trial;

static void
transmit(int bytes)
{
    struct spot spot = link_next_spot(&trial.link, 80, 24);

    if (bytes == 0)
        link_sent_bare_request(&trial.link, spot, trial.now);
    else
        link_sent_frame(&trial.link, spot, (size_t)bytes, trial.now, trial.now);
    trial.wire_free_at = GREATER(trial.wire_free_at, trial.now) +
                         SECONDS(10) * GREATER(bytes, 4) / trial.baud;
    trial.worst_trail =
        GREATER(trial.worst_trail, trial.wire_free_at - trial.now);
    if (trial.lose_one_in && rng_between(&trial.rng, 1, trial.lose_one_in) == 1)
        return;
    trial.replies[trial.sent].spot = spot;
    trial.replies[trial.sent++].due =
        trial.wire_free_at +
        MILLISECONDS(trial.round_trip_ms +
                     rng_between(&trial.rng, 0, trial.jitter_ms));
}

/* Returns the frames a second. `worst_trail` leaves out the link's length. */
static int
run(int seconds)
{
    nanos began = trial.now;
    int64_t drawn = -1;

    trial.frames = 0;
    trial.worst_trail = 0;
    for (; trial.now < began + SECONDS(seconds); trial.now += MILLISECONDS(1)) {
        while (trial.received < trial.sent &&
               trial.replies[trial.received].due <= trial.now)
            link_reply(&trial.link, trial.replies[trial.received++].spot,
                       trial.now, trial.now);
        if (link_wants_bare_request(&trial.link))
            transmit(0);
        if (steps_between(began, trial.now) == drawn ||
            link_free_at(&trial.link) > trial.now)
            continue;
        drawn = steps_between(began, trial.now);

        transmit(120);
        trial.frames++;
    }
    return trial.frames / seconds;
}

/* Greets, draws the scene, and waits until that has been answered. */
static void
begin(int baud, int round_trip_ms, int jitter_ms)
{
    trial = (struct trial){.now = SECONDS(1),
                           .baud = baud,
                           .round_trip_ms = round_trip_ms,
                           .jitter_ms = jitter_ms};
    transmit(0);
    transmit(4000);
    for (; trial.received < trial.sent; trial.received++) {
        trial.now = GREATER(trial.now, trial.replies[trial.received].due);
        link_reply(&trial.link, trial.replies[trial.received].spot, trial.now,
                   trial.now);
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
            ck_assert_int_lt(trial.worst_trail, MILLISECONDS(275));
        }
    }
}
END_TEST

START_TEST(the_pace_follows_a_link_that_changes)
{
    begin(FAST, 50, 0);
    run(2);
    trial.baud = SLOW;
    run(5);
    ck_assert_int_ge(run(5), 6);
    ck_assert_int_lt(trial.worst_trail, MILLISECONDS(275));
    trial.baud = FAST;
    run(2);
    ck_assert_int_eq(run(5), 60);
    trial.round_trip_ms = 400;
    run(3);
    ck_assert_int_eq(run(5), 60);
}
END_TEST

START_TEST(lost_replies_do_not_stop_the_picture)
{
    begin(FAST, 50, 0);
    trial.lose_one_in = 10;
    ck_assert_int_ge(run(10), 55);
    begin(SLOW, 50, 0);
    trial.lose_one_in = 1;
    run(12);
    ck_assert_int_eq(run(1), 60);
}
END_TEST

START_TEST(the_frame_seen_is_the_last_answered_whatever_was_lost)
{
    struct link link = {0};
    struct spot spots[10];

    for (int i = 0; i < COUNT(spots); i++) {
        spots[i] = link_next_spot(&link, 40, 12);
        link_sent_frame(&link, spots[i], 100, 500 + i, MILLISECONDS(10 * i));
    }
    ck_assert_int_eq(link_seen(&link, MILLISECONDS(100), 0), 509);
    link_reply(&link, spots[2], MILLISECONDS(100), MILLISECONDS(100));
    ck_assert_int_eq(link_seen(&link, MILLISECONDS(100), 0), 502);
    link_reply(&link, spots[6], MILLISECONDS(140), MILLISECONDS(140));
    link_reply(&link, spots[3], MILLISECONDS(140), MILLISECONDS(140));
    link_reply(&link, (struct spot){70, 20}, MILLISECONDS(140),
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
        nanos slept_at = trial.now;

        transmit(120);
        trial.now += MILLISECONDS(17);
        link_reply(&trial.link, trial.replies[trial.received++].spot, slept_at,
                   trial.now);
    }
    ck_assert(!link_is_slow(&trial.link));
}
END_TEST

START_TEST(tiny_frames_do_not_make_a_slow_link_seem_fast)
{
    struct link link = {0};
    nanos now = 0;

    /* The greeting's reply is a little late, which hides a few bytes' time. */
    for (int i = 0; i < 3 * LINK_SAMPLES; i++) {
        struct spot spot = link_next_spot(&link, 80, 24);
        int bytes = i == 0 ? 0 : i == 1 ? 4000 : 5;

        link_sent_frame(&link, spot, (size_t)bytes, now, now);
        now += MILLISECONDS(i == 0 ? 56 : 50) + SECONDS(10) * bytes / SLOW;
        link_reply(&link, spot, now, now);
    }
    ck_assert(link_is_slow(&link));
    ck_assert(link.narrow);
}
END_TEST

SUITE(link, tiny_frames_do_not_make_a_slow_link_seem_fast,
      replies_read_a_step_late_do_not_slow_a_fast_link,
      a_long_fast_link_keeps_every_frame,
      a_slow_link_skips_frames_and_builds_no_queue,
      the_pace_follows_a_link_that_changes,
      lost_replies_do_not_stop_the_picture,
      the_frame_seen_is_the_last_answered_whatever_was_lost)
