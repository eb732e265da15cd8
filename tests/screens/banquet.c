/* The lobby and a table on screen, with a friend at it who has no screen. */
#include "app/commands.h"
#include "banquet/lobby.h"
#include "banquet/table.h"
#include "support/club.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define TICK MILLISECONDS(50)

static struct banquet_table friend;
static struct home home;
static struct path shared;

static void
open_folders(void)
{
    home = fresh_home();
    shared = fresh_shared_folder();
}

/* The wall clock stands before the files' own times, so nobody falls silent. */
static void
seat_friend_as(struct identity wen)
{
    struct fault fault;

    friend = (struct banquet_table){0};
    HOLDS(
        table_join(&friend, shared.text, "Cup", &wen, false, ui.clock, &fault),
        "%s", fault.text);
}

static void
seat_friend(void)
{
    seat_friend_as((struct identity){{home.uid, 7}, .guest = "Wen"});
}

static void
tick(void)
{
    sitting_wait(TICK);
    table_poll(&friend, false, ui.clock);
}

static void
wait_for(const char *text)
{
    for (int ticks = 0; strstr(sitting_text(), text) == NULL; ticks++) {
        HOLDS(ticks < 1000, "no '%s' on:\n%.3000s", text, sitting_text());
        tick();
    }
}

static void
begin_match(const char *arguments)
{
    open_folders();
    sitting_start(IN_LINES, arguments);
    seat_friend();
    wait_for("Ready 0/2");
    table_say_ready(&friend, ui.clock);
    sitting_press(KEY_CODE_ENTER);
    wait_for("The match begins");
}

static void
friend_throws(void)
{
    while (!live_match_awaits_own_throw(&friend.game, ui.clock.now))
        tick();
    table_throw(&friend, (struct attempt){.launch = {300, 760}}, false,
                ui.clock);
}

static void
throw_untimed(void)
{
    wait_for("set the power");
    sitting_type("kj ");
}

static int
times_shown(const char *text)
{
    int count = 0;

    for (const char *next = sitting_text(); (next = strstr(next, text)) != NULL;
         next++)
        count++;
    return count;
}

START_TEST(a_solo_game_announces_nothing_and_the_menu_counts_the_banquet)
{
    open_folders();
    sitting_start(IN_LINES, "");
    LACKS(sitting_text(), "there)");
    ck_assert_int_eq(count_files(shared.text), 0);
    seat_friend();
    sitting_start(IN_LINES, "");
    SHOWS("Play someone (1 there)");
    ck_assert_int_eq(count_files(shared.text), 1);
    table_leave(&friend, ui.clock);
}
END_TEST

START_TEST(a_button_that_is_down_when_the_arrow_comes_gets_a_word)
{
    begin_match("banquet Cup");
    sitting_send((struct event){.type = EVENT_PRESS, .col = 30, .row = 8});
    wait_for("let go, and press again");
    sitting_send((struct event){.type = EVENT_RELEASE, .col = 30, .row = 8});
    SHOWS("let go, and press again");
    sitting_send((struct event){.type = EVENT_PRESS, .col = 30, .row = 8});
    SHOWS("Let go to throw");
    table_leave(&friend, ui.clock);
}
END_TEST

START_TEST(a_practice_charge_that_is_held_into_the_match_gets_a_word)
{
    open_folders();
    sitting_start(IN_LINES, "banquet Cup");
    seat_friend();
    wait_for("Ready 0/2");
    sitting_press(KEY_CODE_ENTER);
    sitting_send((struct event){.type = EVENT_PRESS, .col = 30, .row = 8});
    SHOWS("Let go to throw");
    table_say_ready(&friend, ui.clock);
    wait_for("let go, and press again");
    table_leave(&friend, ui.clock);
}
END_TEST

START_TEST(an_arrow_that_a_stall_gives_back_at_the_last_moment_is_waited_for)
{
    begin_match("banquet Cup");
    friend_throws();
    wait_for("Time  1 ");
    sitting_send((struct event){.type = EVENT_PRESS, .col = 30, .row = 8});
    sitting_wait(MILLISECONDS(600));
    sitting_send((struct event){.type = EVENT_RELEASE, .freeze.is_on = true});
    SHOWS("The link stalled");
    wait_for("Time  2 ");
    ck_assert(friend.game.arrow == 0 && friend.game.moves_on_at == NEVER);
    wait_for("Time ran out");
    table_leave(&friend, ui.clock);
}
END_TEST

