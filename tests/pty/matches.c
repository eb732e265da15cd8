/* Whole matches, dailies and replays, and what is kept of them. */
#include <time.h>

#include "banquet/lobby.h"
#include "base/date.h"
#include "pty/pty.h"

static void
throw_arrow(struct terminal *terminal, int64_t seed, int arrow, enum call call,
            enum fate fate)
{
    struct layout layout = first_layout(seed);

    wait_until_ready(terminal);
    if (call == CALL_FINE)
        terminal_send(terminal, "\t");
    throw_exactly(
        terminal, &by_mouse,
        attempt_for(&layout.fields[arrow], &rules1.meter, call, fate).launch);
}

static struct match
saved_match(const struct home *home)
{
    struct saved_game game;
    struct match match;
    struct fault fault;

    ck_assert(home_find_unfinished(home, INT32_MAX, &game, &match, &fault));
    return match;
}

START_TEST(a_whole_match_is_played_by_the_table)
{
    static const struct {
        enum call call;
        enum fate fate;
        const char *announced;
    } arrows[ARROWS] = {
        {CALL_PLAIN, FATE_POT, "有初  Fine start  +10"},
        {CALL_PLAIN, FATE_POT, "连中  In a row  +5"},
        {CALL_FINE, FATE_EAR, "连中贯耳  In a row, by ear  +15"},
        {CALL_PLAIN, FATE_POT, "有终  Fine finish  +15"},
        {CALL_PLAIN, FATE_STUCK, "In the screen"},
        {CALL_PLAIN, FATE_POT, "散箭  Stray hit  +1"},
        {CALL_PLAIN, FATE_EAR, "only luck  +1"},
        {CALL_FINE, FATE_EAR, "Finish by ear  +25"},
        {CALL_FINE, FATE_EAR, "Start by ear  +20"},
        {CALL_PLAIN, FATE_FLOOR, "Short"},
        {CALL_FINE, FATE_EAR, "贯耳  By ear  +10"},
        {CALL_PLAIN, FATE_POT, "Fine finish  +15"},
    };
    struct home home = fresh_home();
    struct terminal *terminal = touhu_start(PLAIN, "match --seed 7");

    for (int i = 0; i < ARROWS; i++) {
        char count[32];

        snprintf(count, sizeof count, "Arrow %d/12", i + 1);
        terminal_wait_for(terminal, count);
        throw_arrow(terminal, 7, i, arrows[i].call, arrows[i].fate);
        terminal_wait_for(terminal, arrows[i].announced);
        terminal_send(terminal, "x");
    }
    terminal_wait_for(terminal, "Play again");
    SHOWS(terminal, "Score 117");
    SHOWS(terminal, "9/12");
    ck_assert_int_eq(count_files(home.path), 1);
    terminal_send(terminal, DOWN UP "\r");
    terminal_wait_for(terminal, "Arrow 1/12");
    quit(terminal);
}
END_TEST

START_TEST(the_menu_works_by_key_and_by_mouse)
{
    fresh_home();

    struct terminal *terminal = touhu_start(PLAIN, "");

    terminal_send(terminal, " " DOWN DOWN "\r");
    terminal_wait_for(terminal, "Arrow 1/12");
    terminal_send(terminal, "m");
    terminal_wait_for(terminal, "The Journey");

    VTermPos trials = terminal_find(terminal, "Trials");

    terminal_click(terminal, trials, true);
    terminal_click(terminal, trials, false);
    terminal_wait_for(terminal, "0 of 108 seals");
    quit(terminal);
}
END_TEST

START_TEST(a_click_on_the_hud_calls_an_ear)
{
    struct home home = fresh_home();
    struct terminal *terminal = touhu_start(PLAIN, "match --seed 7");

    terminal_send(terminal, "\033[<0;24;1M\033[<0;24;1m");
    throw_at_least(terminal, &by_taps, 700);
    quit(terminal);
    ck_assert_int_eq(saved_match(&home).tally[0].outcomes[0].attempt.call,
                     CALL_FINE);
}
END_TEST

