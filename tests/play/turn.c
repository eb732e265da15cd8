#include "play/turn_input.h"
#include "rules/classic.h"
#include "rules/rng.h"
#include "rules/scene.h"
#include "support/support.h"

static struct turn turn;
static nanos now = SECONDS(1);

static void
begin_turn(int seat, const struct field *field, const struct attempt *script)
{
    turn_begin(&turn,
               &(struct turn_plan){seat, .field = field, .script = script},
               now);
}

static void
begin(void)
{
    struct field field = field_with_pot(1000);

    turn_init(&turn, &classic_meter, false, false, now);
    begin_turn(0, &field, NULL);
}

static int
angle_after(struct event event)
{
    struct canvas canvas = {.viewport =
                                viewport_fit(80, 24, (struct framing){0})};

    event.seen = now;
    turn_handle(&turn, &event, &canvas, now);
    return turn_shown(&turn).angle_tenths;
}

static int
point(enum event_type type, int col, int row)
{
    return angle_after((struct event){.type = type, .col = col, .row = row});
}

static int
press(int key)
{
    return angle_after((struct event){.type = EVENT_KEY, .key = key});
}

START_TEST(keys_refine_the_pointer_and_a_still_click_keeps_them)
{
    begin();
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
    begin();
    press(' ');
    now += MILLISECONDS(500);
    press(' ');
    point(EVENT_POINT, 70, 14);
    now += MILLISECONDS(200);
    ck_assert_int_eq(
        turn_advance(&turn, now,
                     &(struct link_status){.seen = now, .heard = now}, false),
        TURN_LAUNCHED);
    ck_assert_int_eq(turn.attempt.launch.angle_tenths, 450);
    ck_assert_int_eq(turn.attempt.launch.power_hundredths, 900);
}
END_TEST

START_TEST(any_way_of_slicing_time_gives_the_same_flight)
{
    struct rng rng = {8};

    begin();
    for (int i = 0; i < 200; i++) {
        int angle = rng_between(&rng, 200, 700),
            longest = 1 << rng_between(&rng, 1, 11);
        struct launch launch = {angle, 30 * rng_between(&rng, 36, 50)};
        struct flight whole = flight_throw(launch, &turn.tableau.field);

        begin_turn(0, &turn.tableau.field, &(struct attempt){.launch = launch});
        do
            now += MILLISECONDS(rng_between(&rng, 0, longest));
        while (turn_advance(&turn, now, &(struct link_status){0}, false) !=
               TURN_LANDED);
        HOLDS(turn.animation.step == whole.steps &&
                  turn_flight(&turn)->fate == whole.fate &&
                  turn_flight(&turn)->end.x == whole.end.x &&
                  turn_flight(&turn)->end.y == whole.end.y,
              "flight %d", i);
    }
}
END_TEST

START_TEST(a_flight_can_be_slowed_paused_and_caught_up)
{
    struct animation *animation = &turn.animation;

    begin();
    animation_launch(animation, (struct launch){450, 1230}, &turn.tableau.field,
                     now);
    animation_set_speed(animation, 25, FULL_SPEED, now += MILLISECONDS(250));
    animation_advance(animation, now += SECONDS(1));
    ck_assert_int_eq(animation->step, 30);
    ck_assert(
        !animation_advance(animation, animation_deadline(animation) - 1) &&
        animation->step == 30);
    ck_assert(!animation_advance(animation, animation_deadline(animation)) &&
              animation->step == 31);

    animation_set_speed(animation, 0, FULL_SPEED, now);
    animation_advance(animation, now += SECONDS(60));
    ck_assert_int_eq(animation->step, 30);
    ck_assert_int_eq(animation_deadline(animation), NEVER);

    animation_set_speed(animation, FULL_SPEED, FULL_SPEED, now);
    animation_seek(animation, 50, now);
    animation_advance(animation, now + MILLISECONDS(100));
    ck_assert_int_eq(animation->step, 56);
    ck_assert_int_eq(
        turn_advance(&turn, now + SECONDS(1), &(struct link_status){0}, false),
        TURN_LANDED);
}
END_TEST

static struct field
swinging_pot(void)
{
    struct scene scene;
    struct fault fault;

    ck_assert(scene_parse("venue hall\npot x 1000 swing 200", &scene, &fault));
    return scene.field;
}

START_TEST(an_untimed_arrow_leaves_at_the_moment_shown_after_a_still_round)
{
    struct field moving = swinging_pot(), still = field_with_pot(1000);

    turn_init(&turn, &classic_meter, true, false, now);
    begin_turn(0, &moving, NULL);
    press('>');
    begin_turn(0, &still, NULL);
    begin_turn(0, &moving, NULL);

    int shown = turn.tableau.field.step;

    press(' ');
    ck_assert_int_eq(turn.animation.phase, PHASE_FLYING);
    ck_assert_int_eq(turn.attempt.step, shown);
}
END_TEST

/* Or a player's band would be for a moment that the other has left. */
START_TEST(each_untimed_player_keeps_their_own_moment)
{
    struct field moving = swinging_pot();

    turn_init(&turn, &classic_meter, true, false, now);
    begin_turn(0, &moving, NULL);
    press('>');

    int own = turn.tableau.field.step;

    begin_turn(1, &moving, NULL);
    press('<');
    begin_turn(0, &moving, NULL);
    ck_assert_int_eq(turn.tableau.field.step, own);
}
END_TEST

START_TEST(the_band_is_for_the_moment_of_the_press_not_the_one_shown)
{
    struct field moving = swinging_pot();
    struct coaching *coaching = &turn.last[0].coaching;

    turn_init(&turn, &classic_meter, false, false, now);
    begin_turn(0, &moving, NULL);
    *coaching = (struct coaching){
        .has_aim = true, .angle_tenths = 450, .goal = goal_of(FATE_POT)};
    for (int step = 0; step < field_period(&moving); step += 30) {
        struct field pressed = field_at(&moving, step);

        turn_renew_band(&turn, step);
        ck_assert_int_gt(coaching->band.steps, 0);
        for (int i = 0; i < coaching->band.steps; i++)
            ck_assert_int_eq(band_flight(&pressed, &turn.meter, 450,
                                         coaching->band.first + i)
                                 .fate,
                             FATE_POT);
    }
}
END_TEST

SUITE(turn, keys_refine_the_pointer_and_a_still_click_keeps_them,
      the_pointer_cannot_turn_a_throw_after_its_second_tap,
      any_way_of_slicing_time_gives_the_same_flight,
      a_flight_can_be_slowed_paused_and_caught_up,
      an_untimed_arrow_leaves_at_the_moment_shown_after_a_still_round,
      each_untimed_player_keeps_their_own_moment,
      the_band_is_for_the_moment_of_the_press_not_the_one_shown)
