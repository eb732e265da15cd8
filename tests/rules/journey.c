#include "rules/journey.h"

#include "formats/record_parse.h"
#include "formats/record_text.h"
#include "home/stages.h"
#include "rules/rules3.h"
#include "rules/scene.h"
#include "support/support.h"

static const struct attempt wide = {.launch = {RIGHT_ANGLE_TENTHS, 500}};

static struct attempt
known(const struct match *match, enum call call)
{
    return station_attempt(
        journey_station(match->layout.rounds[match_arrow(match)].station),
        call);
}

static void
miss(struct match *match, int times)
{
    while (times-- > 0)
        match_play(match, wide);
}

START_TEST(both_ways_of_every_station_land)
{
    struct match match;
    struct scene scene;
    struct fault fault;

    for (int number = 1; number <= STATIONS; number++)
        HOLDS(scene_parse(journey_station(number)->scene, &scene, &fault),
              "station %d: %s", number, fault.text);
    for (int stage = 1; stage <= STAGES; stage++) {
        for (enum call call = 0; call < CALLS; call++) {
            for (journey_begin_stage(&match, stage, 1); !match_is_over(&match);)
                HOLDS(feat_is_hit(match_play(&match, known(&match, call)).feat),
                      "stage %d, station %d", stage, match_arrow(&match) + 1);
            ck_assert_int_eq(match.tally[0].score, call == CALL_PLAIN ? 10 : 0);
        }
    }
}
END_TEST

START_TEST(a_plain_throw_is_no_hit_after_a_fine_call)
{
    struct match match;

    for (int stage = 1; stage <= STAGES; stage++) {
        for (journey_begin_stage(&match, stage, 1); !match_is_over(&match);) {
            struct attempt plain = known(&match, CALL_PLAIN), boast = plain;

            boast.call = CALL_FINE;
            HOLDS(match_play(&match, boast).feat == FEAT_RETRY, "stage %d",
                  stage);
            match_play(&match, plain);
        }
        ck_assert_int_eq(match.tally[0].score, 20);
    }
}
END_TEST

START_TEST(no_two_stations_of_a_stage_ask_for_the_same_throw)
{
    for (int number = 1; number <= STATIONS; number++) {
        for (int other = number + 1; other % STATIONS_A_STAGE != 1; other++) {
            for (enum call call = 0; call < CALLS; call++) {
                struct known_throw a = journey_station(number)->throws[call],
                                   b = journey_station(other)->throws[call];

                HOLDS(abs(a.angle_tenths - b.angle_tenths) > 20 ||
                          abs(a.power_hundredths - b.power_hundredths) > 39,
                      "stations %d and %d", number, other);
            }
        }
    }
}
END_TEST

START_TEST(every_arrow_counts_but_a_fine_hit_earns_its_own_back)
{
    struct match match;

    journey_begin_stage(&match, 1, 1);
    miss(&match, 2);
    ck_assert_int_eq(match_arrow(&match), 0);
    match_play(&match, known(&match, CALL_FINE));
    ck_assert_int_eq(match.tally[0].score, 2);
    miss(&match, 7);
    match_play(&match, known(&match, CALL_PLAIN));
    ck_assert_int_eq(match.tally[0].score, 2 + 8);
    ck_assert_int_eq(match.tally[0].hits, 2);
}
END_TEST

START_TEST(eight_misses_count_ten_and_lead_on)
{
    struct match match;

    journey_begin_stage(&match, 1, 1);
    miss(&match, 8);
    ck_assert_int_eq(match_arrow(&match), 1);
    ck_assert_int_eq(match.tally[0].score, 10);
    ck_assert_int_eq(match.tally[0].hits, 0);
}
END_TEST

START_TEST(the_longest_run_with_a_ghost_comes_back_whole_from_its_text)
{
    struct record alone = stages_new_record(&(struct home){0}, 100, 0),
                  race = alone, read;
    char text[RECORD_TEXT_SIZE];
    struct match match;
    struct fault fault;

    record_begin_match(&alone, &match);
    record_play(&alone, &match,
                (struct attempt){CALL_FINE, {450, 0}, .fumbled = true});
    ck_assert_int_eq(match.tally[0].score, 0);
    while (!match_is_over(&match))
        record_play(&alone, &match,
                    (struct attempt){.launch = {899, 1488}, .step = 179});
    ck_assert_int_eq(alone.seat[0].attempts, STAGE_MOST_ATTEMPTS);
    race.seat[0] = alone.seat[0];
    record_add_ghost(&race, &alone, 0);
    HOLDS(record_parse(text, record_format(&race, text), &read, &match, &fault),
          "%s", fault.text);
    ck_assert(match_is_over(&match));
    ck_assert_int_eq(match.tally[0].score, 100);
    ck_assert_int_eq(match.tally[1].score, 100);
}
END_TEST

START_TEST(jade_is_for_beating_the_master_and_each_medal_is_harder)
{
    struct match run;

    for (int stage = 1; stage <= STAGES; stage++) {
        journey_masters_run(stage, &run);
        HOLDS(journey_medal(stage, run.tally[0].score) == MEDAL_GOLD &&
                  journey_medal(stage, run.tally[0].score - 1) == MEDAL_JADE,
              "stage %d", stage);
        /* Only the fine ways can bring a count under ten. */
        ck_assert_int_lt(journey_count_for(stage, MEDAL_JADE), 10);
        for (enum medal medal = MEDAL_BRONZE; medal < MEDALS; medal++) {
            int most = journey_count_for(stage, medal);

            ck_assert_int_eq(journey_medal(stage, most), medal);
            ck_assert_int_eq(journey_medal(stage, most + 1), medal - 1);
        }
    }
}
END_TEST

START_TEST(the_lower_count_wins_a_race)
{
    struct record record = stages_new_record(&(struct home){0}, 10, 0);
    struct match match;

    record_add_rival(&record);
    for (record_replay(&record, &match); !match_is_over(&match);
         record_replay(&record, &match))
        record_add_attempt(&record, &match, known(&match, CALL_FINE));
    ck_assert_int_ge(match.tally[1].score, 10);
    ck_assert_int_eq(match_winner(&match), 0);
}
END_TEST

SUITE(journey, both_ways_of_every_station_land,
      a_plain_throw_is_no_hit_after_a_fine_call,
      no_two_stations_of_a_stage_ask_for_the_same_throw,
      every_arrow_counts_but_a_fine_hit_earns_its_own_back,
      eight_misses_count_ten_and_lead_on,
      the_longest_run_with_a_ghost_comes_back_whole_from_its_text,
      jade_is_for_beating_the_master_and_each_medal_is_harder,
      the_lower_count_wins_a_race)