START_TEST(a_match_killed_at_any_point_goes_on)
{
    /* In flight, under the banner, while aiming, and in the next charge. */
    static const char *const points[] = {NULL, "In a row", "tap Space twice",
                                         "cancels"};
    struct home home = fresh_home();

    for (int i = 0; i < COUNT(points); i++) {
        struct terminal *terminal = touhu_start(PLAIN, "match --seed 7");

        if (i > 0) {
            SHOWS(terminal, "Go on with your match");
            terminal_send(terminal, "\r");
        }
        throw_arrow(terminal, 7, i, CALL_PLAIN, FATE_POT);
        if (i == 3) {
            wait_until_ready(terminal);
            terminal_send(terminal, UP DOWN BUTTON_DOWN);
        }
        if (points[i] == NULL)
            WAIT_UNTIL(terminal, terminal_reading(terminal, "Speed") > 0);
        else
            terminal_wait_for(terminal, points[i]);
        terminal_free(terminal);
        ck_assert_int_eq(saved_match(&home).tally[0].hits, i + 1);
    }
    ck_assert_int_eq(saved_match(&home).tally[0].score, 35);
    ck_assert_int_eq(count_files(home.path), 1);
}
END_TEST

START_TEST(opponents_take_their_turn)
{
    static const char *const rivals[][2] = {{"master", "▸Master"},
                                            {"human", "▸Friend"}};

    for (int i = 0; i < COUNT(rivals); i++) {
        struct home home = fresh_home();
        char arguments[64];

        snprintf(arguments, sizeof arguments, "match --seed 7 --against %s",
                 rivals[i][0]);

        struct terminal *terminal = touhu_start(PLAIN, arguments);

        throw_arrow(terminal, 7, 0, CALL_PLAIN, FATE_POT);
        terminal_wait_for(terminal, rivals[i][1]);
        if (i == 1)
            throw_arrow(terminal, 7, 0, CALL_FINE, FATE_EAR);
        terminal_wait_for(terminal, "Arrow 2/12");
        SHOWS(terminal, "Score 10");
        quit(terminal);
        ck_assert_int_eq(saved_match(&home).tally[1].arrows, 1);
    }
}
END_TEST

START_TEST(a_stored_game_is_watched_and_played_against)
{
    struct home home = fresh_home();
    struct saved_game game =
        save_game(&home, MODE_MATCH, SOME_DAY, "@OOOxxxxOOOO");
    char arguments[2 * FOLDER_PATH_SIZE];

    snprintf(arguments, sizeof arguments, "replay %s",
             path_in(home.path, game.file).text);

    struct terminal *terminal = touhu_start(PLAIN, arguments);

    terminal_wait_for(terminal, "Start by ear  +20");
    for (int i = 0; i < 3 * ARROWS; i++)
        terminal_send(terminal, "x");
    terminal_wait_for(terminal, "Watch again");
    SHOWS(terminal, "Score 80");
    quit(terminal);
    ck_assert_int_eq(count_files(home.path), 1);

    snprintf(arguments, sizeof arguments, "match --against %s",
             path_in(home.path, game.file).text);
    terminal = touhu_start(PLAIN, arguments);
    throw_arrow(terminal, game.record.seed, 0, CALL_PLAIN, FATE_POT);
    terminal_wait_for(terminal, "Ghost 20");
    quit(terminal);
}
END_TEST

START_TEST(a_daily_counts_once_and_leaves_lines_to_share)
{
    struct home home = fresh_home();
    int today = settled_today();

    save_game(&home, MODE_DAILY, today - 1, "xxxxxxxxxxxx");
    save_game(&home, MODE_DAILY, today, "O@xOOOOOxxx");
    for (int visit = 0; visit < 2; visit++) {
        struct terminal *terminal = touhu_start(PLAIN, "daily");

        if (visit == 0)
            throw_arrow(terminal, mode_seed_of_day(MODE_DAILY, today), 11,
                        CALL_PLAIN, FATE_POT);
        terminal_wait_for(terminal, "Practise");
        terminal_send(terminal, "q");
        expect_restored(terminal);
        SHOWS(terminal, date_format_day(today).text);
        SHOWS(terminal, "🟩🟨⬜🟩");
        SHOWS(terminal, "⬜⬜⬜🟩");
        SHOWS(terminal, "Score 90, 8/12 in, 2 days in a row");
        terminal_free(terminal);
    }
    ck_assert_int_eq(count_files(home.path), 2);
}
END_TEST

