/* Screens driven by events and a made-up clock, with no terminal. */
#include "base/date.h"
#include "screens/pitch.h"
#include "screens/screens.h"
#include "support/support.h"
#include "term/charset.h"

#define PLAIN ((struct display){80, 24, 256, true, true, false})

static struct session session;
static struct pitch pitch;

static void
begin(struct display display)
{
    session_close(&session);
    ck_assert(charset_choose_locale());
    session = (struct session){.home = fresh_home(),
                               .shared_path = "",
                               .now = SECONDS(1),
                               .moment = (int64_t)SOME_DAY * SECONDS_PER_DAY};
    session_fit(&session, &display);
}

static void
begin_pitch(void)
{
    begin(PLAIN);
    pitch_init(&pitch, &session, &classic_meter);
    pitch.stage.field.pot.x = 1000;
}

static int
point(enum event_type type, int col, int row)
{
    pitch_handle(&pitch, &(struct event){.type = type, .col = col, .row = row});
    return pitch.hands[0].angle_tenths;
}

static int
press(int key)
{
    pitch_handle(
        &pitch,
        &(struct event){.type = EVENT_KEY, .key = key, .seen = session.now});
    return pitch.hands[0].angle_tenths;
}

START_TEST(keys_refine_the_pointer_and_a_still_click_keeps_them)
{
    begin_pitch();
    ck_assert_int_eq(press(KEY_CODE_UP), 460);
    ck_assert_int_eq(point(EVENT_PRESS, 50, 3), 460);
    point(EVENT_CANCEL, 0, 0);
    ck_assert_int_eq(point(EVENT_POINT, 29, 7), 442);
    ck_assert_int_eq(press('h'), 443);
    ck_assert_int_eq(press('j'), 433);
    ck_assert_int_eq(point(EVENT_PRESS, 29, 7), 433);
    ck_assert_int_eq(point(EVENT_DRAG, 30, 8), 433);
    ck_assert_int_eq(point(EVENT_DRAG, 29, 9), 366);
    ck_assert_int_eq(point(EVENT_DRAG, 29, 8), 406);
    ck_assert_int_eq(point(EVENT_DRAG, -9000, 0), 900);
    ck_assert_int_eq(press('k'), 900);
}
END_TEST

START_TEST(the_pointer_cannot_turn_a_throw_after_its_second_tap)
{
    begin_pitch();
    press(' ');
    session.now += MILLISECONDS(500);
    press(' ');
    point(EVENT_POINT, 70, 14);
    session.now += MILLISECONDS(200);
    ck_assert_int_eq(pitch_advance(&pitch, session.now), PITCH_LAUNCHED);
    ck_assert_int_eq(pitch.attempt.launch.angle_tenths, 450);
    ck_assert_int_eq(pitch.attempt.launch.power_hundredths, 900);
}
END_TEST

START_TEST(any_way_of_slicing_time_gives_the_same_flight)
{
    struct rng rng = {8};

    begin_pitch();
    for (int i = 0; i < 200; i++) {
        int angle = rng_between(&rng, 200, 700),
            longest = 1 << rng_between(&rng, 1, 11);
        struct launch launch = {angle, 30 * rng_between(&rng, 36, 50)};
        struct flight whole = flight_throw(launch, &pitch.stage.field);

        pitch_script(&pitch, (struct attempt){.launch = launch});
        do
            session.now += MILLISECONDS(rng_between(&rng, 0, longest));
        while (pitch_advance(&pitch, 0) != PITCH_LANDED);
        HOLDS(pitch.flight.steps == whole.steps &&
                  pitch.flight.fate == whole.fate &&
                  pitch.flight.end.x == whole.end.x &&
                  pitch.flight.end.y == whole.end.y,
              "flight %d", i);
    }
}
END_TEST

