/* Shared boards and guests, as players meet them. */
#include "guests/guests.h"
#include "pty/pty.h"
#include "support/runs.h"

START_TEST(todays_rows_open_only_once_you_have_played)
{
    struct path shared = fresh_folder();
    int today = settled_today();

    setenv("TOUHU_SCORES", shared.text, 1);
    post_as_guest("小明", today, "@OOOOOOOOOOx", false);

    struct home home = fresh_home();
    struct terminal *terminal = touhu_start(PLAIN, "scores");

    SHOWS(terminal, "1 小明 (guest@");
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, "Play today's daily first");
    quit(terminal);

    /* This one was never posted, as if its game had been killed at the end. */
    save_game(&home, MODE_DAILY, today, "Oxxxxxxxxxxx");
    terminal = touhu_start(PLAIN, "scores");
    SHOWS(terminal, " 1/12  10");
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, "Start by ear");
    terminal_send(terminal, "ms" LEFT);
    terminal_wait_for(terminal,
                      "Games 1   Best 10   Hit rate 8%   Days in a row 1");
    terminal_send(terminal, LEFT LEFT "p");
    terminal_wait_for(terminal, "小明 0");
    quit(terminal);
}
END_TEST

START_TEST(a_daily_is_posted_if_the_line_drops_in_its_last_flight)
{
    struct path shared = fresh_folder();
    struct home home = fresh_home();

    setenv("TOUHU_SCORES", shared.text, 1);
    save_game(&home, MODE_DAILY, settled_today(), "xxxxxxxxxxx");

    struct terminal *terminal = touhu_start(PLAIN, "daily");

    aim_at(terminal, 450);
    throw_at_least(terminal, &by_mouse, 900);
    terminal_hang_up(terminal);
    WAIT_UNTIL(terminal, terminal->exited);
    ck_assert_int_eq(count_files(shared.text), 1);
    terminal_free(terminal);
}
END_TEST

static struct terminal *
arrive(const char *name, const char *answer)
{
    struct terminal *terminal = touhu_start(PLAIN, "guest");

    terminal_send(terminal, name);
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, answer);
    return terminal;
}

START_TEST(a_guests_match_is_behind_their_code)
{
    struct home host = fresh_home();
    struct guest guest;
    struct fault fault;

    setenv("SSH_ORIGINAL_COMMAND", "match", 1);

    struct terminal *terminal = arrive("Qi Zoë", "Write it down");

    unsetenv("SSH_ORIGINAL_COMMAND");
    ck_assert(guest_arrive(&host, "Qi Zoë", &guest, &fault));
    SHOWS(terminal, guest.code);
    terminal_send(terminal, "\r");
    wait_until_ready(terminal);
    throw_at_least(terminal, &by_mouse, 700);
    terminal_send(terminal, "q");
    expect_restored(terminal);
    SHOWS(terminal, guest.code);
    terminal_free(terminal);

    terminal = arrive("qi zoë", "Its code?");
    terminal_send(terminal, "111111\r");
    terminal_wait_for(terminal, "not the code");
    terminal_send(terminal, "\r111111\r");
    expect_restored(terminal);
    SHOWS(terminal, "touhu: too many wrong codes");
    terminal_free(terminal);

    terminal = arrive("Other", "Write it down");
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, "The Journey");
    ck_assert(!terminal_shows(terminal, "Go on"));
    quit(terminal);

    terminal = arrive("Qi Zoë", "Its code?");
    terminal_send(terminal,
                  sentence("%.3s\u3000－%s", guest.code, guest.code + 3).text);
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, "Go on with your match");
    quit(terminal);
}
END_TEST

START_TEST(a_guest_cannot_name_a_path_or_suspend)
{
    struct home host = fresh_home();

    setenv("SSH_ORIGINAL_COMMAND", "classic", 1);

    struct terminal *terminal = arrive("a/../b", "use letters");

    ck_assert_int_eq(count_files(host.path), 0);
    terminal_send(terminal, "\177\177\177\177\177\032\r\r");
    terminal_wait_for(terminal, "Hits 0/0");
    ck_assert(!terminal->stopped);
    quit(terminal);
}
END_TEST

START_TEST(an_idle_guest_is_let_go)
{
    fresh_home();
    setenv("TOUHU_IDLE", "1", 1);

    struct terminal *terminal = touhu_start(PLAIN, "guest");

    expect_restored(terminal);
    SHOWS(terminal, "You were idle");
    ck_assert_int_eq(terminal->status, 0);
    terminal_free(terminal);
}
END_TEST

START_TEST(an_idle_guest_whose_client_has_stopped_reading_is_let_go)
{
    fresh_home();
    setenv("TOUHU_IDLE", "1", 1);

    struct terminal *terminal = touhu_start(PLAIN, "guest");

    ck_assert_int_eq(tcflow(terminal->slave, TCOOFF), 0);
    WAIT_UNTIL(terminal, terminal->exited);
    terminal_free(terminal);
}
END_TEST

