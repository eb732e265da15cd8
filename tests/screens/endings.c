/* What the score card and the podium say, and what can follow a match. */
#include "app/start.h"
#include "base/date.h"
#include "formats/record_text.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define NO_HITS "xxxxxxxxxxxx"
#define ONE_HIT "Oxxxxxxxxxxx"
#define AN_EAR "@xxxxxxxxxxx"
#define A_MISS ((struct launch){450, 700})

static struct home home;

static struct path
write_record(const struct record *record)
{
    struct path path = path_in(fresh_folder().text, "game.touhu");
    char text[RECORD_TEXT_SIZE];

    ck_assert_uint_gt(record_format(record, text), 0);
    write_text(path.text, text);
    return path;
}

/* Each player's arrows are spelt as for play_arrows(). The list ends with NULL,
 * and all but the first player are called Wen. */
static struct path
write_game(enum mode mode, enum occupant others, const char *const *players)
{
    struct record record = new_record(mode, SOME_DAY - 1, &home);

    for (int seat = 1; players[seat] != NULL; seat++) {
        record_add_seat(&record, others);
        if (others == OCCUPANT_COMPANION)
            snprintf(record.seat[seat].name, NAME_SIZE, "Wen");
    }
    for (int arrow = 0; players[0][arrow] != '\0'; arrow++)
        for (int seat = 0; players[seat] != NULL; seat++)
            play_arrows(&record, (char[]){players[seat][arrow], '\0'});
    return write_record(&record);
}

static struct path
write_solo_match(const char *arrows)
{
    return write_game(MODE_MATCH, OCCUPANT_NOBODY,
                      (const char *[]){arrows, NULL});
}

static void
watch_ending(struct path record)
{
    sitting_start(IN_LINES, sentence("replay %s", record.text).text);
    sitting_press(KEY_CODE_ESCAPE);
}

static void
watch_podium(const char *first, const char *second, const char *third)
{
    home = fresh_home();
    watch_ending(write_game(MODE_BANQUET, OCCUPANT_COMPANION,
                            (const char *[]){first, second, third, NULL}));
}

START_TEST(playing_again_keeps_the_ghosts_throws)
{
    home = fresh_home();
    sitting_start(
        IN_LINES,
        sentence("match --against %s", write_solo_match(AN_EAR).text).text);
    for (int arrow = 0; arrow < ARROWS; arrow++)
        sitting_throw(A_MISS);
    SHOWS("Ghost wins");
    sitting_press('\r');
    SHOWS("Ghost 0");
    sitting_throw(A_MISS);
    SHOWS("Ghost 20");
}
END_TEST

static void
expect_no_ghost_from(struct path record, const char *cause)
{
    const char *words[] = {"touhu", "match", "--against", record.text};
    struct invocation invocation;
    struct saved_game stored;
    struct fault fault = {""};

    ck_assert(cli_parse(COUNT(words), words, &invocation, &fault));
    ck_assert(!start_load(&invocation, &stored, &fault));
    CONTAINS(fault.text, cause);
}

START_TEST(only_a_finished_match_can_be_played_against)
{
    home = fresh_home();
    expect_no_ghost_from(write_solo_match("Oxxxxxxxxxx"), "is unfinished");
    expect_no_ghost_from(source_path("tests/records/with-rival.touhu"),
                         "that is a trial");
}
END_TEST

START_TEST(the_card_gives_the_winners_lead_or_says_that_it_is_a_tie)
{
    home = fresh_home();
    watch_ending(write_game(MODE_MATCH, OCCUPANT_FRIEND,
                            (const char *[]){ONE_HIT, AN_EAR, NULL}));
    SHOWS("Friend wins");
    SHOWS("By 10 points");
    watch_ending(write_game(MODE_MATCH, OCCUPANT_FRIEND,
                            (const char *[]){ONE_HIT, ONE_HIT, NULL}));
    SHOWS("A tie");
    LACKS(sitting_text(), "By ");
}
END_TEST

START_TEST(watching_a_daily_to_its_card_is_not_finishing_one)
{
    home = fresh_home();
    watch_ending(write_game(MODE_DAILY, OCCUPANT_NOBODY,
                            (const char *[]){ONE_HIT, NULL}));
    SHOWS("Score 10");
    LACKS(sitting_text(), "Next in");
}
END_TEST

START_TEST(whoever_comes_last_drinks_and_a_tie_shares_the_cup)
{
    watch_podium(NO_HITS, AN_EAR, ONE_HIT);
    SHOWS("Wen wins");
    SHOWS("drinks the cup of wine");
    watch_podium(ONE_HIT, NO_HITS, NO_HITS);
    SHOWS("The last share the cup of wine");
    watch_podium(ONE_HIT, ONE_HIT, ONE_HIT);
    SHOWS("A tie: everyone drinks");
}
END_TEST

START_TEST(two_players_of_one_name_are_told_apart_by_a_number)
{
    watch_podium(ONE_HIT, NO_HITS, AN_EAR);
    SHOWS("Wen 2 wins");
    SHOWS("Wen drinks");
}
END_TEST

START_TEST(a_new_match_is_dated_from_when_it_was_chosen)
{
    struct home_entry *today;

    home = fresh_home();
    save_game(&home, MODE_MATCH, SOME_DAY, "O");
    sitting_start(IN_LINES, "match --seed 7");
    SHOWS("Start a new match");
    ui.clock.unix_time += SECONDS_PER_DAY;
    sitting_type("j\r");
    sitting_wait(SECONDS(1));
    sitting_throw(A_MISS);
    ck_assert_int_eq(home_list(&home, SOME_DAY + 1, &today), 1);
    free(today);
}
END_TEST

SUITE(endings, playing_again_keeps_the_ghosts_throws,
      only_a_finished_match_can_be_played_against,
      the_card_gives_the_winners_lead_or_says_that_it_is_a_tie,
      watching_a_daily_to_its_card_is_not_finishing_one,
      whoever_comes_last_drinks_and_a_tie_shares_the_cup,
      two_players_of_one_name_are_told_apart_by_a_number,
      a_new_match_is_dated_from_when_it_was_chosen)
