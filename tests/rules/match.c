#include "rules/goal.h"
#include "rules/model.h"
#include "rules/record.h"
#include "rules/rules2.h"
#include "rules/seats.h"
#include "support/support.h"

/* O and @ are called hits; o and a the other opening; c a catch; f a fumble. */
static struct outcome
play(struct match *match, const char *arrows)
{
    struct outcome last = {0};

    for (; *arrows; arrows++) {
        struct attempt attempt = {.call = strchr("@o", *arrows) ? CALL_FINE
                                                                : CALL_PLAIN,
                                  .fumbled = *arrows == 'f'};
        int offer =
            match_points_on_offer(match, match_turn(match), attempt.call);
        struct flight flight = {.fate = strchr("Oo", *arrows)   ? FATE_POT
                                        : strchr("@a", *arrows) ? FATE_EAR
                                        : *arrows == 'c'        ? FATE_CAUGHT
                                                                : FATE_FLOOR};

        last = match_score(match, attempt, &flight);
        HOLDS(!feat_is_hit(last.feat) || last.points == offer,
              "the offer was %d", offer);
    }
    return last;
}

static struct match
played(int seats, const char *arrows)
{
    struct match match;

    match_begin(&match, &rules1, 1, seats);
    play(&match, arrows);
    return match;
}

/* In each of the three rounds, whatever became of those before. */
static void
expect_row(const char *before, enum feat feat, int mouth, int ear)
{
    static const char *const rounds[] = {"", "OxOx", "xxxxOOOO"};

    for (int i = 0; i < COUNT(rounds) * CALLS; i++) {
        struct match match = played(1, rounds[i / CALLS]);

        play(&match, before);

        struct outcome outcome = play(&match, i % CALLS ? "@" : "O");

        ck_assert_int_eq(outcome.feat, feat);
        ck_assert_int_eq(outcome.points, i % CALLS ? ear : mouth);
    }
}

START_TEST(the_first_of_a_round_pays_10_or_20)
{
    expect_row("", FEAT_FIRST, 10, 20);
}
END_TEST

START_TEST(a_middle_arrow_with_no_miss_pays_5_or_15)
{
    expect_row("O", FEAT_RUNNING, 5, 15);
    expect_row("@O", FEAT_RUNNING, 5, 15);
}
END_TEST

START_TEST(a_middle_arrow_after_a_miss_pays_1_or_10)
{
    expect_row("x", FEAT_SCATTERED, 1, 10);
    expect_row("xO", FEAT_SCATTERED, 1, 10);
    expect_row("Ox", FEAT_SCATTERED, 1, 10);
}
END_TEST

START_TEST(the_fourth_pays_15_or_25)
{
    expect_row("OOO", FEAT_LAST, 15, 25);
    expect_row("xxx", FEAT_LAST, 15, 25);
}
END_TEST

START_TEST(an_opening_not_called_pays_1_and_is_a_miss)
{
    struct tally player = played(1, "oa").tally[0];

    ck_assert_int_eq(player.score, 2);
    ck_assert_int_eq(player.hits, 0);
    expect_row("a", FEAT_SCATTERED, 1, 10);
}
END_TEST

START_TEST(a_caught_arrow_is_thrown_again_once)
{
    expect_row("c", FEAT_FIRST, 10, 20);
    expect_row("cOc", FEAT_RUNNING, 5, 15);
    expect_row("cc", FEAT_SCATTERED, 1, 10);
}
END_TEST

START_TEST(each_player_is_forgiven_one_fumble)
{
    struct match match = played(2, "ff"
                                   "fO");

    ck_assert_int_eq(match.tally[0].arrows, 1);
    ck_assert_int_eq(match.tally[0].score, 0);
    ck_assert_int_eq(match.tally[1].arrows, 1);
    ck_assert_int_eq(match.tally[1].score, 10);
    match = played(1, "fcOcOcOcOcOcOcOcOcOcOcOcO");
    ck_assert(match_is_over(&match));
    ck_assert_int_eq(match.tally[0].attempts, MOST_ATTEMPTS);
    ck_assert_int_eq(match.tally[0].score, 105);
}
END_TEST

