/* Earned robes and fletchings: in files, on the screen and at a table. */
#include "banquet/table.h"
#include "formats/record_parse.h"
#include "formats/record_text.h"
#include "rules/rules2.h"
#include "rules/rules3.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define ATTIRE (ui.backdrop.tableau.attire)

static const struct outfit finery = {{5, 10}};

static void
check_outfit(struct outfit outfit, int robe, int fletching)
{
    ck_assert_int_eq(outfit.worn[PIECE_ROBE], robe);
    ck_assert_int_eq(outfit.worn[PIECE_FLETCHING], fletching);
}

static bool
parse(const char *text, struct record *record)
{
    return record_parse(text, strlen(text), record, &(struct match){0},
                        IGNORE_FAULT);
}

/* Stores a finished run, as its stage's first pass. */
static struct saved_game
finish_stage(const struct home *home, int stage, struct outfit outfit)
{
    struct saved_game game = {.record = stages_new_record(home, stage, 1)};
    struct seat *own = &game.record.seat[0];

    own->outfit = outfit;
    for (; own->attempts < STATIONS_A_STAGE; own->attempts++)
        own->attempt[own->attempts] = station_attempt(
            journey_station(journey_first_station(stage) + own->attempts),
            CALL_PLAIN);
    ck_assert(stages_save(home, &game, IGNORE_FAULT) &&
              stages_put_away(home, stage, IGNORE_FAULT));
    return game;
}

START_TEST(only_rules_3_name_an_outfit_and_only_an_earned_one)
{
    struct home home = fresh_home();
    struct record record = home_new_record(&home, &rules3, 7, 1), read;
    char text[RECORD_TEXT_SIZE];

    record_add_seat(&record, OCCUPANT_FRIEND);
    record_format(&record, text);
    LACKS(text, "outfits");
    record.seat[1].outfit = finery;
    record_format(&record, text);
    CONTAINS(text, "touhu-record 4\n");
    CONTAINS(text, "\noutfits vermilion goose purple crane\n");
    ck_assert(parse(text, &read));
    check_outfit(read.seat[1].outfit, 5, 10);
    *strstr(text, "purple") = 'x';
    ck_assert(parse(text, &read));
    check_outfit(read.seat[1].outfit, 0, 10);
    record.rules = &rules2;
    record_format(&record, text);
    CONTAINS(text, "touhu-record 1\n");
    LACKS(text, "outfits");
}
END_TEST

START_TEST(a_seat_file_may_say_anything_of_its_outfit)
{
    struct seat_file read;

    ck_assert(seat_file_parse("touhu-seat 1\noutfit\n", &read));
    check_outfit(read.outfit, 0, 0);
    ck_assert(seat_file_parse("touhu-seat 1\noutfit newest heron 9\n", &read));
    check_outfit(read.outfit, 0, 3);
}
END_TEST

START_TEST(the_newest_is_worn_unless_an_earned_one_is_chosen)
{
    struct home home = fresh_home();

    finish_stage(&home, 20, (struct outfit){0});
    sitting_start(IN_LINES, "");
    check_outfit(ATTIRE.outfits[0], 0, 2);
    ui_set(&ui, SETTING_ROBE, ROBES);
    sitting_go((struct route){.screen = SCREEN_PROGRESS});
    sitting_type("o");
    sitting_press(KEY_CODE_DOWN);
    SHOWS("Next: cross Lake Dongting");
    sitting_press(KEY_CODE_LEFT);
    SHOWS("Swallow");
    sitting_start(IN_LINES, "match");
    check_outfit(ATTIRE.outfits[0], 0, 1);
    sitting_go((struct route){.screen = SCREEN_PROGRESS});
    sitting_type("o");
    sitting_press(KEY_CODE_DOWN);
    for (int row = 0; row < ui.canvas.grid.rows; row++)
        if (canvas_button_at(&ui.canvas, 40, row) == PIECE_FLETCHING)
            sitting_click(40, row);
    finish_stage(&home, 30, (struct outfit){0});
    sitting_start(IN_LINES, "classic");
    check_outfit(ATTIRE.outfits[0], 0, 3);
}
END_TEST

START_TEST(a_provinces_card_names_its_fletching)
{
    struct home home = fresh_home();

    sitting_start(IN_LINES, "");

    struct saved_game game = finish_stage(&home, 20, (struct outfit){0});

    sitting_go((struct route){SCREEN_STAGE_CARD, .game = &game});
    sitting_wait(SECONDS(1));
    SHOWS("New fletching: Kingfisher");
    check_outfit(ui_outfit(&ui), 0, 2);
}
END_TEST

