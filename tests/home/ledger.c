/* Each finished game is counted once, and stays counted. */
#include <fcntl.h>
#include <glob.h>
#include <sys/file.h>

#include "base/date.h"
#include "boards/history.h"
#include "guests/guest_quota.h"
#include "home/ledger.h"
#include "play/coach.h"
#include "profile/storage.h"
#include "rules/band.h"
#include "support/support.h"

#define MISSES "xxxxxxxxxxxx"
#define A_WIN "Oxxxxxxxxxxxxxxxxxxxxxxx"
#define A_LOSS "xOxxxxxxxxxxxxxxxxxxxxxx"

static struct home home;
static struct totals totals;
static struct fault fault;
static struct file file;

/* Returns how many games the ledger then has. */
static int
count_all(void)
{
    enum counting counting;

    while ((counting = counting_step(&home, &totals, &fault)) == COUNTING_MORE)
        continue;
    HOLDS(counting == COUNTING_DONE, "%s", fault.text);
    return totals.games;
}

static void
save(struct saved_game *game)
{
    HOLDS(home_save(&home, game, &fault), "%s", fault.text);
}

static struct saved_game
game_against(enum mode mode, enum occupant occupant, const char *name,
             const char *arrows)
{
    struct saved_game game = {.record = new_record(mode, SOME_DAY, &home)};

    record_add_seat(&game.record, occupant);
    snprintf(game.record.seat[1].name, NAME_SIZE, "%s", name);
    play_arrows(&game.record, arrows);
    return game;
}

static void
save_copies(int copies, int first_day)
{
    struct record record = new_record(MODE_MATCH, first_day, &home);

    record.untimed = true;
    play_arrows(&record, MISSES);
    for (int i = 0; i < copies; i++, record.began += SECONDS_PER_DAY / 8)
        save(&(struct saved_game){.record = record});
}

static bool
has_met(int place, const char *name, int won, int lost, int tied)
{
    const struct opponent *met = &totals.opponents[place];

    return strcmp(met->name, name) == 0 && met->meetings[MEETING_WON] == won &&
           met->meetings[MEETING_LOST] == lost &&
           met->meetings[MEETING_TIED] == tied;
}

/* Each throw is let go so many steps after the start of its band. */
static struct timing
timing_when(int steps, bool untimed, int *coached_ms)
{
    struct record record = new_record(MODE_MATCH, SOME_DAY, &home);
    const struct meter *meter = &record.rules->meter;
    struct match match;

    *coached_ms = 0;
    record.untimed = untimed;
    for (record_begin_match(&record, &match); !match_is_over(&match);) {
        const struct field *field = match_field(&match);
        struct attempt attempt =
            attempt_for(field, meter, CALL_PLAIN, FATE_POT);
        int step = steps + band_find(field, meter, attempt.launch.angle_tenths,
                                     goal_of(FATE_POT), 0)
                               .first;

        attempt.launch.power_hundredths = meter_power(meter, GREATER(step, 0));

        struct flight flight = attempt_throw(&attempt, field);

        if (match_arrow(&match) % match.round_arrows != 0)
            *coached_ms += band_lateness_ms(
                coach_judge(&attempt, goal_of(FATE_POT), &flight, field, meter)
                    .band,
                step);
        record_play(&record, &match, attempt);
    }
    return timing_of_game(&record, &match);
}

START_TEST(timing_is_the_coachs_without_first_throws_or_wild_ones)
{
    int coached_ms;

    for (int steps = -3; steps <= 0; steps += 3) {
        struct timing timing = timing_when(steps, false, &coached_ms);

        ck_assert_int_eq(timing.throws, 9);
        ck_assert_int_eq(timing.late_ms, coached_ms);
        ck_assert_int_eq(timing.error_ms, -coached_ms);
        ck_assert_int_eq(timing_tendency(timing), TENDS_EARLY);
    }
    ck_assert_int_eq(timing_mean_error_ms(timing_when(-20, false, &coached_ms)),
                     TIMING_WORST_MS);
    ck_assert_int_eq(timing_when(0, true, &coached_ms).throws, 0);
}
END_TEST

START_TEST(a_tendency_must_be_more_than_chance)
{
    ck_assert_int_eq(timing_tendency((struct timing){3, 300, 300}),
                     TENDS_UNKNOWN);
    ck_assert_int_eq(timing_tendency((struct timing){10, 600, 200}),
                     TENDS_NEITHER);
    ck_assert_int_eq(timing_tendency((struct timing){100, 6000, 2000}),
                     TENDS_LATE);
}
END_TEST