START_TEST(the_lobby_lists_a_table_and_enter_sits_at_it)
{
    open_folders();
    sitting_start(IN_LINES, "banquet");
    SHOWS("Nobody is here yet");
    seat_friend();
    wait_for("1 seated");
    SHOWS("Wen");
    sitting_press(KEY_CODE_ENTER);
    wait_for("Table Cup");
    SHOWS("Ready 0/2");
    table_leave(&friend, ui.clock);
    sitting_press('q');
    sitting_end();
    ck_assert_int_eq(count_files(shared.text), 0);
}
END_TEST

START_TEST(with_no_shared_folder_the_lobby_says_how_to_make_one)
{
    open_folders();
    setenv("TOUHU_SCORES", path_in(shared.text, "missing").text, 1);
    sitting_start(IN_LINES, "banquet Cup");
    SHOWS("mkdir -m 1777");
    SHOWS("export TOUHU_SCORES=");
}
END_TEST

START_TEST(anothers_arrow_is_hidden_until_ones_own_has_left)
{
    begin_match("banquet Cup --untimed");
    friend_throws();
    wait_for("●");
    for (int i = 0; i < 40; i++) {
        tick();
        ck_assert_int_eq(times_shown("Wen"), 1);
    }
    throw_untimed();
    for (int ticks = 0; times_shown("Wen") < 2; ticks++) {
        ck_assert_int_lt(ticks, 10);
        tick();
    }
    table_leave(&friend, ui.clock);
}
END_TEST

START_TEST(the_help_stops_no_clock_and_a_missed_one_is_a_pass)
{
    begin_match("banquet Cup");
    friend_throws();
    sitting_press('?');
    while (friend.game.arrow == 0)
        tick();
    ck_assert(
        friend.game.record.seat[1 - friend.game.own_seat].attempt[0].passed);
    sitting_press('x');
    wait_for("Time ran out");
    sitting_wait(SECONDS(1));
    sitting_press('k');
    LACKS(sitting_text(), "Time ran out");
    table_leave(&friend, ui.clock);
}
END_TEST

START_TEST(a_cheer_is_seen_with_its_name)
{
    begin_match("banquet Cup");
    table_cheer(&friend, 1, ui.clock);
    wait_for("Wen: So close!");
    table_leave(&friend, ui.clock);
}
END_TEST

static struct saved_game
saved_banquet(struct match *match)
{
    struct home_entry *entries;
    struct saved_game game;
    struct fault fault;

    ck_assert_int_eq(home_list(&home, ANY_DAY, &entries), 1);
    HOLDS(home_load(&home, entries[0], &game, match, &fault), "%s", fault.text);
    free(entries);
    return game;
}

/* The friend posts nothing, so the player's own row is the only one. */
static struct row
posted_banquet(void)
{
    struct standings standings;
    struct board board;

    ck_assert(standings_open(&standings, &home, shared.text, SOME_DAY,
                             IGNORE_FAULT) &&
              standings_board(&standings, SOME_DAY, 9, &board, IGNORE_FAULT));
    ck_assert(board.count == 1 && standings.shared.banquet_count == 1);

    struct row row = board.rows[0];

    board_free(&board);
    standings_close(&standings);
    return row;
}

START_TEST(a_banned_player_is_at_no_table)
{
    open_folders();
    sitting_start(IN_LINES, "banquet Cup");
    seat_friend_as(
        (struct identity){{home.uid, name_hash("Wen")}, .guest = "Wen"});
    post_as_guest("Wen", SOME_DAY, "xxxxxxxxxxxx", false);
    wait_for("Ready 0/2");
    admin_does("ban Wen");
    wait_for("Ready 0/1");
    post_record(shared.text, daily_with(&home, SOME_DAY, 1), "");
    admin_does(sentence("ban @%ld", (long)home.uid).text);
    sitting_wait(SECONDS(2));
    CONTAINS(ui.navigation.failure.text, "banned");
}
END_TEST

