/* Replays, and the names that players keep in them. */
#include "support/sitting.h"
#include "support/support.h"

static void
open_bos_row(int key)
{
    struct home home = fresh_home();

    fresh_shared_folder();
    post_as_guest("Bo", SOME_DAY, "OOxOOOOOOOOO", false);
    save_game(&home, MODE_DAILY, SOME_DAY, "xxxxxxxxxxxx");
    sitting_start(IN_LINES, "scores");
    sitting_press(key);
}

START_TEST(a_row_keeps_its_name_in_a_replay_and_as_a_ghost)
{
    open_bos_row('\r');
    CONTAINS(sitting_text(), "Replay");
    CONTAINS(sitting_text(), "▸~Bo 0");
    open_bos_row('p');
    CONTAINS(sitting_text(), "Bo 0");
    sitting_throw((struct launch){450, 700});
    sitting_start(IN_LINES, "");
    sitting_press('\r');
    CONTAINS(sitting_text(), "Bo 10");
}
END_TEST

START_TEST(in_hot_seat_the_first_player_has_their_own_name)
{
    fresh_home();
    come_with_key("first");
    sitting_start(IN_LINES, "guest");
    sitting_type("Bo\r");
    sitting_go((struct route){SCREEN_MATCH, .opponent = OCCUPANT_FRIEND});
    CONTAINS(sitting_text(), "▸~Bo 0  Friend 0");
}
END_TEST

START_TEST(a_replay_pauses_slows_and_steps_both_ways)
{
    open_bos_row('\r');
    sitting_press(' ');
    sitting_wait(SECONDS(10));
    CONTAINS(sitting_text(), "Arrow 1/12");
    sitting_press(KEY_CODE_LEFT);
    CONTAINS(sitting_text(), "Arrow 1/12");
    for (int i = 0; i < 3; i++)
        sitting_press(KEY_CODE_RIGHT);
    CONTAINS(sitting_text(), "Arrow 4/12");
    CONTAINS(sitting_text(), "Score 15");
    sitting_press(KEY_CODE_LEFT);
    sitting_press(KEY_CODE_LEFT);
    CONTAINS(sitting_text(), "Score 10");
    sitting_type("s ");
    sitting_wait(SECONDS(3));
    CONTAINS(sitting_text(), "Arrow 2/12");
    sitting_press('s');
    sitting_wait(SECONDS(3));
    LACKS(sitting_text(), "Arrow 2/12");
}
END_TEST

START_TEST(scores_open_on_the_game_just_played)
{
    fresh_home();
    sitting_start(IN_LINES, "match --seed 7 --against human");
    for (int arrow = 0; arrow < 2 * ARROWS; arrow++)
        sitting_throw((struct launch){450, 604});
    sitting_press('\t');
    CONTAINS(sitting_text(), "Games 1");
}
END_TEST

SUITE(watching, a_row_keeps_its_name_in_a_replay_and_as_a_ghost,
      in_hot_seat_the_first_player_has_their_own_name,
      a_replay_pauses_slows_and_steps_both_ways,
      scores_open_on_the_game_just_played)
