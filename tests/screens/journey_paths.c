/* Ways from one of the Journey's screens to another. */
#include "play/match_driver.h"
#include "screens/screens.h"
#include "support/runs.h"
#include "support/sitting.h"
#include "support/support.h"

#define IS_ON(name) ck_assert(ui.navigation.screen->type == screen_types[name])

START_TEST(the_master_on_the_map_is_raced_in_person)
{
    fresh_home();
    sitting_start(IN_LINES, "");
    sitting_go((struct route){.screen = SCREEN_JOURNEY});
    sitting_type("gp");
    IS_ON(SCREEN_STAGE);

    const struct match_driver *play = (void *)ui.navigation.screen;

    ck_assert_int_eq(record_character(&play->game.record, 1), THE_MASTER);
}
END_TEST

START_TEST(a_fletching_is_earned_by_a_player_who_leaves_before_the_card)
{
    struct home home = fresh_home();
    struct saved_game game = {
        .record = stages_new_record(&home, STAGES_A_PROVINCE, 1)};

    sitting_start(IN_LINES, "");
    record_add_rival(&game.record);
    play_stations(&game.record, "OOOOOOOOOxxxxxxx");
    sitting_go((struct route){SCREEN_STAGE, .game = &game});
    sitting_wait(SECONDS(1));
    sitting_charge((struct launch){450, 800});
    sitting_release();
    sitting_wait(MILLISECONDS(300));
    sitting_press(KEY_CODE_ESCAPE);
    IS_ON(SCREEN_JOURNEY);
    ck_assert_int_eq(ui_outfit(&ui).worn[PIECE_FLETCHING], 1);
}
END_TEST

SUITE(journey_paths, the_master_on_the_map_is_raced_in_person,
      a_fletching_is_earned_by_a_player_who_leaves_before_the_card)