START_TEST(a_match_ends_on_a_podium_is_saved_and_replays_and_enter_plays_again)
{
    struct match match;

    begin_match("banquet Cup --untimed");
    for (int arrow = 0; arrow < ARROWS; arrow++) {
        friend_throws();
        while (friend.phase == TABLE_PLAYING && friend.game.arrow == arrow) {
            if (strstr(sitting_text(), "set the power") != NULL)
                sitting_type("kj ");
            tick();
        }
    }
    wait_for("plays again");
    SHOWS("drink");

    struct saved_game game = saved_banquet(&match);

    ck_assert(game.record.mode == MODE_BANQUET && game.record.untimed &&
              match_is_over(&match));
    ck_assert_str_eq(game.record.seat[friend.game.own_seat].name, "~Wen");
    ck_assert_str_eq(posted_banquet().table, "Cup");
    while (friend.results == 0)
        tick();
    table_say_ready(&friend, ui.clock);
    sitting_wait(SECONDS(1));
    sitting_press(KEY_CODE_ENTER);
    wait_for("The match begins");
    table_leave(&friend, ui.clock);

    sitting_start(
        IN_LINES,
        sentence("replay %s", path_in(home.path, game.file).text).text);
    SHOWS("Wen");
    sitting_settle();
    SHOWS("drink");
}
END_TEST

static void
play_until_the_friend_has_one_arrow_left(void)
{
    const struct tally *own =
        &friend.game.match.tally[1 - friend.game.own_seat];

    while (own->arrows < ARROWS) {
        if (friend.game.arrow < ARROWS - 1 &&
            live_match_awaits_own_throw(&friend.game, ui.clock.now))
            friend_throws();
        if (strstr(sitting_text(), "set the power") != NULL)
            sitting_type("kj ");
        tick();
    }
}

static struct path
leave_before_the_friends_last_arrow(int key)
{
    struct match match;

    begin_match("banquet Cup --untimed");
    while (friend.phase != TABLE_PLAYING)
        tick();
    play_until_the_friend_has_one_arrow_left();
    if (key != 0)
        sitting_press(key);
    return path_in(home.path, saved_banquet(&match).file);
}

static struct sentence
verdict_on(const char *path)
{
    struct sentence verdict = {""};
    struct invocation invocation = {.operand = {path}};
    FILE *out = tmpfile();
    int usual = dup(STDOUT_FILENO);
    struct fault fault;

    fflush(stdout);
    dup2(fileno(out), STDOUT_FILENO);
    HOLDS(command_named("verify")->print(&invocation, &fault), "%s",
          fault.text);
    fflush(stdout);
    dup2(usual, STDOUT_FILENO);
    close(usual);
    ck_assert(pread(fileno(out), verdict.text, sizeof verdict.text - 1, 0) > 0);
    fclose(out);
    return verdict;
}

START_TEST(a_game_left_after_its_last_arrow_is_kept_and_names_no_winner)
{
    /* With no key and no way out, it is as after `kill -9`. */
    static const int keys[] = {'q', 'm', 0};

    for (int i = 0; i < COUNT(keys); i++) {
        struct path path = leave_before_the_friends_last_arrow(keys[i]);
        struct sentence verdict = verdict_on(path.text);

        CONTAINS(verdict.text, "0/11");
        CONTAINS(verdict.text, friend.game.own_seat == 0
                                   ? "\nfinished no yes\ndoubt early\n"
                                   : "\nfinished yes no\ndoubt early\n");
        table_leave(&friend, ui.clock);
        sitting_start(IN_LINES, "scores");
        sitting_press(KEY_CODE_LEFT);
        SHOWS("Banquet, in doubt");
        sitting_press(KEY_CODE_ENTER);
        SHOWS("Result in doubt");
        sitting_settle();
        SHOWS("Result in doubt");
        SHOWS("Saved before the match had ended");
        LACKS(sitting_text(), "wins");
        LACKS(sitting_text(), "drink");
    }
}
END_TEST

