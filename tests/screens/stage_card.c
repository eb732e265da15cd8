/* The card after a stage of the Journey, its rivals, and the road's ending. */
#include "base/translate.h"
#include "play/match_driver.h"
#include "rules/place_names.h"
#include "scenery/players.h"
#include "screens/screens.h"
#include "support/sitting.h"
#include "support/support.h"
#include "widgets/medals.h"
#include "widgets/wrap.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define IS_ON(name) ck_assert(ui.navigation.screen->type == screen_types[name])

static void
begin(struct display display)
{
    fresh_home();
    sitting_start(display, "");
}

static struct saved_game
new_run(int stage)
{
    return (struct saved_game){
        .record =
            stages_new_record(&ui.storage.home, stage, ui.clock.unix_time++)};
}

/* Each letter is the player's next arrow: a plain hit O, a fine hit @, or a
 * miss x. */
static void
play(struct record *record, const char *arrows)
{
    struct match match;

    for (; *arrows != '\0'; arrows++) {
        record_replay(record, &match);

        struct attempt attempt = station_attempt(
            journey_station(journey_first_station((int)record->seed) +
                            match_arrow(&match)),
            *arrows == '@' ? CALL_FINE : CALL_PLAIN);

        if (*arrows == 'x')
            attempt.call = CALL_FINE;
        record_add_attempt(record, &match, attempt);
    }
}

static void
finish(int stage, const char *arrows)
{
    struct saved_game game = new_run(stage);

    if (journey_has_rival(stage))
        record_add_rival(&game.record);
    play(&game.record, arrows);
    storage_save_game(&ui.storage, &game, true, &ui.notice);
    sitting_go((struct route){SCREEN_STAGE_CARD, .game = &game});
    sitting_wait(SECONDS(1));
}

static const struct match_driver *
in_play(void)
{
    IS_ON(SCREEN_STAGE);
    return (const struct match_driver *)ui.navigation.screen;
}

START_TEST(the_card_counts_each_station_and_names_the_next_medal)
{
    enum medal medal = journey_medal(3, 19);

    begin(IN_LINES);
    finish(3, "@xx@OxxxxxxxxxOOOOO@");
    SHOWS(sentence("Count 19  %s", medal_name(medal)).text);
    SHOWS("✦0 ✦2  1 10  2  1  1  1  1 ✦0");
    SHOWS(sentence("%d arrow", 19 - journey_count_for(3, medal + 1)).text);
    SHOWS(sentence("fewer for %s", medal_name(medal + 1)).text);
    sitting_press(KEY_CODE_ENTER);
    ck_assert_int_eq(in_play()->game.record.seed, 4);
}
END_TEST

START_TEST(only_a_lower_count_is_a_new_best)
{
    begin(IN_LINES);
    finish(1, "OOOOOOOOOO");
    SHOWS("Your first pass");
    finish(1, "OOOOOOOOOO");
    SHOWS("First pass 10 · Best 10");
    finish(1, "@@OOOOOOOO");
    SHOWS("New best! First pass 10");
    finish(1, "@OOOOOOOOO");
    SHOWS("First pass 10 · Best 8");
}
END_TEST

START_TEST(a_medal_is_named_when_its_seal_lands)
{
    begin(PAINTED);

    struct saved_game game = new_run(1);

    play(&game.record, "@@@@@@@@@@");
    sitting_go((struct route){SCREEN_STAGE_CARD, .game = &game});
    LACKS(sitting_text(), "Jade");
    sitting_settle();
    SHOWS("Jade");
    SHOWS("于青");
    ui.canvas.display.calm = true;
    sitting_go((struct route){SCREEN_STAGE_CARD, .game = &game});
    SHOWS("于青");
    ck_assert(ui_deadline(&ui) == NEVER);
}
END_TEST

START_TEST(presses_that_skip_the_last_throws_do_not_skip_the_card)
{
    for (int stage = 9; stage <= 10; stage++) {
        begin(IN_LINES);

        struct saved_game game = new_run(stage);

        if (journey_has_rival(stage))
            record_add_rival(&game.record);
        play(&game.record, "OOOOOOOOOxxxxxxx");
        sitting_go((struct route){SCREEN_STAGE, .game = &game});
        sitting_wait(SECONDS(1));
        sitting_charge((struct launch){450, 800});
        sitting_release();
        for (int i = 0; i < 100; i++) {
            sitting_press(i % 2 ? ' ' : KEY_CODE_ENTER);
            sitting_wait(MILLISECONDS(100));
        }
        IS_ON(SCREEN_STAGE_CARD);
    }
}
END_TEST

START_TEST(a_rival_speaks_without_holding_up_play)
{
    begin(IN_LINES);
    sitting_go((struct route){SCREEN_STAGE, .stage = 10});
    SHOWS("Little Lotus: \"I practise on frogs.");
    ck_assert(turn_is_idle(&in_play()->driver.turn));

    struct saved_game game = in_play()->game;

    play(&game.record, "OOOOO");
    sitting_go((struct route){SCREEN_STAGE, .game = &game});
    SHOWS("before the ducks");
    finish(10, "@@@@@@@@@@");
    SHOWS("You win");
    SHOWS("That doesn't count.");
    SHOWS("Next: Guilin");
}
END_TEST