START_TEST(a_name_that_is_not_in_utf8_is_refused_and_one_can_be_pasted)
{
    struct home host = fresh_home();

    terminal_free(arrive("J\374rgen", "not typed in UTF-8"));
    ck_assert_int_eq(count_files(host.path), 0);
    come_with_key("first");
    quit(arrive("\033[200~Quentin\n\033[201~", "The Journey"));

    struct terminal *terminal = touhu_start(PLAIN, "guest");
    struct guest guest;
    struct fault fault;

    SHOWS(terminal, "The Journey");
    quit(terminal);
    ck_assert(guest_arrive(&host, "Quentin", &guest, &fault) && !guest.is_new);
}
END_TEST

START_TEST(an_open_board_shows_a_new_row_with_no_key_pressed)
{
    int today = settled_today();

    fresh_shared_folder();
    fresh_home();

    struct terminal *terminal = touhu_start(PLAIN, "scores");

    terminal_wait_for(terminal, "No games here yet");
    post_as_guest("Ann", today, "Oxxxxxxxxxxx", false);
    terminal_wait_for(terminal, "1 Ann");
    quit(terminal);
}
END_TEST

START_TEST(todays_daily_cannot_be_rehearsed_from_a_file)
{
    static const char *const commands[] = {"replay", "match --against"};
    int today = settled_today();
    struct home other = fresh_home();
    struct path file = path_in(
        other.path, save_game(&other, MODE_DAILY, today, "xxxxxxxxxxxx").file);

    for (int i = 0; i < COUNT(commands); i++) {
        struct sentence command = sentence("%s %s", commands[i], file.text);
        struct home home = fresh_home();
        struct saved_game own = save_game(&home, MODE_DAILY, today, "x");
        struct terminal *terminal = touhu_start_without_waiting(
            (struct setup){.cols = 250, .rows = 24}, command.text);
        struct fault fault;

        WAIT_UNTIL(terminal, terminal_shows(terminal, "so play it first"));
        terminal_wait_for_exit(terminal);
        ck_assert_int_eq(WEXITSTATUS(terminal->status), 1);
        terminal_free(terminal);
        play_arrows(&own.record, "xxxxxxxxxxx");
        ck_assert(home_save(&home, &own, &fault));
        quit(touhu_start(PLAIN, command.text));
    }
}
END_TEST

START_TEST(a_save_that_still_fails_is_told_after_the_game)
{
    fresh_home();
    write_text(path_in(getenv("HOME"), ".local").text, "in the way");

    struct terminal *terminal = touhu_start(PLAIN, "match --seed 7");

    wait_until_ready(terminal);
    throw_at_least(terminal, &by_mouse, 700);
    terminal_send(terminal, "q");
    expect_restored(terminal);
    SHOWS(terminal, "touhu: Cannot save");
    terminal_free(terminal);
}
END_TEST

START_TEST(a_guest_who_is_killed_in_a_flight_resumes_at_the_same_station)
{
    fresh_home();
    come_with_key("first");
    quit(arrive("Ann", "The Journey"));

    struct home host;
    struct guest guest;

    home_locate(&host);
    ck_assert(guest_find(&host, "Ann", &guest));

    struct record run = stages_new_record(&guest.home, 1, 1);

    play_stations(&run, "xOO");
    store_run(&guest.home, NULL, run);
    setenv("SSH_ORIGINAL_COMMAND", "journey 1", 1);
    for (int count = 4; count <= 5; count++) {
        struct terminal *terminal = touhu_start(PLAIN, "guest");

        terminal_wait_for(terminal, "Station 3/10");
        wait_until_ready(terminal);
        aim_at(terminal, 850);
        throw_at_least(terminal, &by_mouse, 760);
        kill(terminal->pid, SIGKILL);
        WAIT_UNTIL(terminal, terminal->exited);
        terminal_free(terminal);
        ck_assert_int_eq(progress_in(&guest.home).stages[0].run_count, count);
    }
}
END_TEST

START_TEST(a_guest_is_told_that_a_stage_is_not_open)
{
    fresh_home();
    come_with_key("first");
    setenv("SSH_ORIGINAL_COMMAND", "journey 2", 1);

    struct terminal *terminal = touhu_start_without_waiting(PLAIN, "guest");

    expect_restored(terminal);
    SHOWS(terminal, "touhu: stage 2 is not open yet");
    ck_assert_int_eq(WEXITSTATUS(terminal->status), 1);
    terminal_free(terminal);
}
END_TEST

SUITE(hosting, a_guest_who_is_killed_in_a_flight_resumes_at_the_same_station,
      a_guest_is_told_that_a_stage_is_not_open,
      an_open_board_shows_a_new_row_with_no_key_pressed,
      todays_daily_cannot_be_rehearsed_from_a_file,
      a_save_that_still_fails_is_told_after_the_game,
      a_name_that_is_not_in_utf8_is_refused_and_one_can_be_pasted,
      an_idle_guest_whose_client_has_stopped_reading_is_let_go,
      todays_rows_open_only_once_you_have_played,
      a_daily_is_posted_if_the_line_drops_in_its_last_flight,
      a_guests_match_is_behind_their_code,
      a_guest_cannot_name_a_path_or_suspend, an_idle_guest_is_let_go)
