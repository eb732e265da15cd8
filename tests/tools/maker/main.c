/*
 * Prints the tables of stations that are in src/rules, or a part of one. Those
 * tables are frozen: stored games depend on them. A part is always the same,
 * whatever is made before it.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/goal.h"
#include "rules/journey.h"
#include "tools/maker/judge.h"
#include "tools/maker/sketch.h"
#include "tools/windows.h"

/* After so many sketches in vain, a new plan is drawn. */
#define PATIENCE 3000
#define ROUND_SEEDS 1000 /* above those of the stages */

static const char usage[] =
    "usage: make_stations journey FIRST LAST  (stages, from 1)\n"
    "       make_stations rounds FIRST LAST    (days of the calendar, from 0)\n"
    "       make_stations medals FIRST LAST    (stages, as they were compiled "
    "in)\n";

static unsigned
kinds_in(const struct field *field)
{
    unsigned kinds = 0;

    for (int i = 0; i < field->count; i++)
        kinds |= 1U << field->bodies[i].kind;
    return kinds;
}

/* Scenes that hold the same things must differ more in where the pot is. */
static bool
look_alike(const struct field *a, const struct field *b)
{
    const struct pot *p = field_nearest_pot(a, 0), *q = field_nearest_pot(b, 0);
    int apart = abs(p->x - q->x) + abs(pot_rim_height(p) - pot_rim_height(q)) +
                abs(field_footing(a) - field_footing(b));

    return apart < (kinds_in(a) == kinds_in(b) && a->fine_way == b->fine_way
                        ? 220
                        : 50);
}

static bool
throws_are_alike(struct known_throw a, struct known_throw b)
{
    return abs(a.angle_tenths - b.angle_tenths) <= ANGLE_EVERY &&
           abs(a.power_hundredths - b.power_hundredths) <=
               3 * rules3.meter.rate;
}

static bool
looks_new(const struct station *made, int count)
{
    struct field field = field_of_station(&made[count]);

    for (int i = 0; i < count; i++) {
        struct field earlier = field_of_station(&made[i]);

        if (look_alike(&field, &earlier))
            return false;
    }
    return count == 0 || !windows_repeat_lands(&made[count - 1], &field);
}

static bool
asks_for_new_throws(const struct station *made, int count)
{
    for (int i = 0; i < count; i++)
        for (enum call call = 0; call < CALLS; call++)
            if (throws_are_alike(made[i].throws[call],
                                 made[count].throws[call]))
                return false;
    return true;
}

/* Makes made[count], unlike those before it. */
static bool
make_station(struct plan plan, struct rng *rng, struct station *made, int count)
{
    struct station *station = &made[count];

    for (int tries = 0; tries < PATIENCE; tries++)
        if (sketch_station(&plan, rng, station) && looks_new(made, count) &&
            judge_throws(&plan, station) && asks_for_new_throws(made, count) &&
            !judge_too_easy(&plan, station))
            return true;
    if (getenv("WHY"))
        fprintf(stderr, "vain prize %d ideas %x w %d %d no45 %d\n", plan.prize,
                plan.ideas, plan.windows[0], plan.windows[1], plan.forbids_45);
    return false;
}

static void
print_station(const struct station *station)
{
    const struct known_throw *plain = &station->throws[CALL_PLAIN];
    const struct known_throw *fine = &station->throws[CALL_FINE];

    printf("{%d, {{%d, %d, %d}, {%d, %d, %d}}, \"", (int)station->fine_way,
           plain->angle_tenths, plain->power_hundredths, plain->step,
           fine->angle_tenths, fine->power_hundredths, fine->step);
    for (const char *next = station->scene; *next != '\0'; next++)
        printf(*next == '\n' ? "\\n" : "%c", *next);
    printf("\"}");
}

static void
print_stage(int stage)
{
    struct station made[STATIONS_A_STAGE];
    struct rng rng = {(uint64_t)stage};
    uint64_t dealt = rng_next(&rng);

    printf("/* stage %d */\n", stage);
    for (int place = 0; place < STATIONS_A_STAGE; place++) {
        while (!make_station(plan_station(stage, place, dealt, &rng), &rng,
                             made, place))
            continue;
        print_station(&made[place]);
        puts(",");
    }
}

static void
print_day(int day)
{
    struct station made[ROUNDS];
    struct rng rng = {ROUND_SEEDS + (uint64_t)day};

    for (int round = 0; round < ROUNDS; round++) {
        enum twist twist = plan_twist(day, round);
        int level = plan_level(day, round);

        while (!make_station(plan_round(twist, level, &rng), &rng, made, round))
            continue;
        printf("{%d, %d, ", (int)twist, level);
        print_station(&made[round]);
        puts("},");
    }
}

int
main(int argc, char **argv)
{
    static const struct {
        const char *word;
        void (*print)(int number);
        int least, most;
    } tables[] = {{"journey", print_stage, 1, STAGES},
                  {"rounds", print_day, 0, RULES3_DAYS - 1}};

    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; argc == 4 && i < COUNT(tables); i++) {
        long first = strtol(argv[2], NULL, 10),
             last = strtol(argv[3], NULL, 10);

        if (strcmp(argv[1], tables[i].word) != 0 || first < tables[i].least ||
            last > tables[i].most)
            continue;
        for (long number = first; number <= last; number++)
            tables[i].print((int)number);
        return 0;
    }
    fputs(usage, stderr);
    return 2;
}
