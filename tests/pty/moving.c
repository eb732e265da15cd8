/* The world that the player saw is the world that they throw into. */
#include "pty/pty.h"
#include "rules/rules2.h"

/* With the ring a quarter turn behind the pot, no two steps look alike. */
#define SWINGING                                                               \
    "arrows 1\nseal hits 1\nseal hits 1\nseal hits 1\nvenue courtyard\n"       \
    "period 1.5\npot x 1100 swing 200\nring x 1200 y 600 swing 250 phase 25\n"
#define ANGLE 450
/* The part of the screen that holds those two, and no words. */
#define FIRST_ROW 4
#define FIRST_COL 38
#define VIEW_ROWS 16
#define VIEW_COLS 42

struct view {
    uint32_t glyphs[VIEW_ROWS][VIEW_COLS];
};

struct player {
    struct attempt plan;
    struct view at_press, at_release;
    bool holding;
};

static struct view
view_of(struct terminal *terminal)
{
    struct view view;
    VTermScreenCell cell;

    for (int row = 0; row < VIEW_ROWS; row++) {
        for (int col = 0; col < VIEW_COLS; col++) {
            vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm),
                                  (VTermPos){FIRST_ROW + row, FIRST_COL + col},
                                  &cell);
            view.glyphs[row][col] = cell.chars[0] != 0 ? cell.chars[0] : ' ';
        }
    }
    return view;
}

static bool
sees(struct terminal *terminal, const struct view *view)
{
    struct view now = view_of(terminal);

    return memcmp(&now, view, sizeof now) == 0;
}

/* Its press and its release are both at steps that untimed play can show. */
static struct attempt
plan_hit(const struct field *field)
{
    const struct meter *meter = &rules2.meter;

    for (int pressed = NUDGE_STEPS; pressed < field_period(field);
         pressed += NUDGE_STEPS) {
        for (int held = 40; held < meter_last_step(meter);
             held += NUDGE_STEPS) {
            struct attempt attempt = {
                .launch = {ANGLE, meter_power(meter, held)},
                .step = field_at(field, pressed + held).step};

            if (attempt.step > 0 &&
                attempt_throw(&attempt, field).fate == FATE_POT)
                return attempt;
        }
    }
    give_up("no throw hits the swinging pot");
}

static struct view
view_at_step(const char *path, int step)
{
    struct terminal *terminal =
        touhu_start(PLAIN, sentence("trial %s --untimed", path).text);

    for (; step > 0; step -= NUDGE_STEPS)
        terminal_send(terminal, ">");
    catch_up(terminal);

    struct view view = view_of(terminal);

    quit(terminal);
    return view;
}

/*
 * Each key follows the reply to the frame that called for it, however late that
 * is. If a busy machine skips the frame, it waits for the next swing.
 */
static void
play_by_sight(struct terminal *terminal, void *context)
{
    struct player *player = context;
    int power = terminal_reading(terminal, "Power"),
        wanted = player->plan.launch.power_hundredths;

    if (terminal_shows(terminal, "cancels")) {
        if (!player->holding || power < wanted)
            return;
        terminal_send(terminal,
                      power == wanted && sees(terminal, &player->at_release)
                          ? SPACE_UP
                          : RIGHT_CLICK SPACE_UP);
        player->holding = false;
    } else if (sees(terminal, &player->at_press)) {
        /* Still holding, with no meter: that press was dropped in a stall. */
        terminal_send(terminal, player->holding ? RIGHT_CLICK SPACE_UP
                                                : UP DOWN SPACE_DOWN);
        player->holding = !player->holding;
    } else if (terminal->requests % STEPS_PER_SECOND == 0 && !player->holding) {
        terminal_send(terminal, UP DOWN); /* or the game would go to sleep */
    }
}

START_TEST(the_same_sights_hit_a_swinging_pot_at_any_round_trip)
{
    struct trial trial;
    struct path path = write_trial(SWINGING, &trial);
    const struct field *field = &trial.scene.field;
    struct player player = {.plan = plan_hit(field)};

    fresh_home();
    setenv("NO_COLOR", "1", 1); /* lines look the same on any link */
    player.at_press = view_at_step(
        path.text,
        attempt_field_at_press(&player.plan, field, &rules2.meter).step);
    player.at_release = view_at_step(path.text, player.plan.step);
    for (int round_trip = 0; round_trip <= 400; round_trip += 400) {
        fresh_home();

        struct terminal *terminal =
            touhu_start((struct setup){.round_trip = MILLISECONDS(round_trip),
                                       .key_up = true},
                        sentence("trial %s", path.text).text);

        aim_at(terminal, ANGLE);
        player.holding = false;
        terminal->context = &player;
        terminal->on_frame = play_by_sight;
        terminal_wait_for(terminal, "All three seals!");
        terminal->on_frame = NULL;
        quit(terminal);

        struct seat seat = kept_try(0, &trial).seat[0];
        struct attempt thrown = seat.attempt[seat.attempts - 1];

        ck_assert_int_eq(thrown.launch.angle_tenths, ANGLE);
        ck_assert_int_eq(thrown.launch.power_hundredths,
                         player.plan.launch.power_hundredths);
        ck_assert_int_eq(thrown.step, player.plan.step);
    }
}
END_TEST

SUITE(moving, the_same_sights_hit_a_swinging_pot_at_any_round_trip)