START_TEST(a_replay_and_a_ghost_wear_the_records_outfit)
{
    struct home home = fresh_home();
    struct saved_game run = finish_stage(&home, 10, finery),
                      race = {.record = stages_new_record(&home, 10, 2)};

    sitting_start(IN_LINES, "");
    sitting_go((struct route){SCREEN_REPLAY, .game = &run});
    check_outfit(ATTIRE.outfits[0], 5, 10);
    record_add_ghost(&race.record, &run.record, 0);
    sitting_go((struct route){SCREEN_STAGE, .game = &race});
    check_outfit(ATTIRE.outfits[0], 0, 1);
    check_outfit(ATTIRE.outfits[1], 5, 10);
    ck_assert(
        costume_in_robe(costume_of_occupant(OCCUPANT_GHOST), 5).is_ghostly);
}
END_TEST

START_TEST(a_table_sees_the_outfit_and_the_seats_colour)
{
    static struct banquet_table wen;

    fresh_home();
    fresh_shared_folder();
    sitting_start(IN_LINES, "banquet tea");
    sitting_wait(SECONDS(2));
    ck_assert(table_join(&wen, getenv("TOUHU_SCORES"), "tea",
                         &(struct identity){{geteuid(), 7}, "Wen", finery},
                         false, ui.clock, IGNORE_FAULT));
    sitting_wait(SECONDS(2));
    ck_assert_int_eq(
        attire_robe(&ATTIRE, ui.backdrop.tableau.company.diners[0].seat), 5);
    table_say_ready(&wen, ui.clock);
    sitting_press(KEY_CODE_ENTER);
    for (int tick = 0; tick < 50; tick++) {
        sitting_wait(MILLISECONDS(100));
        table_poll(&wen, false, ui.clock);
    }
    ck_assert(wen.phase == TABLE_PLAYING);

    int seat = wen.game.own_seat;

    check_outfit(ATTIRE.outfits[seat], 5, 10);
    ck_assert(attire_feathers(&ATTIRE, seat).main.ink == player_feather(seat));
    ck_assert(costume_in_robe(costume_of_seat(seat), 5).robe ==
              costume_of_seat(seat)->robe);
    table_leave(&wen, ui.clock);
}
END_TEST

static bool
look_alike(struct display display, struct outfit a, struct outfit b)
{
    struct tableau tableau = tableau_plain(menu_view, 1000);
    struct activity activity = {0};
    struct canvas canvases[2] = {0};
    struct backdrop backdrop = {0};

    activity_add_arrow(&activity, (struct pose){{700, 500}, 0.4}, 0,
                       ARROW_LIVE);
    for (int i = 0; i < 2; i++) {
        ck_assert(canvas_fit(&canvases[i], &display));
        backdrop.outfit = i == 0 ? a : b;
        backdrop_draw(&backdrop, &canvases[i], &tableau, &activity);
    }

    bool alike = memcmp(canvases[0].grid.cells, canvases[1].grid.cells,
                        sizeof(struct cell) *
                            (size_t)(display.cols * display.rows)) == 0;

    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
    backdrop_free(&backdrop);
    return alike;
}

START_TEST(no_two_robes_or_fletchings_are_painted_alike_in_ink)
{
    for (enum piece piece = 0; piece < PIECES; piece++) {
        struct outfit a = {0}, b = {0};

        for (; a.worn[piece] < outfit_kinds(piece); a.worn[piece]++)
            for (b.worn[piece] = 0; b.worn[piece] < a.worn[piece];
                 b.worn[piece]++)
                HOLDS(!look_alike(PAINTED, a, b), "%s is like %s",
                      outfit_word(a, piece), outfit_word(b, piece));
    }
}
END_TEST

SUITE(outfits, only_rules_3_name_an_outfit_and_only_an_earned_one,
      a_seat_file_may_say_anything_of_its_outfit,
      the_newest_is_worn_unless_an_earned_one_is_chosen,
      a_provinces_card_names_its_fletching,
      a_replay_and_a_ghost_wear_the_records_outfit,
      a_table_sees_the_outfit_and_the_seats_colour,
      no_two_robes_or_fletchings_are_painted_alike_in_ink)
