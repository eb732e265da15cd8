/* Every way out leaves the terminal as it was. */
#include <unistd.h>

#include "pty/pty.h"

#define LONG_LINK                                                              \
    ((struct setup){.round_trip = MILLISECONDS(300), .key_up = true})

/* In mid-charge, so that frames and replies are on their way. */
static struct terminal *
start_busy(struct setup setup)
{
    struct terminal *terminal = touhu_start(setup, HELD_POT);

    terminal_send(terminal, BUTTON_DOWN);
    WAIT_UNTIL(terminal, terminal_reading(terminal, "Power") > 0);
    return terminal;
}

static void
expect_death_by(struct terminal *terminal, int signal_number)
{
    expect_restored(terminal);
    HOLDS(WIFSIGNALED(terminal->status) &&
              WTERMSIG(terminal->status) == signal_number,
          "status %#x, not signal %d", terminal->status, signal_number);
    terminal_free(terminal);
}

START_TEST(quitting_restores_the_terminal)
{
    quit(start_busy(PLAIN));
    quit(start_busy(LONG_LINK));
}
END_TEST

START_TEST(quitting_before_any_reply_over_a_slow_link_restores_it)
{
    struct terminal *terminal = touhu_start_without_waiting(
        (struct setup){
            .baud = 9600, .round_trip = MILLISECONDS(400), .key_up = true},
        HELD_POT);

    WAIT_UNTIL(terminal,
               terminal->down.first != NULL || terminal->log.length > 0);
    quit(terminal);
}
END_TEST

START_TEST(quitting_at_once_on_a_very_long_link_leaves_a_clean_prompt)
{
    struct terminal *terminal = touhu_start_without_waiting(
        (struct setup){.round_trip = MILLISECONDS(1600)}, HELD_POT);

    /* As if typed ahead: it is there before the first frame has crossed. */
    WAIT_UNTIL(terminal, terminal->down.first != NULL);
    ck_assert_int_eq(write(terminal->master, "q", 1), 1);
    expect_restored(terminal);
    terminal_free(terminal);
}
END_TEST

