/*
 * Prints a table of rounds, as src/rules/rules2_table.inc holds one. That table
 * is frozen: a new one needs new rules. With a number, it prints only that
 * twist's part.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/scene.h"
#include "rules/ways.h"
#include "tools/sketches.h"
#include "tools/windows.h"

#define LOWEST_ANGLE 100
#define HIGHEST_ANGLE 800
/* Room on the meter for being early, and for being late without a fumble. */
#define FIRST_STEP 14
#define LAST_STEP 72
#define GLANCE_STEPS 60
/* After so many sketches in vain, a level takes a window that is a step further
 * off. */
#define PATIENCE 500

/* The most forgiving angle's window, in steps. */
static const struct {
    int narrowest, widest;
} levels[LEVELS] = {{7, 8}, {5, 6}, {4, 4}};

struct candidate {
    struct tabled_round tabled;
    struct field fields[ARROWS_PER_ROUND];
    enum twist twist;
    int targets, window;
};

static bool
is_about_banks(enum twist twist)
{
    return twist == TWIST_GONG || twist == TWIST_DRUM;
}

/* None unless it is fair, well placed on the meter, and off a bank where that
 * is the twist. */
static struct band
usable_band(const struct field *pressed, enum twist twist, int angle)
{
    struct band band = band_at_least(pressed, &rules2.meter, angle,
                                     goal_of(FATE_POT), BAND_FAIR_STEPS);
    struct launch launch = {angle, meter_power(&rules2.meter, band.first)};

    if (band.first < FIRST_STEP || band.first + band.steps > LAST_STEP ||
        (is_about_banks(twist) &&
         flight_throw(launch, pressed).course.banks != 1))
        return (struct band){0};
    return band;
}

/* The widest that half the moments of pressing have, at each of the pots. */
static int
window_at(const struct candidate *candidate, int angle, int every)
{
    int moments =
        (GREATER(field_period(candidate->fields), 1) + every - 1) / every;
    int least = TOO_WIDE_STEPS;

    for (int i = 0; i < candidate->targets && least > 0; i++) {
        int counts[TOO_WIDE_STEPS + 1] = {0}, window = 0;

        for (int moment = 0; moment < moments && 2 * counts[0] <= moments;
             moment++) {
            struct field pressed =
                field_at(&candidate->fields[i], moment * every);
            struct band band = usable_band(&pressed, candidate->twist, angle);

            counts[LESSER(band.steps, TOO_WIDE_STEPS)]++;
        }
        for (int below = counts[0]; 2 * below <= moments;
             below += counts[window])
            window++;
        least = LESSER(least, window);
    }
    return least;
}

/* A pointer aims only to a degree or two, so the angles beside it must serve
 * too. */
static bool
choose_angle(struct candidate *candidate)
{
    int windows[HIGHEST_ANGLE / 10 + 2] = {0}, best = 0;

    for (int degrees = LOWEST_ANGLE / 10; degrees <= HIGHEST_ANGLE / 10;
         degrees++)
        windows[degrees] = window_at(candidate, 10 * degrees, GLANCE_STEPS);
    for (int degrees = 1; degrees <= HIGHEST_ANGLE / 10; degrees++) {
        const int *window = &windows[degrees];
        int worth = 4 * window[0] + window[-1] + window[1];

        if (window[-1] > 0 && window[0] > 0 && window[1] > 0 && worth > best) {
            best = worth;
            candidate->tabled.angle_tenths = (int16_t)(10 * degrees);
        }
    }
    candidate->window =
        best > 0 ? window_at(candidate, candidate->tabled.angle_tenths, 1) : 0;
    return candidate->window > 0;
}

static void
choose_throw(struct candidate *candidate)
{
    struct tabled_round *tabled = &candidate->tabled;
    struct field pressed = candidate->fields[0];
    struct band band;

    while (
        (band = usable_band(&pressed, candidate->twist, tabled->angle_tenths))
            .steps < candidate->window)
        pressed.step++;

    int middle = band.first + band.steps / 2;

    tabled->power_hundredths = (int16_t)meter_power(&rules2.meter, middle);
    tabled->step = (int16_t)field_at(&pressed, pressed.step + middle).step;
}

/* Any direct throw must be plainly harder. */
static bool
needs_a_bank(const struct candidate *candidate)
{
    static struct ways ways;

    ways.count = 0;
    for (int angle = 0; angle <= RIGHT_ANGLE_TENTHS; angle += 10)
        ways_survey(&ways, candidate->fields, &rules2.meter, angle);
    for (int i = 0; i < ways.count; i++)
        if (ways.way[i].flight.course.banks == 0 &&
            ways.way[i].window >=
                GREATER(BAND_FAIR_STEPS, candidate->window - 1))
            return false;
    return true;
}