START_TEST(a_game_counts_once_however_late_it_is_finished)
{
    home = fresh_home();

    struct saved_game old = save_game(&home, MODE_DAILY, SOME_DAY - 99, "xx");
    int copies = LEDGER_GAMES + 30;

    save_copies(copies, SOME_DAY - 90);
    ck_assert_int_eq(counting_step(&home, &totals, &fault), COUNTING_MORE);
    ck_assert_int_eq(count_all(), copies);
    ck_assert_int_eq(count_all(), copies);
    play_arrows(&old.record, "OOxxxxxxxx");
    save(&old);
    ck_assert_int_eq(count_all(), copies + 1);
    ck_assert_int_eq(count_all(), copies + 1);
    ck_assert_int_eq(totals_daily(&totals, SOME_DAY - 99), 2);
    ck_assert_int_gt(totals_week(&totals, SOME_DAY - 99).throws, 0);
}
END_TEST

START_TEST(a_new_game_counts_under_a_deleted_games_name)
{
    home = fresh_home();

    struct saved_game game = save_game(&home, MODE_MATCH, SOME_DAY, MISSES);

    ck_assert_int_eq(count_all(), 1);
    home_remove_file(&home, game.file);
    game.record.began++;
    save(&game);
    ck_assert_int_eq(count_all(), 2);
    ck_assert_int_eq(count_all(), 2);
}
END_TEST

START_TEST(only_a_finished_first_try_marks_the_calendar)
{
    home = fresh_home();
    save_game(&home, MODE_DAILY, SOME_DAY, "x");
    save_game(&home, MODE_DAILY, SOME_DAY, MISSES);
    ck_assert_int_eq(count_all(), 1);
    ck_assert_int_eq(totals_daily(&totals, SOME_DAY), NO_DAILY);
}
END_TEST

START_TEST(a_banquet_has_a_result_only_once_it_is_beyond_doubt)
{
    home = fresh_home();

    struct saved_game game =
        game_against(MODE_BANQUET, OCCUPANT_COMPANION, "Zoë 小明", A_LOSS);

    game.record.doubts = DOUBT_BIT(DOUBT_EARLY);
    save(&game);
    ck_assert(count_all() == 1 && totals.opponent_count == 0);
    game.record.doubts = 0;
    save(&game);
    count_all();
    ck_assert(count_all() == 1 && has_met(0, "Zoë 小明", 0, 1, 0));
}
END_TEST

START_TEST(the_fullest_ledger_fits_and_loses_no_result)
{
    static struct ledger ledger, read;
    struct saved_game game =
        game_against(MODE_BANQUET, OCCUPANT_COMPANION, "", A_WIN);
    struct match match;
    int won = 0;

    home = fresh_home();
    record_replay(&game.record, &match);
    for (int i = 0; i < 4000; i++) {
        snprintf(game.record.seat[1].name, NAME_SIZE, "%063d", i % 100);
        totals_add_meetings(&ledger.totals, &game.record, &match);
        totals_add_timing(&ledger.totals, SOME_DAY + i,
                          (struct timing){10000, 1000000, -1000000});
        totals_add_daily(&ledger.totals, SOME_DAY + i, i % (ARROWS + 1));
    }
    while (ledger.game_count < LEDGER_GAMES)
        ledger.games[ledger.game_count++] = (struct ledger_game){
            {SOME_DAY, 99999, MODE_BANQUET, 0}, .began = INT32_MAX};
    while (ledger.run_count < LEDGER_RUNS)
        ledger.runs[ledger.run_count++] = (struct ledger_run){100, INT32_MAX};
    ck_assert(ledger_write(&home, &ledger, &fault));
    ck_assert_int_eq(ledger_read(&home, LEDGER_FILE, &read, &fault),
                     LEDGER_SOUND);
    ck_assert(home_read(&home, LEDGER_FILE, &file) == 0 && file.length < 32768);
    totals = read.totals;
    for (int i = 0; i < totals.opponent_count; i++)
        won += totals.opponents[i].meetings[MEETING_WON];
    ck_assert(won == 4000 && totals.opponent_count == TOTALS_OPPONENTS);
    ck_assert(totals_daily(&totals, SOME_DAY + 3999) == 3999 % (ARROWS + 1) &&
              totals_daily(&totals, SOME_DAY) == NO_DAILY);
    ck_assert(totals_week(&totals, SOME_DAY + 3990).late_ms == -7000000 &&
              totals_week(&totals, SOME_DAY).throws == 0);
}
END_TEST

static size_t
damaged_ledgers(void)
{
    glob_t found = {0};

    glob(path_in(home.path, LEDGER_FILE ".damaged-*").text, 0, NULL, &found);

    size_t count = found.gl_pathc;

    globfree(&found);
    return count;
}

