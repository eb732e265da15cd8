/*
 * Prints what the rules make of a grid of throws, of many seeds, and of each
 * record given. It needs only libc, so it builds with any compiler and flags.
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "home/record_file.h"
#include "rules/journey.h"
#include "rules/rules1.h"
#include "rules/rules2.h"
#include "rules/rules3.h"
#include "rules/rules3_table.h"
#include "rules/scene.h"

static uint64_t hash;

static void
mix(int64_t value)
{
    hash = (hash ^ (uint64_t)value) * UINT64_C(0x100000001b3) + 1;
    hash ^= hash >> 29;
}

static void
mix_flight(struct launch launch, const struct field *field)
{
    struct flight flight = flight_launch(launch, field);

    while (flight.fate == FATE_FLYING) {
        flight_step(&flight, field);
        mix(flight.tip.x);
        mix(flight.tip.y);
        mix(flight.velocity.x);
        mix(flight.velocity.y);
    }
    mix(flight.fate);
    /* Rules 1 has none of these. */
    if (flight.course.banks > 0 || flight.course.threaded != 0) {
        mix(flight.course.banks);
        mix(flight.course.threaded);
    }
}

/* The first release's seven numbers, so that its fingerprints still apply. */
static void
mix_field(const struct field *field)
{
    const struct pot *pot = field_nearest_pot(field, 0);
    struct prop screen = {0};

    for (int i = 0; i < field->count; i++)
        if (field->bodies[i].kind == BODY_SCREEN)
            screen = field->bodies[i].prop;

    const int parts[] = {pot->x,   pot->stand, pot->bead,  field_ceiling(field),
                         screen.x, screen.y,   field->wind};

    for (int i = 0; i < COUNT(parts); i++)
        mix(parts[i]);
}

/* As text, which says all there is to a scene of rules 2. */
static void
mix_scene(enum venue venue, const struct field *field)
{
    char text[1024] = "";

    scene_format(&(struct scene){.venue = venue, .field = *field}, "", text,
                 sizeof text);
    for (const char *next = text; *next; next++)
        mix(*next);
}

static void
mix_layout(const struct rules *rules, const struct layout *layout)
{
    for (int arrow = 0; arrow < ARROWS; arrow++) {
        if (rules == &rules1)
            mix_field(&layout->fields[arrow]);
        else
            mix_scene(layout->rounds[arrow / ARROWS_PER_ROUND].venue,
                      &layout->fields[arrow]);
    }
}

static void
print_hash(const char *what)
{
    printf("%s %016" PRIx64 "\n", what, hash);
    hash = 0;
}

static void
print_grid(const char *what, const struct field *field)
{
    for (int angle = 0; angle <= RIGHT_ANGLE_TENTHS; angle += 5)
        for (int power = 0; power <= FULL_POWER; power += 5)
            mix_flight((struct launch){angle, power}, field);
    print_hash(what);
}

static void
print_match(const struct match *match)
{
    mix_layout(match->rules, &match->layout);
    print_hash("  layout");
    for (const struct tally *tally = match->tally;
         tally < match->tally + match->seats; tally++) {
        printf("  score %d:", tally->score);
        for (const struct outcome *outcome = tally->outcomes;
             outcome < tally->outcomes + tally->attempts; outcome++) {
            struct field released = field_at(
                &match->layout.fields[outcome->arrow], outcome->attempt.step);

            printf(" %c%d", "FRSLuxfcgr"[outcome->feat], outcome -> points);
            mix_flight(outcome->attempt.launch, &released);
        }
        print_hash("\n  flights");
    }
    if (match->seals[0].kind != SEAL_NONE)
        printf("  seals %d\n", match_seals(match));
}

/* Leaves the last in `layout`. */
static void
mix_layouts(const struct rules *rules, struct layout *layout)
{
    for (int seed = 1000; seed > 0; seed--) {
        rules->lay_out(seed % 2 ? seed
                                : mode_seed_of_day(MODE_DAILY, 20000 + seed),
                       layout);
        mix_layout(rules, layout);
    }
}

/* Every round of a twist, with its own throw and a spread of others. */
static void
print_twist(enum twist twist)
{
    struct field fields[ARROWS_PER_ROUND];
    struct round round;

    for (int row = 0; row < LEVELS * ROUNDS_A_LEVEL; row++) {
        const struct tabled_round *tabled =
            &rules2_table[twist][row % LEVELS][row / LEVELS];

        rules2_lay_out_round(tabled, twist, &round, fields);
        mix_scene(round.venue, fields);
        for (int i = -30; i <= 30; i++) {
            struct field released =
                field_at(&fields[i & 3], tabled->step + 7 * i);

            mix_flight((struct launch){tabled->angle_tenths + 3 * i,
                                       tabled->power_hundredths + 13 * (i % 7)},
                       &released);
        }
    }
    printf("twist %d", (int)twist);
    print_hash("");
}

/* Its scene, and a spread of throws around each way in, as the rules judge
 * them. */
static void
mix_station(const struct station *station)
{
    struct round round;
    struct field field;

    station_lay_out(station, &round, &field);
    mix_scene(round.venue, &field);
    for (int i = -8; i < 8; i++) {
        struct attempt attempt = station_attempt(station, (enum call)(i & 1));
        struct field released = field_at(&field, attempt.step + i / 2 * 7);

        attempt.launch.angle_tenths += i / 2 * 9;
        attempt.launch.power_hundredths -= 13 * (i / 2 % 3);
        mix_flight(attempt.launch, &released);

        struct flight flight = flight_throw(attempt.launch, &released);

        mix(goal_is_met(goal_of_call(&field, CALL_FINE), &flight));
    }
}

static void
print_rules3(void)
{
    struct layout layout;

    mix_layouts(&rules3, &layout);
    print_hash("layouts of rules 3");
    for (int row = 0; row < RULES3_ROUNDS; row++)
        mix_station(&rules3_table[row].station);
    print_hash("rounds of rules 3");
    for (int number = 1; number <= STATIONS; number++) {
        mix_station(journey_station(number));
        if (number % (STATIONS / PROVINCES) == 0)
            print_hash(sentence("stations to %d", number).text);
    }
    for (int stage = 1; stage <= STAGES; stage++)
        for (enum medal medal = MEDAL_BRONZE; medal < MEDALS; medal++)
            mix(journey_count_for(stage, medal));
    print_hash("medals");
}

int
main(int argc, char **argv)
{
    static const char *const venues[ROUNDS] = {"Room", "Hall", "Courtyard"};
    const struct field classic = field_with_pot(1000);
    struct layout layout;

    print_grid("classic", &classic);
    mix_layouts(&rules1, &layout);
    print_hash("layouts");
    for (size_t venue = 0; venue < ROUNDS; venue++)
        print_grid(venues[venue], &layout.fields[venue * ARROWS_PER_ROUND]);

    mix_layouts(&rules2, &layout);
    print_hash("layouts of rules 2");
    for (int twist = 0; twist < RULES2_TWISTS; twist++)
        print_twist((enum twist)twist);
    print_rules3();

    for (int i = 1; i < argc; i++) {
        struct record record;
        struct match match;
        struct fault fault;

        if (!record_file_load(argv[i], &record, &match, &fault)) {
            fprintf(stderr, "%s\n", fault.text);
            return 1;
        }
        puts(strrchr(argv[i], '/') ? strrchr(argv[i], '/') + 1 : argv[i]);
        print_match(&match);
    }
    return 0;
}
