/*
 * Paints one scene and prints it as a PPM image, as a terminal would show it,
 * for work on the art. Its bytes and the time that it took go to stderr.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "effects/celebration.h"
#include "formats/trial_book.h"
#include "rules/journey.h"
#include "scenery/wind.h"
#include "term/encoder.h"
#include "widgets/backdrop.h"

#define CELL_WIDTH 10
#define CELL_HEIGHT 20

static const char usage[] =
    "usage: still [NAME=NUMBER]... >FILE.ppm\n"
    "  cols rows ink fine (1 sextants, 2 wedges too)\n"
    "  trial (from 1; it sets the scene and the view) or pot (its x)\n"
    "  station (from 1; the same for the Journey) province (from 0)\n"
    "  venue season hour seed title thrower stance mood lit rock threaded\n"
    "  frame (of the stance) rival (1 dresses the thrower as the trial's)\n"
    "  step wind arrows (in the pot) angle (of one in the hand, in degrees)\n"
    "  flying (the step of a flight) power (its power, in hundredths)\n"
    "  reward (from 1 to 5) since (the steps since that hit)\n";

static char **arguments;

static int
option(const char *name, int usual)
{
    size_t length = strlen(name);

    for (char **next = arguments + 1; *next != NULL; next++)
        if (strncmp(*next, name, length) == 0 && (*next)[length] == '=')
            return (int)strtol(*next + length + 1, NULL, 10);
    return usual;
}

/* For an option that indexes a table. One that is out of range ends the run. */
static int
bounded(const char *name, int usual, int most)
{
    int value = option(name, usual);

    if (value < 0 || value > most) {
        fprintf(stderr, "still: %s must be from 0 to %d\n", name, most);
        exit(1);
    }
    return value;
}

static int
first_pot(const struct field *field)
{
    int index = 0;

    while (field->bodies[index].kind != BODY_POT)
        index++;
    return index;
}

static struct tableau
chosen_tableau(void)
{
    struct tableau tableau =
        option("title", 0) ? tableau_with_title(option("pot", 1300))
                           : tableau_plain(practice_view, option("pot", 1080));
    struct view *view = &tableau.view;
    static struct trial trial;

    if (bounded("trial", 0, TRIALS) > 0) {
        trial_book_open(option("trial", 0), &trial);
        tableau_set_field(&tableau, &trial.scene.field);
        *view = view_of_field(trial.scene.venue, &tableau.field);
    }
    if (bounded("station", 0, STATIONS) > 0) {
        int index = option("station", 0) - 1;
        struct round round;
        struct field field;

        station_lay_out(journey_station(index + 1), &round, &field);
        tableau_set_field(&tableau, &field);
        tableau.marks_fine_way = true;
        *view = view_of_station(index + 1);
    }
    *view = (struct view){bounded("venue", view->venue, VENUES - 1),
                          bounded("season", view->season, SEASONS - 1),
                          bounded("hour", view->hour, HOURS - 1),
                          option("seed", (int)view->seed),
                          bounded("province", view->province, PROVINCES - 1)};
    tableau.thrower = bounded("thrower", OCCUPANT_OWNER, OCCUPANTS - 1);
    tableau.stance = bounded(
        "stance", option("flying", 0) ? STANCE_FOLLOWING_THROUGH : STANCE_READY,
        STANCES - 1);
    tableau.frame = bounded("frame", 0, DRAWING_FRAMES - 1);
    if (option("trial", 0) > 0 && option("rival", 0))
        tableau.costume = costume_of_rival(trial.rival.name, trial.rival.look);
    tableau.mood = bounded("mood", MOOD_WATCHING, MOODS - 1);
    tableau.lit = option("lit", LIT_MOUTH);
    tableau.rock = option("rock", 0);
    tableau.threaded = option("threaded", 0);
    tableau.field.step = option("step", 0);
    tableau.field.wind = option("wind", tableau.field.wind);
    for (int i = 0; i < option("arrows", 0); i++)
        tableau_add_arrow(
            &tableau,
            &(struct flight){.fate = FATE_POT,
                             .course.body = first_pot(&tableau.field)},
            &tableau.field, 0);
    return tableau;
}