START_TEST(a_perfect_pot_beats_points_and_equal_points_tie)
{
    struct match match = played(2, "@O@O@O@O@O@O@O@O@O@O@OxO");

    ck_assert_int_gt(match.tally[0].score, match.tally[1].score);
    ck_assert_int_eq(match_winner(&match), 1);
    match = played(2, "@Oxxxxxxxxxxxxxxxxxxxxxx");
    ck_assert_int_eq(match_winner(&match), 0);
    match = played(2, "OxxxxxxxxOxxxxxxxxxxxxxx");
    ck_assert_int_eq(match_winner(&match), NO_SEAT);
}
END_TEST

START_TEST(any_number_of_seats_take_turns_and_the_best_wins)
{
    for (int seats = 3; seats <= MOST_SEATS; seats++) {
        struct match match = played(seats, "");

        for (int i = 0; i < seats * ARROWS; i++) {
            ck_assert(!match_is_over(&match) &&
                      match_turn(&match) == i % seats);
            /* The first two tie, below the last. */
            play(&match, i < 2 ? "O" : i == seats - 1 ? "c@" : "x");
        }
        ck_assert(match_is_over(&match));
        ck_assert_int_eq(match_winner(&match), seats - 1);
    }
}
END_TEST

START_TEST(two_players_meet_the_same_wind)
{
    struct match match = played(2, "");

    for (int arrow = 0; arrow < 2 * ARROWS; arrow++) {
        ck_assert_int_eq(match_turn(&match), arrow % 2);
        ck_assert_ptr_eq(match_field(&match), &match.layout.fields[arrow / 2]);
        play(&match, "x");
    }
    ck_assert(match_is_over(&match));
}
END_TEST

static int
total_score(const struct skill *skill)
{
    int total = 0;

    for (int seed = 0; seed < 8; seed++) {
        struct match match;

        match_begin(&match, &rules1, seed, 1);
        while (!match_is_over(&match)) {
            struct attempt attempt =
                model_attempt(skill, &match, (uint64_t)seed);

            if (seed == 0)
                ck_assert_int_eq(
                    model_attempt(skill, &match, 0).launch.power_hundredths,
                    attempt.launch.power_hundredths);
            match_play(&match, attempt);
        }
        total += match.tally[0].score;
    }
    return total;
}

START_TEST(opponents_rank_by_skill_and_cannot_be_rerolled)
{
    int scholar = total_score(&scholar_skill);

    ck_assert_int_lt(total_score(&novice_skill), scholar);
    ck_assert_int_gt(total_score(&master_skill), scholar);
}
END_TEST

START_TEST(seats_that_tie_share_a_place_and_the_first_of_them_leads)
{
    struct match match = played(4, "xO@@");

    ck_assert_int_eq(match_leader(&match), 2);
    for (int seat = 0; seat < 4; seat++)
        ck_assert_int_eq(match_place(&match, seat),
                         ((int[]){4, 3, 1, 1})[seat]);
    match = played(1, "OxOcO");
    ck_assert_int_eq(tally_run(&match.tally[0]), 2);
    ck_assert_ptr_null(tally_arrow(&match.tally[0], 4));
}
END_TEST

START_TEST(attempts_are_equal_only_if_every_part_is)
{
    const struct attempt plain = {0};

    ck_assert(attempt_equal(&plain, &(struct attempt){0}));
    ck_assert(!attempt_equal(&plain, &(struct attempt){.call = CALL_FINE}));
    ck_assert(!attempt_equal(&plain, &(struct attempt){.launch = {1, 0}}));
    ck_assert(!attempt_equal(&plain, &(struct attempt){.launch = {0, 1}}));
    ck_assert(!attempt_equal(&plain, &(struct attempt){.fumbled = true}));
    ck_assert(!attempt_equal(&plain, &(struct attempt){.step = 1}));
    ck_assert(!attempt_equal(&plain, &(struct attempt){.passed = true}));
}
END_TEST