START_TEST(coming_back_to_see_the_end_settles_the_same_file)
{
    for (int days_later = 0; days_later < 2; days_later++) {
        struct path path = leave_before_the_friends_last_arrow('m');
        struct route back = {SCREEN_TABLE, .table = "Cup"};
        struct match match;

        while (friend.results == 0) {
            table_throw(&friend, (struct attempt){.launch = {300, 760}}, false,
                        ui.clock);
            tick();
        }
        /* The files' own times are later still, so none seems old. */
        ui.clock.unix_time += (int64_t)days_later * 13 * 3600;
        sitting_go(back);
        wait_for("plays again");
        SHOWS("drink");

        struct saved_game game = saved_banquet(&match);

        CONTAINS(path.text, game.file);
        ck_assert_uint_eq(game.record.doubts, 0);
        LACKS(verdict_on(path.text).text, "doubt");
        table_leave(&friend, ui.clock);
    }
}
END_TEST

START_TEST(a_dispute_that_comes_on_the_podium_marks_it_and_the_stored_game)
{
    struct match match;

    leave_before_the_friends_last_arrow(0);
    while (strstr(sitting_text(), "plays again") == NULL)
        sitting_wait(TICK);
    SHOWS("1 win");
    friend.own.seat_file.disputes = true;
    presence_write(&friend.own, ui.clock.unix_time);
    sitting_wait(SECONDS(1));
    SHOWS("Result in doubt");
    LACKS(sitting_text(), "win");
    ck_assert_uint_eq(saved_banquet(&match).record.doubts,
                      DOUBT_BIT(DOUBT_DISPUTED));
    table_leave(&friend, ui.clock);
}
END_TEST

START_TEST(a_clock_that_is_far_ahead_is_named_before_the_match)
{
    open_folders();
    sitting_start(IN_LINES, "banquet Cup");
    LACKS(sitting_text(), "clock");
    ui.clock.unix_time = time(NULL) + 600;
    sitting_wait(SECONDS(1));
    SHOWS("s ahead of the shared folder's");
}
END_TEST

START_TEST(the_lobby_names_the_others_who_are_in_it)
{
    static struct lobby lobby;
    struct fault fault;

    open_folders();
    sitting_start(IN_LINES, "banquet");
    SHOWS("Nobody is here yet");
    HOLDS(lobby_enter(&lobby, shared.text,
                      &(struct identity){{home.uid, 7}, .guest = "Wen"},
                      ui.clock, &fault),
          "%s", fault.text);
    sitting_wait(SECONDS(3));
    SHOWS("In the lobby: ~Wen");
    lobby_leave(&lobby, ui.clock);
}
END_TEST

START_TEST(a_seat_that_cannot_be_written_is_told_of)
{
    open_folders();
    sitting_start(IN_LINES, "banquet Cup");
    remove_tree(shared.text);
    sitting_press('c');
    sitting_wait(SECONDS(1));
    SHOWS("The others cannot see you");
}
END_TEST

SUITE(banquet, a_banned_player_is_at_no_table,
      a_practice_charge_that_is_held_into_the_match_gets_a_word,
      an_arrow_that_a_stall_gives_back_at_the_last_moment_is_waited_for,
      a_button_that_is_down_when_the_arrow_comes_gets_a_word,
      a_solo_game_announces_nothing_and_the_menu_counts_the_banquet,
      the_lobby_lists_a_table_and_enter_sits_at_it,
      with_no_shared_folder_the_lobby_says_how_to_make_one,
      anothers_arrow_is_hidden_until_ones_own_has_left,
      the_help_stops_no_clock_and_a_missed_one_is_a_pass,
      a_cheer_is_seen_with_its_name,
      a_match_ends_on_a_podium_is_saved_and_replays_and_enter_plays_again,
      a_game_left_after_its_last_arrow_is_kept_and_names_no_winner,
      coming_back_to_see_the_end_settles_the_same_file,
      a_dispute_that_comes_on_the_podium_marks_it_and_the_stored_game,
      a_clock_that_is_far_ahead_is_named_before_the_match,
      the_lobby_names_the_others_who_are_in_it,
      a_seat_that_cannot_be_written_is_told_of)
