/* The page of progress. */
#include "home/ledger.h"
#include "support/sitting.h"
#include "support/support.h"
#include "widgets/medals.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)

static void
open_page(int cols, int rows)
{
    struct display display = IN_LINES;

    display.cols = cols;
    display.rows = rows;
    sitting_start(display, "");
    sitting_go((struct route){.screen = SCREEN_PROGRESS});
}

START_TEST(the_page_counts_a_backlog_and_then_rests)
{
    struct home home = fresh_home();

    for (int ago = 0; ago < 3 * COUNTING_BATCH; ago++)
        save_game(&home, MODE_DAILY, SOME_DAY - ago, "xxxxxxxxxxxx");
    open_page(80, 24);
    SHOWS("Counting your games: 16");
    sitting_settle();
    SHOWS("48 days in a row");
    SHOWS("25●");
    ck_assert(ui_deadline(&ui) == NEVER);
    sitting_press(KEY_CODE_RIGHT);
    SHOWS("December 2026");
    sitting_press(KEY_CODE_LEFT);
    sitting_press(KEY_CODE_LEFT);
    SHOWS("November 2026");
    SHOWS(" 7   8●");
}
END_TEST

START_TEST(a_small_window_pages_through_every_opponent)
{
    static struct ledger ledger = {.totals.opponent_count = 9};
    struct home home = fresh_home();

    for (int i = 0; i < ledger.totals.opponent_count; i++)
        ledger.totals.opponents[i] =
            (struct opponent){OCCUPANT_GHOST, {(char)('A' + i)}, {i, 20, 300}};
    ck_assert(ledger_write(&home, &ledger, IGNORE_FAULT));
    open_page(40, 12);
    SHOWS("Finish a match");
    sitting_press(KEY_CODE_LEFT);
    SHOWS("Ghost of G");
    sitting_press(KEY_CODE_DOWN);
    sitting_press(KEY_CODE_DOWN);
    SHOWS("8   20  300");
    sitting_press(KEY_CODE_UP);
    SHOWS("Ghost of A");
}
END_TEST

START_TEST(the_page_shows_the_medals_that_were_earned)
{
    struct home home = fresh_home();
    struct saved_game run = {.record = stages_new_record(&home, 1, 0)};
    struct match match;

    for (record_begin_match(&run.record, &match); !match_is_over(&match);)
        record_play(&run.record, &match,
                    attempt_for(match_field(&match), &match.rules->meter,
                                CALL_PLAIN, FATE_POT));
    ck_assert(stages_save(&home, &run, IGNORE_FAULT));
    open_page(80, 24);
    SHOWS("1 of 100 stages");
    SHOWS(sentence("%-11s1", medal_name(journey_medal(1, match.tally[0].score)))
              .text);
}
END_TEST

SUITE(progress, the_page_shows_the_medals_that_were_earned,
      the_page_counts_a_backlog_and_then_rests,
      a_small_window_pages_through_every_opponent)
