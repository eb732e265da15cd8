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
    ck_assert_int_eq(link.budget.look, AFFORDS_ASCII);
}
END_TEST

/* A link of 50 ms that owes the reply to a frame of 96 bytes, sent at 1 s. */
static struct link
owing_link(void)
{
    struct link link = {0};

    for (int i = 0; i <= 10; i++) {
        struct request_cell cell = link_next_cell(&link, 80, 24);
        nanos now = MILLISECONDS(100 * i);

        link_sent_frame(&link, cell, 96,
                        (struct stamp){now, .next_within = MILLISECONDS(100)},
                        now);
        if (i < 10)
            link_reply(&link, cell, now + MILLISECONDS(50),
                       now + MILLISECONDS(50));
    }
    return link;
}

START_TEST(a_late_reply_is_overdue_then_a_freeze_and_at_last_given_up)
{
    const nanos due = MILLISECONDS(1050),
                mute = due + 96 * (SECONDS(1) / 960) + SECONDS(8);
    struct link link = owing_link();

    ck_assert(link_overdue(&link, due - 1) == 0 &&
              link_overdue(&link, due + 7) == 7);
    ck_assert(!link_freeze(&link, due + MILLISECONDS(50)).is_on &&
              link_freeze(&link, due + MILLISECONDS(50) + 1).is_on);
    ck_assert(link_reply_due(&link, mute) && !link_reply_due(&link, mute + 1));
    ck_assert_int_eq(link_patience(&link), MILLISECONDS(1100));
    ck_assert_int_eq(link_free_at(&link), MILLISECONDS(990));
    link_take_press(&link, due + SECONDS(30));
    ck_assert_int_eq(link_overdue(&link, due + 7), 7);
    link_take_press(&link, due + SECONDS(30) + 1);
    ck_assert(link_overdue(&link, due + 7) == 0 &&
              !link_freeze(&link, mute).is_on && link_free_at(&link) == 0);
}
END_TEST

START_TEST(only_a_freeze_of_over_a_tenth_of_a_second_is_remembered)
{
    for (int over = 0; over <= 1; over++) {
        struct link link = owing_link();
        nanos now = MILLISECONDS(1150) + over, heard = link.heard;

        ck_assert(link_reply(&link, (struct request_cell){10, 1}, now, now));
        ck_assert_int_eq(link_freeze(&link, now).ended, over ? SECONDS(1) : 0);
        ck_assert_int_eq(link.heard - heard, MILLISECONDS(100));
        ck_assert(link_freeze(&link, SECONDS(2)).is_on);
        link_rest(&link);
        ck_assert(!link_freeze(&link, SECONDS(2)).is_on);
    }
}
END_TEST

START_TEST(forgotten_replies_are_not_waited_for)
{
    struct link link = owing_link();

    link_forget(&link, SECONDS(5));
    ck_assert(!link_reply_due(&link, SECONDS(6)) &&
              !link_freeze(&link, SECONDS(6)).is_on &&
              link_overdue(&link, SECONDS(6)) == 0);
    link = (struct link){0};
    link_sent_frame(&link, (struct request_cell){0, 1}, 96, (struct stamp){0},
                    0);
    ck_assert_int_eq(link_patience(&link) / MILLISECONDS(1), 1099);
    link_sent_frame(&link, (struct request_cell){1, 1}, 96000,
                    (struct stamp){0}, 0);
    ck_assert_int_eq(link_patience(&link), SECONDS(20));
}
END_TEST

START_TEST(requests_go_round_the_cells_below_the_top_row)
{
    static const int cases[][5] = {
        /* The requests so far, the window, and the cell. */ {31, 80, 24, 31,
                                                              1},
        {32, 80, 24, 0, 2},
        {255, 80, 24, 31, 8},
        {256, 80, 24, 0, 1},
        {19, 10, 3, 9, 2},
        {20, 10, 3, 0, 1},
        {5, 0, 0, 0, 1}};

    for (int i = 0; i < COUNT(cases); i++) {
        struct request_cell cell = link_next_cell(
            &(struct link){.asked = cases[i][0]}, cases[i][1], cases[i][2]);

        HOLDS(cell.col == cases[i][3] && cell.row == cases[i][4], "case %d", i);
    }
}
END_TEST

SUITE(link, tiny_frames_do_not_make_a_slow_link_seem_fast,
      replies_read_a_step_late_do_not_slow_a_fast_link,
      a_long_fast_link_keeps_every_frame,
      a_slow_link_skips_frames_and_builds_no_queue,
      the_pace_follows_a_link_that_changes,
      lost_replies_do_not_stop_the_picture,
      the_frame_seen_is_the_last_answered_whatever_was_lost,
      a_late_reply_is_overdue_then_a_freeze_and_at_last_given_up,
      only_a_freeze_of_over_a_tenth_of_a_second_is_remembered,
      forgotten_replies_are_not_waited_for,
      requests_go_round_the_cells_below_the_top_row)