START_TEST(a_damaged_ledger_is_restored_from_its_copy)
{
    home = fresh_home();

    struct saved_game game =
        game_against(MODE_MATCH, OCCUPANT_FRIEND, "", A_WIN);
    struct path path = path_in(home.path, LEDGER_FILE);

    save(&game);
    count_all();
    home_remove_file(&home, game.file);
    for (size_t at = 0; file_read(path.text, &file) == 0 && at < file.length;
         at += 7) {
        size_t kept = damaged_ledgers();

        file.text[at] = (char)(at % 2 ? 0 : file.text[at] ^ 1);
        write_text(path.text, file.text);
        ck_assert(count_all() == 1 && has_met(0, "", 1, 0, 0));
        CONTAINS(fault.text, "restored");
        ck_assert_uint_eq(damaged_ledgers(), kept + 1);
    }
    ck_assert(count_all() == 1 && fault.text[0] == '\0');
    save(&game);
    write_text(path.text, "x");
    write_text(path_in(home.path, LEDGER_COPY).text, "x");
    ck_assert_int_eq(count_all(), 1);
    CONTAINS(fault.text, "Set aside");
}
END_TEST

static void
settle_as_guest(void)
{
    struct storage storage = {home, .trim_is_owed = true};

    for (int frame = 0; frame < 10; frame++)
        storage_settle(&storage, SOME_DAY, &(struct notice){0});
}

START_TEST(a_guests_games_are_trimmed_only_once_counted)
{
    const char *newer = "touhu-ledger 2\n";
    int days = GUEST_KEPT_DAILIES + 10;
    struct history history;

    home = fresh_home();
    for (int ago = 0; ago < days; ago++)
        save_game(&home, MODE_DAILY, SOME_DAY - ago, MISSES);
    write_text(path_in(home.path, LEDGER_FILE).text,
               sentence("%send %016" PRIx64 "\n", newer,
                        home_digest(newer, strlen(newer)))
                   .text);
    settle_as_guest();
    ck_assert_int_eq(counting_step(&home, &totals, &fault), COUNTING_FAILED);
    CONTAINS(fault.text, "needs a newer touhu");
    ck_assert_int_eq(count_files(home.path), days);
    home_remove_file(&home, LEDGER_FILE);

    int other_window = open(path_in(home.path, ".ledger-lock").text, O_RDWR);

    ck_assert_int_eq(flock(other_window, LOCK_EX), 0);
    settle_as_guest();
    ck_assert_int_eq(count_files(home.path), days);
    close(other_window);
    settle_as_guest();
    ck_assert_int_lt(count_files(home.path), days);
    ck_assert_int_eq(count_all(), days);
    history_open(&home, SOME_DAY, &history);
    ck_assert_int_eq(history_streak(&history, MODE_DAILY, SOME_DAY), days);
    history_close(&history);
}
END_TEST

START_TEST(the_first_releases_games_are_counted)
{
    home = fresh_home();
    copy_released_guest(&home);
    home = home_within(&home, "guests/a7d8ee4b942dc5c6");
    ck_assert_int_eq(count_all(), 2);
    ck_assert(totals_daily(&totals, SOME_DAY) == 4 &&
              totals_daily(&totals, SOME_DAY - 1) == 1 &&
              totals.week_count == 1);
}
END_TEST

/* Saves a run of misses in a process that is then killed. */
static struct record
save_run(int64_t began, bool last_arrow_is_given_back)
{
    struct saved_game game = {.record = stages_new_record(&home, 1, began)};
    struct storage storage = {.home = home};
    struct notice notice = {0};
    struct match match;

    for (record_begin_match(&game.record, &match); !match_is_over(&match);)
        record_play(&game.record, &match,
                    (struct attempt){.launch = {100, 500}});
    storage_save_game(&storage, &game, true, &notice);
    if (last_arrow_is_given_back) {
        game.record.seat[0].attempts--;
        storage_save_game(&storage, &game, false, &notice);
    }
    ck_assert_str_eq(notice.text, "");
    return game.record;
}

START_TEST(a_run_of_a_stage_counts_once_though_it_is_not_kept)
{
    home = fresh_home();

    struct record first = save_run(1000000, false);

    save_run(2000000, false);
    save_run(3000000, false);
    save_run(4000000, true);
    ck_assert_int_eq(count_all(), 3);
    /* A kill came after the ledger was written, so the copy is still there. */
    ck_assert(counting_hold_run(&home, &first, &fault));
    ck_assert_int_eq(count_all(), 3);
    /* These are the first pass and the run in progress. */
    ck_assert_int_eq(count_files(home.path), 2);
}
END_TEST

SUITE(ledger, timing_is_the_coachs_without_first_throws_or_wild_ones,
      a_tendency_must_be_more_than_chance,
      a_game_counts_once_however_late_it_is_finished,
      a_new_game_counts_under_a_deleted_games_name,
      only_a_finished_first_try_marks_the_calendar,
      a_banquet_has_a_result_only_once_it_is_beyond_doubt,
      the_fullest_ledger_fits_and_loses_no_result,
      a_damaged_ledger_is_restored_from_its_copy,
      a_guests_games_are_trimmed_only_once_counted,
      the_first_releases_games_are_counted,
      a_run_of_a_stage_counts_once_though_it_is_not_kept)