static struct event
any_event(struct rng *rng)
{
    static const int keys[] = {'\r', '\r', '\r', ' ', ' ', '\t', 'p',
                               '?',  'j',  'j',  'k', 'h', 0x1b, U'壶'};
    struct event event = {.type = EVENT_KEY, .seen = session.now};

    if (rng_between(rng, 0, 1)) {
        event.key = rng_between(rng, 0, 150)
                        ? keys[rng_between(rng, 0, COUNT(keys) - 1)]
                        : 'm';
        event.text = event.key >= ' ' ? (uint32_t)event.key : 0;
        return event;
    }
    event.type = (enum event_type)rng_between(rng, EVENT_POINT, EVENT_CANCEL);
    event.col = rng_between(rng, -3, session.canvas.grid.cols + 3);
    event.row = rng_between(rng, -3, session.canvas.grid.rows + 3);
    return event;
}

static void
expect_showable(const struct display *display)
{
    const struct grid *grid = &session.canvas.grid;

    for (int i = 0; i < grid->cols * grid->rows; i++) {
        struct cell cell = grid->cells[i];
        bool covered = cell.glyph == GLYPH_COVERED && i % grid->cols > 0 &&
                       grid->cells[i - 1].glyph > 0x2e80;

        HOLDS(covered || (cell.glyph >= ' ' &&
                          (display->unicode || cell.glyph < 0x7f)),
              "glyph %x", cell.glyph);
        HOLDS(cell.fg < GREATER(display->colours, 1) &&
                  cell.bg < GREATER(display->colours, 1),
              "colour");
    }
}

START_TEST(random_play_draws_only_what_the_terminal_can_show)
{
    struct rng rng = {9};

    for (int form = 0; form < 12; form++) {
        struct display display = {
            80, 24, (int[]){0, 8, 256}[form % 3], form / 3 % 2, true, false};

        begin(display);
        if (form < 6)
            menu_open(&session);
        else
            login_open(&session, contest_daily);
        for (int i = 0; i < 1200; i++) {
            struct event event = any_event(&rng);

            if (i % 40 == 0) {
                display.cols = rng_between(&rng, 30, 120);
                display.rows = rng_between(&rng, 9, 40);
                session_fit(&session, &display);
            }
            session_handle(&session, &event);
            session_pass_time(&session,
                              MILLISECONDS(rng_between(&rng, 0, 600)));
            session_advance(&session, session.now);
            session_draw(&session);
            expect_showable(&display);
        }
    }
}
END_TEST

START_TEST(the_game_sleeps_when_nothing_moves_and_in_a_pause)
{
    struct record record = {.rival = RIVAL_MASTER};

    for (int screen = 0; screen < 4; screen++) {
        begin(PLAIN);
        if (screen == 0)
            menu_open(&session);
        else if (screen == 1)
            scores_open(&session);
        else if (screen == 2)
            classic_open(&session, MOVING_POT);
        else
            contest_start(&session, &record);
        session_fit(&session, &PLAIN);
        ck_assert_int_eq(session_deadline(&session), NEVER);
    }
    session_handle(&session,
                   &(struct event){.type = EVENT_PRESS, .col = 30, .row = 8});
    session_pass_time(&session, MILLISECONDS(500));
    session_handle(&session,
                   &(struct event){.type = EVENT_RELEASE, .seen = session.now});

    nanos due = session_deadline(&session);

    ck_assert_int_eq(due, step_time(session.now, 1));
    session_handle(&session, &(struct event){.type = EVENT_KEY, .key = '?'});
    ck_assert_int_eq(session_deadline(&session), NEVER);
    session_pass_time(&session, SECONDS(60));
    session_handle(&session, &(struct event){.type = EVENT_KEY, .key = 'x'});
    ck_assert_int_lt(session.now, due);
}
END_TEST

SUITE(session, keys_refine_the_pointer_and_a_still_click_keeps_them,
      the_pointer_cannot_turn_a_throw_after_its_second_tap,
      any_way_of_slicing_time_gives_the_same_flight,
      random_play_draws_only_what_the_terminal_can_show,
      the_game_sleeps_when_nothing_moves_and_in_a_pause)