START_TEST(leaving_while_output_is_suspended_restores_it_once_that_flows)
{
    for (int by_key = 0; by_key < 2; by_key++) {
        struct terminal *terminal = start_busy(PLAIN);

        tcflow(terminal->slave, TCOOFF);
        if (by_key)
            terminal_send(terminal, "q");
        else
            kill(terminal->pid, SIGTERM);
        terminal_run_for(terminal, SECONDS(3));
        tcflow(terminal->slave, TCOON);
        expect_restored(terminal);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(the_interrupt_keys_restore_it)
{
    static const struct {
        const char *key;
        int signal_number;
    } keys[] = {{"\003", SIGINT},
                {"\033[99;5u", SIGINT},
                {"\034", SIGQUIT},
                {"\033[92;5u", SIGQUIT}};

    for (int i = 0; i < COUNT(keys); i++) {
        struct terminal *terminal = start_busy(LONG_LINK);

        terminal_send(terminal, keys[i].key);
        expect_death_by(terminal, keys[i].signal_number);
    }
}
END_TEST

START_TEST(signals_and_crashes_restore_it)
{
    const int signals[] = {SIGTERM, SIGINT,    SIGQUIT,  SIGHUP,  SIGSEGV,
                           SIGABRT, SIGVTALRM, SIGPROF,
#ifdef __linux__
                           SIGIO,   SIGPWR,    SIGRTMIN, SIGRTMAX
#endif
    };

    for (int i = 0; i < COUNT(signals); i++) {
        struct terminal *terminal = start_busy(i < 6 ? LONG_LINK : PLAIN);

        kill(terminal->pid, signals[i]);
        expect_death_by(terminal, signals[i]);
    }
}
END_TEST

START_TEST(suspend_restores_it_and_fg_goes_on)
{
    struct terminal *terminal = touhu_start(LONG_LINK, HELD_POT);

    throw_exactly(terminal, &by_mouse, A_HIT);
    for (int by_key = 0; by_key < 2; by_key++) {
        if (by_key)
            terminal_send(terminal, "\033[122;5u");
        else
            kill(terminal->pid, SIGTSTP);
        expect_restored(terminal);
        ck_assert(terminal->stopped);
        terminal->stopped = false;
        kill(terminal->pid, SIGCONT);
        terminal_wait_for(terminal, "Hits 1/1");
        WAIT_UNTIL(terminal, times_sent(terminal, "\033[>31u") == 2 + by_key);
    }
    quit(terminal);
}
END_TEST

START_TEST(a_stop_that_cannot_be_caught_is_followed_by_a_redraw)
{
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);

    kill(terminal->pid, SIGSTOP);
    WAIT_UNTIL(terminal, terminal->stopped);
    tcsetattr(terminal->slave, TCSANOW, &terminal->before);
    vterm_input_write(terminal->vterm, "\033[2J", 4);
    terminal->stopped = false;
    kill(terminal->pid, SIGCONT);
    throw_exactly(terminal, &by_mouse, A_HIT);
    terminal_wait_for(terminal, "Hits 1/1");
    quit(terminal);
}
END_TEST

START_TEST(a_game_in_the_background_can_be_killed)
{
    struct terminal *terminal =
        touhu_start((struct setup){.job_control = true}, HELD_POT);

    terminal_send(terminal, "\032");
    expect_restored(terminal);
    terminal->stopped = false;
    kill(terminal->pid, SIGTERM);
    kill(terminal->pid, SIGCONT);
    expect_death_by(terminal, SIGTERM);
}
END_TEST

START_TEST(a_hang_up_ends_it_even_with_sighup_ignored)
{
    for (int busy = 0; busy < 2; busy++) {
        struct setup setup = {.hang_up_ignored = true};
        struct terminal *terminal =
            busy ? start_busy(setup) : touhu_start(setup, HELD_POT);

        terminal_hang_up(terminal);
        WAIT_UNTIL(terminal, terminal->exited);
        ck_assert_int_ne(terminal->status, 0);
        terminal_free(terminal);
    }
}
END_TEST

/* Untimed, since a timed arrow may be given back when the picture stops. */
START_TEST(stalled_output_loses_no_throw)
{
    struct home home = fresh_home();
    struct terminal *terminal = touhu_start(PLAIN, "match --seed 7 --untimed");
    int seen = terminal_reading(terminal, "Power");

    /* The saved record shows that the game went on with its output blocked. */
    tcflow(terminal->slave, TCOOFF);
    terminal_send(terminal, " ");
    WAIT_UNTIL(terminal, count_files(home.path) == 1);
    tcflow(terminal->slave, TCOON);
    terminal_wait_for(terminal, "Arrow 2/12");
    ck_assert_int_eq(terminal_reading(terminal, "Power"), seen);
    quit(terminal);
}
END_TEST

START_TEST(a_signal_ends_it_while_output_is_stalled)
{
    struct terminal *terminal = start_busy(PLAIN);
    struct termios after = {0};

    tcflow(terminal->slave, TCOOFF);
    kill(terminal->pid, SIGTERM);
    WAIT_UNTIL(terminal, terminal->exited);
    tcgetattr(terminal->slave, &after);
    ck_assert_uint_eq(after.c_lflag, terminal->before.c_lflag);
    terminal_free(terminal);
}
END_TEST

SUITE(leaving, a_game_in_the_background_can_be_killed,
      quitting_restores_the_terminal,
      quitting_at_once_on_a_very_long_link_leaves_a_clean_prompt,
      leaving_while_output_is_suspended_restores_it_once_that_flows,
      quitting_before_any_reply_over_a_slow_link_restores_it,
      the_interrupt_keys_restore_it, signals_and_crashes_restore_it,
      suspend_restores_it_and_fg_goes_on,
      a_stop_that_cannot_be_caught_is_followed_by_a_redraw,
      a_hang_up_ends_it_even_with_sighup_ignored, stalled_output_loses_no_throw,
      a_signal_ends_it_while_output_is_stalled)
