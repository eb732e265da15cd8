/* Films the README's animation: a match, played on the made-up clock. */
#include "demo/film.h"
#include "demo/raster.h"
#include "formats/match_code.h"
#include "support/sitting.h"
#include "support/support.h"

#define COLS 110
#define ROWS 32
/* Every other frame of the game's. */
#define SHOTS_PER_SECOND 30
/* The room, the temple with its gong, and the lake. */
#define LAYOUT "B005F0G"

/* A perfect pot, of which one arrow from each round is filmed. */
static const struct arrow_plan {
    enum call call;
    int before_ms; /* the charge */
    int after_ms;  /* the release; 0 off camera */
} plans[ARROWS] = {
    [0] = {CALL_MOUTH, 400, 2300},
    [5] = {CALL_EAR, 200, 2900},
    [11] = {CALL_MOUTH, 200, 4500},
};

static struct {
    bool rolling;
    int shots;
    nanos origin; /* when the film would have begun, had there been no cuts */
    uint32_t pixels[ROWS * CELL_HEIGHT * COLS * CELL_WIDTH];
} camera;

static nanos
shot_time(int shot)
{
    return SECONDS(shot) / SHOTS_PER_SECOND;
}

/* A GIF counts in hundredths, so the delays differ to keep true time. */
static int
shot_hundredths(int shot)
{
    return 100 * (shot + 1) / SHOTS_PER_SECOND - 100 * shot / SHOTS_PER_SECOND;
}

/* Shoots the picture that has stood until now, and looks at the new one. */
static void
film_frame(void)
{
    if (!camera.rolling)
        return;
    while (camera.origin + shot_time(camera.shots) < ui.clock.now)
        film_add(camera.pixels, shot_hundredths(camera.shots++));
    raster_draw(&ui.canvas.grid, camera.pixels);
}

static void
roll(bool rolling)
{
    film_frame();
    camera.origin = ui.clock.now - shot_time(camera.shots);
    camera.rolling = rolling;
    film_frame();
}

static void
play_arrow(struct match *match, const struct arrow_plan *plan)
{
    const struct field *field = match_field(match);
    struct attempt attempt = attempt_for(field, &match->rules->meter,
                                         plan->call, call_goal(plan->call));

    REQUIRE(field_period(field) == 0, "the layout must have nothing moving");
    if (plan->call == CALL_EAR)
        sitting_press(KEY_CODE_TAB);
    sitting_aim(attempt.launch.angle_tenths);
    roll(plan->after_ms > 0);
    sitting_wait(MILLISECONDS(plan->before_ms));
    sitting_charge(attempt.launch);
    sitting_release();
    sitting_wait(MILLISECONDS(plan->after_ms));
    roll(false);
    sitting_wait(SECONDS(8));
    match_play(match, attempt);
}

int
main(int argc, char **argv)
{
    struct display display = PAINTED;
    struct layout_name layout;
    struct fault fault;
    struct match match;

    REQUIRE(argc == 1 + FONTS, "usage: demo FONT BOLD-FONT CHINESE-FONT >GIF");
    REQUIRE(match_code_parse(LAYOUT, &layout, &fault), "%s", fault.text);
    raster_open_fonts(argv + 1);
    film_begin(STDOUT_FILENO, COLS * CELL_WIDTH, ROWS * CELL_HEIGHT);
    fixtures_begin();
    unsetenv("LANGUAGE");
    unsetenv("LC_MESSAGES");

    display.cols = COLS;
    display.rows = ROWS;
    display.sextants = display.key_up = true;
    sitting_on_frame = film_frame;
    sitting_start(display, sentence("match --seed %s", LAYOUT).text);
    sitting_wait(SECONDS(8));
    match_begin(&match, layout.rules, layout.seed, 1);
    for (int arrow = 0; arrow < ARROWS; arrow++)
        play_arrow(&match, &plans[arrow]);
    /* The card is the proof that the game went as planned. */
    REQUIRE(strstr(sitting_text(), "12/12") != NULL, "no perfect pot:\n%s",
            sitting_text());
    sitting_end();
    fixtures_end();
    film_end();
    return EXIT_SUCCESS;
}
