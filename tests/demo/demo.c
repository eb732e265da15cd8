/* Plays a match on the simulated clock, and prints the README's clip of it, or
 * a still in one look, as PPM images. */
#include "demo/raster.h"
#include "formats/match_code.h"
#include "support/sitting.h"
#include "support/support.h"

#define CLIP_COLS 120
#define CLIP_ROWS 34
/* The clip has every other frame of the game's. make.sh knows this rate too. */
#define SHOTS_PER_SECOND 30
/* The room, the temple with its gong, and the lake. */
#define LAYOUT "B005F0G"
#define STILL_ARROW 9
#define STILL_FLIGHT MILLISECONDS(430)

/* Every arrow hits, and one from each round is filmed. */
static const struct arrow_plan {
    enum call call;
    int before_ms; /* how long is filmed before the charge */
    int after_ms;  /* how long is filmed after the release; 0 films nothing */
} plans[ARROWS] = {
    [0] = {CALL_PLAIN, 400, 2300},
    [5] = {CALL_FINE, 200, 2900},
    [11] = {CALL_PLAIN, 200, 4500},
};

static const struct {
    const char *name;
    int colours;
    bool unicode;
} looks[] = {{"colour", ALL_COLOURS, true},
             {"ink", 256, true},
             {"lines", 8, true},
             {"mono", 0, true},
             {"ascii", 8, false},
             {"plain", 0, false}};

static struct {
    bool rolling;
    int shots;
    nanos origin; /* when the film would have begun, had there been no cuts */
    uint8_t
        pixels[CLIP_ROWS * CELL_HEIGHT * CLIP_COLS * CELL_WIDTH * PIXEL_BYTES];
} camera;

static void
look_at_screen(void)
{
    raster_draw(&ui.canvas.display, &ui.canvas.grid, camera.pixels);
}

static void
print_shot(void)
{
    int width = ui.canvas.grid.cols * CELL_WIDTH,
        height = ui.canvas.grid.rows * CELL_HEIGHT;

    printf("P6 %d %d 255\n", width, height);
    fwrite(camera.pixels, PIXEL_BYTES, (size_t)width * (size_t)height, stdout);
    camera.shots++;
}

static nanos
time_filmed(void)
{
    return SECONDS(camera.shots) / SHOTS_PER_SECOND;
}

/* Shoots the picture that has stood until now, and looks at the new one. */
static void
film_frame(void)
{
    if (!camera.rolling)
        return;
    while (camera.origin + time_filmed() < ui.clock.now)
        print_shot();
    look_at_screen();
}

static void
roll(bool rolling)
{
    film_frame();
    camera.origin = ui.clock.now - time_filmed();
    camera.rolling = rolling;
    film_frame();
}

static void
start_match(struct display display, struct match *match)
{
    struct layout_name layout;
    struct fault fault;

    REQUIRE(match_code_parse(LAYOUT, &layout, &fault), "%s", fault.text);
    display.sextants = display.wedges = display.unicode;
    display.key_up = display.mouse = true;
    sitting_start(display, sentence("match --seed %s", LAYOUT).text);
    sitting_wait(SECONDS(8));
    match_begin(match, layout.rules, layout.seed, 1);
}

static void
release_arrow(struct match *match, const struct arrow_plan *plan)
{
    const struct field *field = match_field(match);
    struct attempt attempt = attempt_for(field, &match->rules->meter,
                                         plan->call, call_goal(plan->call));

    REQUIRE(field_period(field) == 0, "the layout must have nothing moving");
    if (plan->call == CALL_FINE)
        sitting_press(KEY_CODE_TAB);
    sitting_aim(attempt.launch.angle_tenths);
    roll(plan->after_ms > 0);
    sitting_wait(MILLISECONDS(plan->before_ms));
    sitting_charge(attempt.launch);
    sitting_release();
    match_play(match, attempt);
}

static void
film_clip(void)
{
    struct match match;

    sitting_on_frame = film_frame;
    start_match(
        (struct display){CLIP_COLS, CLIP_ROWS, ALL_COLOURS, .unicode = true},
        &match);
    for (int arrow = 0; arrow < ARROWS; arrow++) {
        release_arrow(&match, &plans[arrow]);
        sitting_wait(MILLISECONDS(plans[arrow].after_ms));
        roll(false);
        sitting_wait(SECONDS(8));
    }
    /* The card is the proof that the game went as planned. */
    REQUIRE(strstr(sitting_text(), "12/12") != NULL, "no perfect pot:\n%s",
            sitting_text());
}

static void
take_still(const char *look)
{
    static const struct arrow_plan unfilmed;
    struct match match;
    int i = 0;

    while (i < COUNT(looks) && strcmp(looks[i].name, look) != 0)
        i++;
    REQUIRE(i < COUNT(looks), "there is no look '%s'", look);
    start_match(
        (struct display){80, 24, looks[i].colours, .unicode = looks[i].unicode},
        &match);
    for (int arrow = 0; arrow <= STILL_ARROW; arrow++) {
        release_arrow(&match, &unfilmed);
        sitting_wait(arrow < STILL_ARROW ? SECONDS(8) : STILL_FLIGHT);
    }
    look_at_screen();
    print_shot();
}

int
main(int argc, char **argv)
{
    REQUIRE(argc == 2 + FONTS,
            "usage: demo clip|LOOK FONT BOLD-FONT CHINESE-FONT >PPM");
    raster_open_fonts(argv + 2);
    fixtures_begin();
    unsetenv("LANGUAGE");
    unsetenv("LC_MESSAGES");
    if (strcmp(argv[1], "clip") == 0)
        film_clip();
    else
        take_still(argv[1]);
    sitting_end();
    fixtures_end();
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