START_TEST(a_damaged_daily_and_a_second_window_are_told_of)
{
    struct home home = fresh_home();
    int today = settled_today();
    struct saved_game game = save_game(&home, MODE_DAILY, today, "x");

    write_text(path_in(home.path, game.file).text, "touhu-record 1\n");

    struct terminal *terminal =
        touhu_start((struct setup){.cols = 60}, "daily");

    SHOWS(terminal, "-001.touhu:1: cut short");
    SHOWS(terminal, "is missing");
    save_game(&home, MODE_DAILY, today, "x");
    throw_at_least(terminal, &by_mouse, 700);
    terminal_wait_for(terminal, "Another window");
    quit(terminal);
}
END_TEST

static void
expect_one_complaint(const char *cause)
{
    struct terminal *terminal = touhu_start(PLAIN, "match --seed 7");

    throw_arrow(terminal, 7, 0, CALL_PLAIN, FATE_POT);
    terminal_wait_for(terminal, cause);
    terminal_wait_for(terminal, "Arrow 2/12");
    /* A notice goes with the first key after there was time to read it. */
    while (terminal_shows(terminal, cause)) {
        terminal_send(terminal, UP DOWN);
        terminal_pump(terminal, MILLISECONDS(100));
    }
    throw_arrow(terminal, 7, 1, CALL_PLAIN, FATE_POT);
    terminal_wait_for(terminal, "Score 15");
    ck_assert(!terminal_shows(terminal, "Cannot save"));
    quit(terminal);
}

START_TEST(with_nowhere_to_save_it_plays_and_says_so_once)
{
    struct path missing = path_in(fresh_folder().text, "missing");

    setenv("HOME", missing.text, 1);
    expect_one_complaint("Cannot save: No such file");
    write_text(missing.text, "not a folder");
    expect_one_complaint("Cannot save: Not a directory");
    unsetenv("HOME");
    expect_one_complaint("Cannot save: no home folder");
}
END_TEST

/* As a guest, who can be let go, and against the computer. */
static struct terminal *
sit_at_a_banquet(const char *shared, const char *idle_seconds)
{
    fresh_home();
    come_with_key("first");
    setenv("TOUHU_SCORES", shared, 1);
    setenv("TOUHU_IDLE", idle_seconds, 1);
    setenv("SSH_ORIGINAL_COMMAND", "banquet", 1);

    struct terminal *terminal = touhu_start(PLAIN, "guest");

    terminal_wait_for(terminal, "Open a table");
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, "Ready 0/1");
    terminal_send(terminal, "c");
    terminal_wait_for(terminal, "Ready 1/2");
    while (!terminal_shows(terminal, "Arrow 1/12")) {
        terminal_send(terminal, UP DOWN "\r");
        terminal_pump(terminal, MILLISECONDS(100));
    }
    return terminal;
}

START_TEST(only_a_deliberate_quit_gives_up_a_seat_at_the_banquet)
{
    enum way { HANG_UP, TERMINATE, IDLE, QUIT, INTERRUPT, WAYS };

    for (int way = 0; way < WAYS; way++) {
        struct path shared = fresh_folder();
        struct terminal *terminal =
            sit_at_a_banquet(shared.text, way == IDLE ? "3" : "600");
        int64_t seated_at = time(NULL);

        if (way == HANG_UP)
            terminal_hang_up(terminal);
        else if (way == TERMINATE)
            kill(terminal->pid, SIGTERM);
        else if (way != IDLE)
            terminal_send(terminal, way == QUIT ? "q" : "\003");
        terminal_wait_for_exit(terminal);
        HOLDS(lobby_headcount(shared.text, seated_at) == (way < QUIT), "way %d",
              way);
        terminal_free(terminal);
    }
}
END_TEST

SUITE(matches, a_damaged_daily_and_a_second_window_are_told_of,
      a_whole_match_is_played_by_the_table, the_menu_works_by_key_and_by_mouse,
      a_click_on_the_hud_calls_an_ear, a_match_killed_at_any_point_goes_on,
      opponents_take_their_turn, a_stored_game_is_watched_and_played_against,
      a_daily_counts_once_and_leaves_lines_to_share,
      with_nowhere_to_save_it_plays_and_says_so_once,
      only_a_deliberate_quit_gives_up_a_seat_at_the_banquet)
