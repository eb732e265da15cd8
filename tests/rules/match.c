#include "rules/model.h"
#include "support/support.h"

/* O and @ are called hits; o and a the other opening; c a catch; f a fumble. */
static struct outcome
play(struct match *match, const char *arrows)
{
    struct outcome last = {0};

    for (; *arrows; arrows++) {
        struct attempt attempt = {.call = strchr("@o", *arrows) ? CALL_EAR
                                                                : CALL_MOUTH,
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

SUITE(match, the_first_of_a_round_pays_10_or_20,
      a_middle_arrow_with_no_miss_pays_5_or_15,
      a_middle_arrow_after_a_miss_pays_1_or_10, the_fourth_pays_15_or_25,
      an_opening_not_called_pays_1_and_is_a_miss,
      a_caught_arrow_is_thrown_again_once, each_player_is_forgiven_one_fumble,
      a_perfect_pot_beats_points_and_equal_points_tie,
      two_players_meet_the_same_wind,
      any_number_of_seats_take_turns_and_the_best_wins,
      opponents_rank_by_skill_and_cannot_be_rerolled)