static struct activity
chosen_activity(const struct tableau *tableau, const struct display *display)
{
    struct activity activity = {.holds_arrow =
                                    stance_holds_arrow(tableau->stance),
                                .hand = {HAND_X, HAND_Y}};
    struct launch launch = {10 * option("angle", 55), option("power", 1200)};
    static struct trajectory trajectory;

    if (activity.holds_arrow)
        activity_add_arrow(&activity,
                           pose_in_hand(launch.angle_tenths, &tableau->field),
                           0, ARROW_LIVE);
    if (option("flying", 0) > 0) {
        trajectory_compute(&trajectory, launch, &tableau->field);
        activity_add_arrow(
            &activity,
            pose_in_flight(&trajectory,
                           LESSER(option("flying", 0), trajectory.end.steps)),
            0, ARROW_LIVE);
    }
    struct celebration celebration = celebration_begin(
        (struct banner){bounded("reward", 0, REWARD_FINALE),
                        .steps = INT16_MAX},
        &(struct flight){
            .fate = FATE_POT,
            .end = {UNITS(tableau->field.bodies[0].pot.x), UNITS(POT_HEIGHT)}},
        &tableau->field, 0, 0);
    struct canvas canvas = {
        *display, viewport_fit(display->cols, display->rows, tableau->framing),
        .grid.cols = display->cols};

    celebration.step = option("since", 15);
    celebration_add_effects(&celebration, &canvas, &activity);
    wind_add_petals(&activity, &tableau->field, 0);
    return activity;
}

static void
print_image(const struct grid *grid)
{
    printf("P6 %d %d 255\n", grid->cols * CELL_WIDTH, grid->rows * CELL_HEIGHT);
    for (int y = 0; y < grid->rows * CELL_HEIGHT; y++) {
        for (int x = 0; x < grid->cols * CELL_WIDTH; x++) {
            const struct cell *cell =
                grid_at(grid, x / CELL_WIDTH, y / CELL_HEIGHT);
            colour c =
                block_covers(cell->glyph, (x % CELL_WIDTH + 0.5) / CELL_WIDTH,
                             (y % CELL_HEIGHT + 0.5) / CELL_HEIGHT)
                    ? cell->fg
                    : cell->bg;

            putchar(red_of(c));
            putchar(green_of(c));
            putchar(blue_of(c));
        }
    }
}

int
main(int count, char **words)
{
    arguments = words;

    struct display richest, display = {option("cols", 80),
                                       option("rows", 24),
                                       option("ink", 0) ? 256 : ALL_COLOURS,
                                       .unicode = true,
                                       .sextants = option("fine", 0) > 0,
                                       .wedges = option("fine", 0) > 1};
    struct tableau tableau = chosen_tableau();
    struct activity activity = chosen_activity(&tableau, &display);
    struct canvas canvas = {0};
    struct backdrop backdrop = {0};
    struct buffer bytes = {0};
    struct fault fault = {""};

    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);

    struct encoder *encoder = encoder_open(&richest, &fault);

    if (count < 2 || encoder == NULL || !canvas_fit(&canvas, &display)) {
        fprintf(stderr, "%s%s", usage, fault.text);
        return 1;
    }
    encoder_use_colours(encoder, display.colours);

    clock_t began = clock();

    backdrop_draw(&backdrop, &canvas, &tableau, &activity);

    clock_t fitted = clock();

    encoder_add_changes(encoder, &canvas.grid, &bytes);
    encoder_end_frame(encoder, (struct request_cell){0, 0}, &bytes);
    fprintf(
        stderr,
        "%zu bytes at thrift %d; %.1f ms to paint and fit, %.1f to encode\n",
        bytes.length, backdrop.painting.fitting.thrift,
        1000.0 * (double)(fitted - began) / CLOCKS_PER_SEC,
        1000.0 * (double)(clock() - fitted) / CLOCKS_PER_SEC);
    print_image(&canvas.grid);
    return 0;
}
