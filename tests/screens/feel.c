/* The pace of a match, its effects, and what the meter and verdicts claim. */
#include "effects/celebration.h"
#include "paint/ink.h"
#include "support/sitting.h"
#include "support/support.h"

#define A_MISS ((struct launch){450, 604})

static struct launch
into_mouth(int arrow)
{
    return seed_7_throw(arrow, CALL_PLAIN, FATE_POT);
}

static void
begin(struct display display, const char *arguments)
{
    fresh_home();
    sitting_start(display, arguments);
}

static void
let_fly(struct launch launch)
{
    sitting_charge(launch);
    sitting_release();
}

/* Returns how long it took. */
static nanos
wait_for(const char *text)
{
    nanos began = ui.clock.now;

    while (strstr(sitting_text(), text) == NULL) {
        HOLDS(ui.clock.now < began + SECONDS(20), "no '%s' on:\n%.3000s", text,
              sitting_text());
        sitting_wait(MILLISECONDS(10));
    }
    return ui.clock.now - began;
}

static bool
meter_has_band(void)
{
    return sitting_meter_row(INK_BAND) >= 0;
}

START_TEST(the_band_shows_only_for_the_aim_and_call_it_was_found_for)
{
    begin(PAINTED, "match --seed 7");
    ck_assert(!meter_has_band());
    sitting_throw((struct launch){400, 604});
    ck_assert(meter_has_band());
    sitting_press('j');
    ck_assert(!meter_has_band());
    sitting_press('k');
    ck_assert(meter_has_band());
    sitting_press('\t');
    ck_assert(!meter_has_band());
}
END_TEST

START_TEST(the_meter_runs_under_a_banner_which_leaves_with_the_next_arrow)
{
    begin(PAINTED, "match --seed 7");
    let_fly(into_mouth(0));
    wait_for("Fine start");
    ck_assert_int_lt(wait_for("Arrow 2/12"), MILLISECONDS(400));
    sitting_wait(MILLISECONDS(400));
    sitting_charge(A_MISS);
    CONTAINS(sitting_text(), "Fine start");
    sitting_release();
    LACKS(sitting_text(), "Fine start");
}
END_TEST

START_TEST(an_opponent_is_quick_and_one_key_skips_the_whole_turn)
{
    begin(PAINTED, "match --seed 7 --against master");
    let_fly(into_mouth(0));
    wait_for("▸Master");
    ck_assert_int_lt(wait_for("Arrow 2/12"), MILLISECONDS(2500));
    sitting_wait(SECONDS(2));
    let_fly(into_mouth(1));
    wait_for("▸Master");
    sitting_press('x');
    CONTAINS(sitting_text(), "Arrow 3/12");
}
END_TEST

START_TEST(a_verdict_says_whose_it_is)
{
    begin(PAINTED, "match --seed 7 --against master");
    let_fly(A_MISS);
    wait_for("You · ");
    wait_for("Master · In the pot");
    sitting_settle();
    CONTAINS(sitting_text(), "You · ");
}
END_TEST

/* From the release of a perfect pot's last arrow until it is in. */
static nanos
last_flight(bool calm)
{
    struct home home = fresh_home();
    struct display display = PAINTED;

    display.calm = calm;
    save_game(&home, MODE_MATCH, SOME_DAY, "OOOOOOOOOOO");
    sitting_start(display, "");
    sitting_press('\r');
    sitting_wait(SECONDS(1));
    let_fly(into_mouth(ARROWS - 1));

    nanos time = wait_for("A perfect pot!");

    sitting_settle();
    CONTAINS(sitting_text(), "12/12   105");
    return time;
}

START_TEST(a_deciding_arrow_slows_unless_calm_and_scores_the_same)
{
    ck_assert_int_gt(last_flight(false), last_flight(true) + MILLISECONDS(500));
}
END_TEST

START_TEST(petals_drift_in_the_wind_until_the_player_is_away)
{
    struct home home = fresh_home();

    save_game(&home, MODE_MATCH, SOME_DAY, "xxxxxxxx");
    sitting_start(PAINTED, "");
    sitting_press('\r');
    sitting_wait(SECONDS(10));
    ck_assert(ui_deadline(&ui) != NEVER);
    sitting_wait(SECONDS(5));
    ck_assert(ui_deadline(&ui) == NEVER);
    sitting_press('k');
    ck_assert(ui_deadline(&ui) != NEVER);
}
END_TEST

START_TEST(the_card_says_why_a_lower_score_won)
{
    struct home home = fresh_home();
    struct saved_game game = {.record =
                                  new_record(MODE_MATCH, SOME_DAY, &home)};

    record_add_seat(&game.record, OCCUPANT_MASTER);
    play_arrows(&game.record, "O@O@O@O@O@O@O@O@O@O@O@Ox");
    sitting_start(PAINTED, "");
    sitting_go((struct route){SCREEN_CARD, .game = &game});
    CONTAINS(sitting_text(), "You win");
    CONTAINS(sitting_text(), "A perfect pot beats any score");
}
END_TEST

START_TEST(a_calm_celebration_moves_neither_pot_nor_onlookers)
{
    struct celebration celebration = celebration_for_winner(0);
    struct tableau lively = {.mood = MOOD_WATCHING}, calm = lively;

    celebration.went_in = true;
    celebration_move_tableau(&celebration, false, &lively);
    ck_assert(lively.rock != 0);
    ck_assert_int_eq(lively.mood, MOOD_CHEERING);
    celebration_move_tableau(&celebration, true, &calm);
    ck_assert(calm.rock == 0);
    ck_assert_int_eq(calm.mood, MOOD_WATCHING);
}
END_TEST

START_TEST(moving_the_pointer_does_not_skip_an_opponents_turn)
{
    begin(PAINTED, "match --seed 7 --against master");
    let_fly(into_mouth(0));
    wait_for("▸Master");
    sitting_send((struct event){.type = EVENT_POINT, .col = 30, .row = 8});
    CONTAINS(sitting_text(), "▸Master");
    CONTAINS(sitting_text(), "Arrow 1/12");
}
END_TEST

SUITE(feel, the_band_shows_only_for_the_aim_and_call_it_was_found_for,
      the_meter_runs_under_a_banner_which_leaves_with_the_next_arrow,
      an_opponent_is_quick_and_one_key_skips_the_whole_turn,
      a_verdict_says_whose_it_is,
      a_deciding_arrow_slows_unless_calm_and_scores_the_same,
      petals_drift_in_the_wind_until_the_player_is_away,
      the_card_says_why_a_lower_score_won,
      a_calm_celebration_moves_neither_pot_nor_onlookers,
      moving_the_pointer_does_not_skip_an_opponents_turn)