/* An unfinished match goes on with these throws, so they should not drift. */
START_TEST(the_computers_players_throw_as_they_always_have)
{
    static const char *const wanted[] = {
        "21/22341 66/22905 101/22533 39/22576 ",
        "37/22709 70/21004 151/20835 22/23032 ",
        "6/25550 77/23191 97/23289 22/23104 ",
        "56/23127 78/22923 122/20724 45/23103 "};

    for (int seed = 0; seed < COUNT(wanted); seed++) {
        struct record record = {seed % 2 ? &rules1 : &rules2, seed + 10,
                                .began = 99};
        struct sentence got = {""};
        struct match match;

        for (int i = 0; i < 4; i++)
            record_add_seat(&record, OCCUPANT_NOVICE + i % 3);
        for (record_begin_match(&record, &match); !match_is_over(&match);)
            record_play(&record, &match, seat_model_attempt(&record, &match));
        for (int seat = 0; seat < record.seats; seat++) {
            int sum = 0;

            for (int i = 0; i < record.seat[seat].attempts; i++) {
                const struct attempt *attempt = &record.seat[seat].attempt[i];

                sum += attempt->launch.angle_tenths +
                       attempt->launch.power_hundredths + attempt->step;
            }
            text_append(got.text, sizeof got.text, "%d/%d ",
                        match.tally[seat].score, sum);
        }
        ck_assert_str_eq(got.text, wanted[seed]);
    }
}
END_TEST

START_TEST(a_record_has_eight_seats_and_a_watcher_throws_from_none)
{
    static const enum source sources[] = {
        SOURCE_MODEL,  SOURCE_MODEL,    SOURCE_MODEL, SOURCE_KEYBOARD,
        SOURCE_RECORD, SOURCE_KEYBOARD, SOURCE_RECORD};
    struct record record = {0}, stored = {&rules2, 5, .seat[1].attempts = 3};

    for (enum occupant occupant = 0; occupant < OCCUPANTS; occupant++)
        record_add_seat(&record, occupant);
    for (int seat = 0; seat < COUNT(sources); seat++)
        HOLDS(seat_source(&record, seat, false) == sources[seat] &&
                  seat_source(&record, seat, true) == SOURCE_RECORD &&
                  seat_is_person(&record, seat) ==
                      (sources[seat] == SOURCE_KEYBOARD),
              "seat %d", seat);
    record_add_ghost(&record, &stored, 1);
    stored.seed++;
    record_add_ghost(&record, &stored, 1);
    record_add_seat(&record, OCCUPANT_MASTER);
    ck_assert(record.seats == 8 && record.seed == 5 && record.rules == &rules2);
    ck_assert(record.seat[7].occupant == OCCUPANT_GHOST &&
              record.seat[7].attempts == 3);
}
END_TEST

START_TEST(outside_the_journey_a_ghost_may_have_a_characters_name)
{
    struct record record = {0}, stored = {&rules2, .seat[0].name = "Master"};

    record_add_ghost(&record, &stored, 0);
    ck_assert_str_eq(record.seat[0].name, "Master");
}
END_TEST

START_TEST(an_early_record_does_not_know_anothers_last_passes)
{
    struct record record = {.seats = 2,
                            .seat = {{OCCUPANT_OWNER, .attempts = 2},
                                     {OCCUPANT_COMPANION, .attempts = 2}}};
    struct match match = played(2, "xxxx");

    record.seat[0].attempt[1].passed = record.seat[1].attempt[1].passed = true;
    record.doubts = DOUBT_BIT(DOUBT_CLOCK);
    ck_assert_int_eq(record_known_arrows(&record, &match, 1), 2);
    record.doubts = DOUBT_BIT(DOUBT_EARLY);
    ck_assert_int_eq(record_known_arrows(&record, &match, 0), 2);
    ck_assert_int_eq(record_known_arrows(&record, &match, 1), 1);
    record.seat[1].attempt[0].passed = true;
    ck_assert_int_eq(record_known_arrows(&record, &match, 1), 0);
}
END_TEST

SUITE(match, the_first_of_a_round_pays_10_or_20,
      a_middle_arrow_with_no_miss_pays_5_or_15,
      a_middle_arrow_after_a_miss_pays_1_or_10, the_fourth_pays_15_or_25,
      an_opening_not_called_pays_1_and_is_a_miss,
      a_caught_arrow_is_thrown_again_once, each_player_is_forgiven_one_fumble,
      a_perfect_pot_beats_points_and_equal_points_tie,
      two_players_meet_the_same_wind,
      any_number_of_seats_take_turns_and_the_best_wins,
      opponents_rank_by_skill_and_cannot_be_rerolled,
      seats_that_tie_share_a_place_and_the_first_of_them_leads,
      attempts_are_equal_only_if_every_part_is,
      the_computers_players_throw_as_they_always_have,
      a_record_has_eight_seats_and_a_watcher_throws_from_none,
      outside_the_journey_a_ghost_may_have_a_characters_name,
      an_early_record_does_not_know_anothers_last_passes)