static bool
twist_matters(const struct candidate *candidate)
{
    if (is_about_banks(candidate->twist))
        return needs_a_bank(candidate);
    return candidate->twist != TWIST_LANTERNS ||
           windows_percent(candidate->fields, candidate->tabled.angle_tenths,
                           BAND_FAIR_STEPS, 5) <= 85;
}

/* Where things move, the search is coarser, and so leaves a step to spare. */
static bool
is_too_easy(const struct candidate *candidate)
{
    for (const struct field *field = candidate->fields;
         field < candidate->fields + candidate->targets; field++)
        if (field_period(field) == 0
                ? windows_reach(field, TOO_WIDE_STEPS, 1, 1)
                : windows_reach(field, TOO_WIDE_STEPS - 1, 30, 20) ||
                      windows_reach(field, TOO_WIDE_STEPS - 1, 10, 4))
            return true;
    return false;
}

static bool
read_sketch(struct candidate *candidate, enum twist twist, const char *text)
{
    struct sentence tidy = {""};
    struct scene scene;
    struct round round;
    struct fault fault;

    if (!scene_parse(text, &scene, &fault))
        return false;
    scene_format(&scene, "", tidy.text, sizeof tidy.text);
    if (strlen(tidy.text) >= ROUND_TEXT_SIZE)
        return false;
    *candidate = (struct candidate){.twist = twist};
    memcpy(candidate->tabled.scene, tidy.text, strlen(tidy.text));
    rules2_lay_out_round(&candidate->tabled, twist, &round, candidate->fields);
    for (int i = 0; i < scene.field.count; i++)
        candidate->targets += scene.field.bodies[i].kind == BODY_POT;
    return true;
}

/* The hardest that takes this window and still has room, or -1. */
static int
level_for(int window, const int next[LEVELS], int slack)
{
    for (int level = LEVELS - 1; level >= 0; level--)
        if (next[level] < ROUNDS_A_LEVEL &&
            window >= levels[level].narrowest - slack &&
            window <= levels[level].widest + (level > 0 && slack > 0))
            return level;
    return -1;
}

static void
fill_venue(struct tabled_round rows[LEVELS][ROUNDS_A_LEVEL], enum twist twist,
           int venue)
{
    struct rng rng = {2 * (uint64_t)twist + (uint64_t)venue};
    int next[LEVELS] = {venue, venue, venue};

    for (int missing = LEVELS * ROUNDS_A_LEVEL / 2, in_vain = 0; missing > 0;
         in_vain++) {
        struct candidate candidate;
        bool is_new = true;

        if (!read_sketch(&candidate, twist, sketch(twist, venue, &rng).text) ||
            !choose_angle(&candidate))
            continue;

        int level = level_for(candidate.window, next, in_vain / PATIENCE);

        if (level < 0)
            continue;
        for (int row = 0; row < ROUNDS_A_LEVEL; row++)
            is_new &=
                strcmp(rows[level][row].scene, candidate.tabled.scene) != 0;
        if (!is_new || !twist_matters(&candidate) || is_too_easy(&candidate))
            continue;
        choose_throw(&candidate);
        rows[level][next[level]] = candidate.tabled;
        next[level] += 2;
        missing--;
        in_vain -= in_vain % PATIENCE;
    }
}

static void
print_round(const struct tabled_round *round)
{
    printf("{%d, %d, %d, \"", round->angle_tenths, round->power_hundredths,
           round->step);
    for (const char *next = round->scene; next[1] != '\0'; next++)
        printf(*next == '\n' ? "\\n" : "%c", *next);
    puts("\"},");
}

static void
print_twist(enum twist twist)
{
    static struct tabled_round rows[LEVELS][ROUNDS_A_LEVEL];

    memset(rows, 0, sizeof rows);
    fill_venue(rows, twist, 0);
    fill_venue(rows, twist, 1);
    for (int level = 0; level < LEVELS; level++) {
        printf("%s{ /* twist %d, level %d */\n", level == 0 ? "{" : "",
               (int)twist, level);
        for (int row = 0; row < ROUNDS_A_LEVEL; row++)
            print_round(&rows[level][row]);
        puts(level == LEVELS - 1 ? "}}," : "},");
    }
}

int
main(int argc, char **argv)
{
    for (int twist = 0; twist < TWISTS; twist++)
        if (argc < 2 || strtol(argv[1], NULL, 10) == twist)
            print_twist((enum twist)twist);
    return 0;
}
