/*
 * Paints one scene and prints it as a PPM image, as a terminal would show it,
 * for work on the art. Its bytes and the time that it took go to stderr.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "effects/celebration.h"
#include "formats/trial_book.h"
#include "rules/journey.h"
#include "rules/scene.h"
#include "scenery/gaps.h"
#include "scenery/wind.h"
#include "term/encoder.h"
#include "widgets/backdrop.h"

#define CELL_WIDTH 10
#define CELL_HEIGHT 20

static const char usage[] =
    "usage: still [NAME=NUMBER]... >FILE.ppm\n"
    "  cols rows ink fine (1 sextants, 2 wedges too)\n"
    "  lines (1 in braille, 2 in ASCII; it prints for a terminal, not a PPM)\n"
    "  trial (from 1; it sets the scene and the view) or pot (its x)\n"
    "  station (from 1; the same for the Journey) province (from 0)\n"
    "  scene (a trial's lines, not a number) way (its fine way, to mark it)\n"
    "  venue season hour seed title thrower stance mood lit rock threaded\n"
    "  frame (of the stance) rival (1 dresses the thrower as the trial's)\n"
    "  robe fletching (earned ones) seat (from 1, at a banquet)\n"
    "  step wind arrows (in the pot) angle (of one in the hand, in degrees)\n"
    "  flying (the step of a flight) power (its power, in hundredths)\n"
    "  reward (from 1 to 5) since (the steps since that hit)\n"
    "  splash (the x at which an arrow sank)\n";

static char **arguments;

static const char *
text_option(const char *name)
{
    size_t length = strlen(name);

    for (char **next = arguments + 1; *next != NULL; next++)
        if (strncmp(*next, name, length) == 0 && (*next)[length] == '=')
            return *next + length + 1;
    return NULL;
}

static int
option(const char *name, int usual)
{
    const char *text = text_option(name);

    return text != NULL ? (int)strtol(text, NULL, 10) : usual;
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

static void
set_scene(struct tableau *tableau, const char *lines)
{
    struct scene scene;
    struct fault fault;

    if (!scene_parse(lines, &scene, &fault)) {
        fprintf(stderr, "still: %s\n", fault.text);
        exit(1);
    }
    scene.field.fine_way = bounded("way", FINE_EAR, FINE_WAYS - 1);
    tableau_set_field(tableau, &scene.field);
    tableau->marks_fine_way = text_option("way") != NULL;
    tableau->view = view_of_field(scene.venue, &scene.field);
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
    if (text_option("scene") != NULL)
        set_scene(&tableau, text_option("scene"));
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
    tableau.attire = (struct attire){
        true, option("seat", 0) > 0,
        .outfits[0].worn = {bounded("robe", 0, ROBES - 1),
                            bounded("fletching", 0, FLETCHINGS - 1)}};
    if (tableau.attire.is_banquet)
        tableau.costume = costume_of_seat(bounded("seat", 0, MOST_SEATS) - 1);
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

static struct flight
chosen_landing(const struct field *field)
{
    struct point sank = {option("splash", 0), WORLD_HEIGHT};
    int body = first_pot(field);
    const struct pot *pot = &field->bodies[body].pot;

    if (sank.x > 0)
        return (struct flight){
            .fate = FATE_SUNK,
            .end = {UNITS((int)sank.x),
                    UNITS((int)gap_ground_height(field, sank))}};
    return (struct flight){.fate = FATE_POT,
                           .course.body = body,
                           .end = {UNITS(pot->x), UNITS(pot_rim_height(pot))}};
}

static struct activity
chosen_activity(const struct tableau *tableau, const struct display *display)
{
    struct activity activity = {.holds_arrow =
                                    stance_holds_arrow(tableau->stance),
                                .hand = point_of(flight_hand(&tableau->field))};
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
    struct flight landing = chosen_landing(&tableau->field);
    struct celebration celebration =
        celebration_begin((struct banner){bounded("reward", 0, REWARD_FINALE),
                                          .steps = INT16_MAX},
                          &landing, &tableau->field, 0, 0);
    struct canvas canvas = {
        *display, viewport_fit(display->cols, display->rows, tableau->framing),
        .grid.cols = display->cols};

    celebration.step = option("since", 15);
    celebration_add_effects(&celebration, &canvas, &activity);
    wind_add_petals(&activity, &tableau->field, 0);
    return activity;
}

/* `x` and `y` run from 0 to 1 over a cell. The only characters in a scene are
 * those of the fine way's mark. */
static bool
glyph_covers(uint32_t glyph, double x, double y)
{
    double across = fabs(2 * x - 1), up = fabs(3 * y - 1.5);

    if (glyph == U'✦')
        return sqrt(across) + sqrt(up) < 1.25;
    if (glyph == '>' || glyph == '<')
        return up < 0.8 && fabs((glyph == '<' ? x : 1 - x) - 0.1 - up) < 0.15;
    if (glyph == '(' || glyph == ')')
        return up < 1.1 &&
               fabs((glyph == '(' ? x : 1 - x) - 0.35 - 0.3 * up * up) < 0.12;
    return block_covers(glyph, x, y);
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
                glyph_covers(cell->glyph, (x % CELL_WIDTH + 0.5) / CELL_WIDTH,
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
                                       option("lines", 0) ? 8
                                       : option("ink", 0) ? 256
                                                          : ALL_COLOURS,
                                       .unicode = option("lines", 0) < 2,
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
    if (canvas_is_painted(&canvas))
        print_image(&canvas.grid);
    else
        fwrite(bytes.bytes, 1, bytes.length, stdout);
    return 0;
}