START_TEST(losing_to_a_rival_still_leads_on)
{
    char misses[STAGE_MOST_ATTEMPTS] = "";

    memset(misses, 'x', sizeof misses - 1);
    begin(IN_LINES);
    finish(20, misses);
    SHOWS("Old Cormorant wins");
    SHOWS("One more in the basket.");
    sitting_press(KEY_CODE_ENTER);
    ck_assert_int_eq(in_play()->game.record.seed, 21);
}
END_TEST

START_TEST(every_button_can_be_clicked)
{
    static const struct {
        int key;
        enum screen_name screen;
    } buttons[] = {{KEY_CODE_ENTER, SCREEN_STAGE},
                   {'r', SCREEN_STAGE},
                   {'v', SCREEN_STAGE},
                   {KEY_CODE_ESCAPE, SCREEN_JOURNEY}};

    begin(IN_LINES);
    for (int i = 0; i < COUNT(buttons); i++) {
        const struct grid *grid = &ui.canvas.grid;
        int cell = 0;

        finish(1, "OOOOOOOOOO");
        while (cell < grid->cols * grid->rows &&
               grid->cells[cell].tag != TAG_KEY + buttons[i].key)
            cell++;
        ck_assert_int_lt(cell / grid->cols, grid->rows - 1);
        sitting_click(cell % grid->cols, cell / grid->cols);
        IS_ON(buttons[i].screen);
    }
}
END_TEST

START_TEST(the_master_is_raced_in_person)
{
    begin(IN_LINES);
    finish(10, "OOOOOOOOOO");
    sitting_press('v');

    const struct record *record = &in_play()->game.record;

    ck_assert(record->seat[0].attempts == 0 &&
              player_costume(record, 1) ==
                  costume_of_occupant(OCCUPANT_MASTER));
    LACKS(sitting_text(), "Little Lotus");
}
END_TEST

START_TEST(a_namesake_of_a_character_stays_a_ghost)
{
    begin(IN_LINES);
    for (int character = 0; character < CHARACTERS; character++) {
        struct record stored = new_run(10).record, race = stored;
        const char *name = character_name(character);

        ck_assert(name_check(name, IGNORE_FAULT));
        text_append(stored.seat[0].name, NAME_SIZE, "%s", name);
        record_add_ghost(&race, &stored, 0);
        ck_assert(player_costume(&race, 1)->is_ghostly &&
                  name_equal(player_name(&race, 1).text, name));
    }
}
END_TEST

START_TEST(every_line_of_a_rival_fits_the_narrowest_card)
{
    begin(IN_LINES);
    for (const struct language *language = languages; language->code != NULL;
         language++) {
        language_use(language);
        for (int i = 0; i < PROVINCES * RIVAL_LINES; i++) {
            struct sentence line = sentence(
                _("\"%s\""), rival_line(i / RIVAL_LINES, i % RIVAL_LINES));

            HOLDS(wrap_paragraph(&ui.canvas, line.text, LEAST_COLS - 4,
                                 WRAP_MOST_ROWS)
                          .rows <= 2,
                  "%s", line.text);
        }
    }
    language_use(ENGLISH);
}
END_TEST

START_TEST(a_watched_run_may_be_unfinished_and_opens_no_stage)
{
    begin(IN_LINES);

    struct saved_game game = new_run(STAGES);

    record_add_rival(&game.record);
    play(&game.record, "O@");
    sitting_go(
        (struct route){SCREEN_STAGE_CARD, .game = &game, .watching = true});
    SHOWS("Unfinished");
    SHOWS("1 ✦0  -");
    sitting_type("rv");
    IS_ON(SCREEN_STAGE_CARD);
    sitting_press(KEY_CODE_ENTER);
    IS_ON(SCREEN_REPLAY);
}
END_TEST

START_TEST(the_ending_turns_by_time_or_by_any_press)
{
    begin(IN_LINES);
    finish(1, "OOOOOOOOOO");
    for (int visit = 0; visit < 2; visit++) {
        finish(STAGES, visit == 0 ? "@@@OOOOOOO" : "@@@@@OOOOO");
        sitting_press(KEY_CODE_ENTER);
        SHOWS(province_name(0));
        SHOWS("Count 10");
        sitting_press('x');
        sitting_click(0, 0);
        SHOWS(province_name(2));
        sitting_settle();
        SHOWS("one small pot holds all its hills.");
        SHOWS(visit == 0 ? "First pass 17 · Best 17"
                         : "First pass 17 · Best 15");
        sitting_press(' ');
        IS_ON(SCREEN_JOURNEY);
    }
}
END_TEST

SUITE(stage_card, the_card_counts_each_station_and_names_the_next_medal,
      only_a_lower_count_is_a_new_best, a_medal_is_named_when_its_seal_lands,
      presses_that_skip_the_last_throws_do_not_skip_the_card,
      a_rival_speaks_without_holding_up_play, losing_to_a_rival_still_leads_on,
      every_button_can_be_clicked, the_master_is_raced_in_person,
      a_namesake_of_a_character_stays_a_ghost,
      every_line_of_a_rival_fits_the_narrowest_card,
      a_watched_run_may_be_unfinished_and_opens_no_stage,
      the_ending_turns_by_time_or_by_any_press)
