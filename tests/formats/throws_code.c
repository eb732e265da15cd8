/* Codes that hold a game's throws. */
#include "formats/throws_code.h"

#include "formats/digits.h"
#include "formats/match_code.h"
#include "formats/trial_book.h"
#include "rules/rng.h"
#include "support/support.h"

#define GAMES 300

static struct record
random_game(struct rng *rng)
{
    struct record game = {
        rules_find(rng_between(rng, 1, 3)),
        rng_between(rng, 0, 1)
            ? rng_between(rng, 0, LARGEST_SHORT_SEED)
            : mode_seed_of_day(MODE_DAILY, SOME_DAY + rng_between(rng, 0, 99)),
        .untimed = rng_between(rng, 0, 1)};
    struct match match;
    struct trial trial;

    record_add_seat(&game, OCCUPANT_OWNER);
    game.seat[0].outfit =
        (struct outfit){{(uint8_t)rng_between(rng, 0, ROBES - 1),
                         (uint8_t)rng_between(rng, 0, FLETCHINGS - 1)}};
    if (rng_between(rng, 0, 3) == 0) {
        trial_book_open(rng_between(rng, 1, TRIALS), &trial);
        record_set_trial(&game, &trial);
    }
    for (record_replay(&game, &match); !match_is_over(&match);
         record_replay(&game, &match)) {
        struct attempt attempt = {
            (enum call)rng_between(rng, 0, 1),
            {rng_between(rng, 0, RIGHT_ANGLE_TENTHS),
             meter_power(&game.rules->meter, rng_between(rng, 0, 77))},
            .step =
                field_at(match_field(&match), rng_between(rng, 0, 999)).step};

        attempt.fumbled = rng_between(rng, 0, 9) == 0;
        if (attempt.fumbled)
            attempt.launch.power_hundredths = 0;
        if (rng_between(rng, 0, 19) == 0)
            attempt = (struct attempt){.passed = true};
        record_add_attempt(&game, &match, attempt);
    }
    return game;
}

START_TEST(a_code_gives_the_same_game_and_fits_a_line)
{
    struct rng rng = {22};
    struct record read;
    struct fault fault;

    for (int i = 0; i < GAMES; i++) {
        struct record game = random_game(&rng);
        struct sentence code = throws_code_format(&game, "Zoë 小明");

        HOLDS(strlen("touhu answer ") + strlen(code.text) <= 120,
              "%s is too long", code.text);
        HOLDS(throws_code_parse(code.text, &read, &fault), "%s: %s", code.text,
              fault.text);
        ck_assert(read.rules == game.rules && read.seed == game.seed &&
                  read.mode == game.mode && read.untimed == game.untimed);
        ck_assert_str_eq(read.trial.title, game.trial.title);
        ck_assert_str_eq(read.guest, "Zoë 小明");
        ck_assert_mem_eq(&read.seat[0].outfit, &game.seat[0].outfit,
                         sizeof(struct outfit));
        ck_assert_int_eq(read.seat[0].attempts, game.seat[0].attempts);
        for (int j = 0; j < game.seat[0].attempts; j++)
            HOLDS(attempt_equal(&read.seat[0].attempt[j],
                                &game.seat[0].attempt[j]),
                  "attempt %d of %s", j, code.text);
    }
}
END_TEST

START_TEST(a_long_name_is_cut_to_fit)
{
    const char *name = "一二三四五六七八九十甲乙丙丁戊己";
    struct rng rng = {23};
    struct record read;
    int cut = 0;

    for (int i = 0; i < 20; i++) {
        struct record game = random_game(&rng);

        ck_assert(throws_code_parse(throws_code_format(&game, name).text, &read,
                                    IGNORE_FAULT));
        ck_assert(read.guest[0] != '\0' &&
                  strncmp(name, read.guest, strlen(read.guest)) == 0);
        cut += strcmp(name, read.guest) != 0;
    }
    ck_assert_int_gt(cut, 0);
}
END_TEST

