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
#include "tools/habits.h"
#include "tools/maker/judge.h"
#include "tools/maker/sketch.h"
#include "tools/people.h"
#include "tools/windows.h"

/* After so many sketches in vain, a new plan is drawn. */
#define PATIENCE 2000
#define MASTERS_LEAST_COUNT 3 /* so that jade allows for two misses */
#define ROUND_SEEDS 1000      /* above those of the stages */

static const char usage[] =
    "usage: make_stations journey FIRST LAST  (provinces, from 0)\n"
    "       make_stations rounds FIRST LAST    (days of the calendar, from 0)\n"
    "       make_stations medals FIRST LAST    (stages, as they were compiled "
    "in)\n";

static struct habits habits; /* of the present province's stations */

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

/* Left to chance, a fifth of all scenes would fall to one lob. So the number at
 * which any throw may land rises through a province, to 17 of its 100. */
static bool
falls_to_habit(const struct field *field)
{
    return habits_land(&habits, 5 + habits.scenes / 8, field);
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
    if (falls_to_habit(&field))
        return false;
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
        int failures = 0;

        while (!make_station(plan_station(stage, place, dealt, failures, &rng),
                             &rng, made, place))
            failures++;

        struct field field = field_of_station(&made[place]);

        habits_add(&habits, &field);
        print_station(&made[place]);
        puts(",");
    }
}

static void
print_province(int province)
{
    habits = (struct habits){0};
    for (int stage = 1; stage <= STAGES_A_PROVINCE; stage++)
        print_stage(province * STAGES_A_PROVINCE + stage);
}

static void
print_day(int day)
{
    struct station made[ROUNDS];
    struct rng rng = {ROUND_SEEDS + (uint64_t)day};

    for (int round = 0; round < ROUNDS; round++) {
        int failures = 0;

        while (!make_station(plan_round(day, round, failures, &rng), &rng, made,
                             round))
            failures++;
        printf("{%d, %d, ", (int)plan_twist(day, round),
               plan_level(day, round));
        print_station(&made[round]);
        puts("},");
    }
}

static int
seed_for_count(int stage, struct skill skill, int count)
{
    int best = 0, least_error = INT16_MAX;
    struct match run;

    for (int seed = 0; seed <= UINT8_MAX && least_error > 0; seed++) {
        journey_model_run(stage, skill, (uint64_t)seed, &run);
        if (abs(run.tally[0].score - count) < least_error) {
            least_error = abs(run.tally[0].score - count);
            best = seed;
        }
    }
    return best;
}

/* The master is given one of their worse runs, or nobody could beat it. Each
 * medal is at least two arrows harder than the one below it. The first rival is
 * a little better than bronze, and the last as good as gold. */
static void
print_medals(int stage)
{
    struct skill master = skill_calling(master_skill, FINE_ALWAYS);
    int province = journey_province(stage);
    int masters = people_count(stage, master, 75);
    int gold = people_count(stage, skill_calling(good_skill, FINE_ALWAYS), 75);
    int silver = people_count(stage, casual_skill, 50);
    int bronze = people_count(stage, casual_skill, 90) + STATIONS_A_STAGE / 2;

    masters = GREATER(masters, MASTERS_LEAST_COUNT);
    gold = GREATER(gold, masters + 2);
    silver = GREATER(silver, gold + 2);
    bronze = GREATER(bronze, silver + 2);

    int rivals = bronze + (gold - bronze) * (province + 2) / (PROVINCES + 1);

    printf("{{0, %d, %d, %d, %d}, %d, %d}, /* stage %d */\n", bronze, silver,
           gold, masters - 1, seed_for_count(stage, master, masters),
           journey_has_rival(stage)
               ? seed_for_count(stage, journey_rivals_skill(province), rivals)
               : 0,
           stage);
}

int
main(int argc, char **argv)
{
    static const struct {
        const char *word;
        void (*print)(int number);
        int least, most;
    } tables[] = {{"journey", print_province, 0, PROVINCES - 1},
                  {"medals", print_medals, 1, STAGES},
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