START_TEST(any_wrong_lost_or_swapped_letter_is_caught)
{
    struct rng rng = {24};
    struct record read;
    struct fault fault;

    for (int i = 0; i < 10; i++) {
        struct record game = random_game(&rng);
        const struct sentence code = throws_code_format(&game, "Mei");

        for (size_t place = 0; code.text[place] != '\0'; place++) {
            struct sentence wrong = code, swapped = code,
                            lost = sentence("%.*s%s", (int)place, code.text,
                                            code.text + place + 1);

            for (uint64_t value = 0; value < DIGIT_BASE; value++) {
                wrong.text[place] = digit_of(value);
                HOLDS(throws_code_parse(wrong.text, &read, &fault) ==
                          (wrong.text[place] == code.text[place]),
                      "%s", wrong.text);
            }
            swapped.text[place] = code.text[place + 1];
            swapped.text[place + 1] = code.text[place];
            HOLDS(strcmp(swapped.text, code.text) == 0 ||
                      !throws_code_parse(swapped.text, &read, &fault),
                  "%s", swapped.text);
            HOLDS(!throws_code_parse(lost.text, &read, &fault), "%s",
                  lost.text);
            CONTAINS(fault.text, "wrong letter");
        }
    }
}
END_TEST

START_TEST(what_a_chat_does_to_a_line_makes_no_difference)
{
    static const char *const pasted[] = {
        "B0K1M7",
        "b0k1m7",
        "BOKIM7",
        "bokl m7",
        "touhu answer B0K\r\n1M7",
        "`touhu answer B0K-1M7`.",
        "> B0K\n> 1M7",
        "ssh -t play@example.org answer B0K1M7",
        "Ｂ０Ｋ\u200b１Ｍ７",
        "“B0K\u00a01M7”",
        "To answer your challenge: touhu ANSWER B0K1M7",
        "touhu match --seed B0K1M7"};

    for (int i = 0; i < COUNT(pasted); i++) {
        struct sentence code = digits_in(pasted[i]);

        for (char *digit = code.text; *digit != '\0'; digit++)
            *digit = digit_of((uint64_t)digit_value(*digit));
        HOLDS(strcmp(code.text, "B0K1M7") == 0, "'%s' gives '%s'", pasted[i],
              code.text);
    }
    ck_assert(strcmp(digits_in("B\033[壶").text, "B???") == 0);
}
END_TEST

/* Codes are passed between machines and releases, so this one must never
 * change. */
START_TEST(a_known_code_keeps_its_ghost_and_score)
{
    struct record game;
    struct match match;

    ck_assert(throws_code_parse(
        "300003H35Y6WS0VK93EDRDSSHQ7G6WZ8VM23EGWDR98R6W54H3E2TB1Q1HS6YVVM7SSR",
        &game, IGNORE_FAULT));
    record_replay(&game, &match);
    ck_assert_str_eq(game.guest, "root");
    ck_assert(game.rules->version == 3 && game.seed == 7);
    ck_assert_int_eq(match.tally[0].score, 38);
}
END_TEST

START_TEST(a_stage_and_a_shot_have_no_code)
{
    struct record stage = {rules_newest(), 1, .mode = MODE_JOURNEY, .seats = 1},
                  shot = {.seats = 1};
    struct trial trial;

    trial_book_open(1, &trial);
    trial.scene.field.bodies[0].pot.x += 10;
    record_set_trial(&shot, &trial);
    ck_assert(throws_code_format(&stage, "").text[0] == '\0');
    ck_assert(throws_code_format(&shot, "").text[0] == '\0');
}
END_TEST

SUITE(throws_code, a_code_gives_the_same_game_and_fits_a_line,
      a_long_name_is_cut_to_fit, any_wrong_lost_or_swapped_letter_is_caught,
      what_a_chat_does_to_a_line_makes_no_difference,
      a_known_code_keeps_its_ghost_and_score, a_stage_and_a_shot_have_no_code)
