#include "term/tty.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>

#include "app/wait.h"
#include "support/support.h"
#include "term/signals.h"
#include "term/term.h"

/* With the terminal taken for one that answers, this would wait for an hour. */
START_TEST(an_arrow_key_on_the_way_out_is_no_sign_that_replies_will_come)
{
    int master = posix_openpt(O_RDWR | O_NOCTTY), output = dup(STDOUT_FILENO);
    const char keys[] = "\033[A\033OR\033[1;5C";
    struct fault fault;

    ck_assert(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);

    int slave = open(ptsname(master), O_RDWR | O_NOCTTY);

    dup2(slave, STDIN_FILENO);
    dup2(slave, STDOUT_FILENO);
    ck_assert(tty_open(&fault) && tty_make_raw());
    ck_assert_int_eq(write(master, keys, strlen(keys)), strlen(keys));
    tty_set_reply_timeouts(tty_clock() + MILLISECONDS(200), SECONDS(3600));
    tty_restore();
    dup2(output, STDOUT_FILENO);
}
END_TEST

static struct term *term;
static int far_end;

/* Opens the game's terminal on a new device. A size of 0 is an unknown one. */
static void
open_term(struct term_options options, unsigned short cols, unsigned short rows)
{
    struct fault fault;

    far_end = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(far_end >= 0 && grantpt(far_end) == 0 && unlockpt(far_end) == 0);

    int slave = open(ptsname(far_end), O_RDWR | O_NOCTTY);

    dup2(slave, STDIN_FILENO);
    dup2(slave, STDOUT_FILENO);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = rows, .ws_col = cols});
    options.fps = STEPS_PER_SECOND;
    term = term_open(&options, &fault);
    HOLDS(term != NULL, "%s", fault.text);
}

static void
send_bytes(const char *bytes)
{
    ck_assert_int_eq(write(far_end, bytes, strlen(bytes)), strlen(bytes));
}

/* The terminal sends bytes that give the game no event. */
static void
reply(const char *bytes)
{
    struct watch watch = {tty_descriptor(), .for_reading = true};
    struct event event;

    send_bytes(bytes);
    wait_for(&watch, 1, NEVER);
    ck_assert(!term_after_wait(term, &watch).ended &&
              !term_next_event(term, &event));
}

/* Returns the signal that ended the game, or 0. */
static int
close_term(void)
{
    struct fault fault;
    int signal_number;

    send_bytes("\033[1;1R");
    ck_assert(term_close(term, &signal_number, &fault));
    return signal_number;
}

START_TEST(the_device_is_raw_while_the_game_has_it)
{
    struct termios mode;

    open_term((struct term_options){0}, 80, 24);
    tcgetattr(STDIN_FILENO, &mode);
    ck_assert(!(mode.c_lflag & (ICANON | ECHO | ISIG | IEXTEN)) &&
              !(mode.c_iflag & (IXON | ICRNL)) && !(mode.c_oflag & OPOST));
    ck_assert(mode.c_cc[VMIN] == 1 && mode.c_cc[VTIME] == 0);
    ck_assert((fcntl(tty_descriptor(), F_GETFL) & O_NONBLOCK) &&
              !(fcntl(STDOUT_FILENO, F_GETFL) & O_NONBLOCK));
    ck_assert_int_eq(tty_read(&(char){0}, 1), 0);
    ck_assert_int_eq(close_term(), 0);
    tcgetattr(STDIN_FILENO, &mode);
    ck_assert((mode.c_lflag & ICANON) &&
              !(fcntl(tty_descriptor(), F_GETFL) & O_NONBLOCK));
}
END_TEST

static void
expect_size(int cols, int rows)
{
    ck_assert_int_eq(term_display(term)->cols, cols);
    ck_assert_int_eq(term_display(term)->rows, rows);
}

START_TEST(
    with_no_size_from_the_device_the_variables_serve_until_it_is_reported)
{
    setenv("COLUMNS", "90", 1);
    setenv("LINES", "0", 1);
    open_term((struct term_options){0}, 100, 0);
    expect_size(90, 24);
    reply("\033[12;20R\033[1;2R");
    expect_size(20, 12);
    ck_assert(term_facts(term).answers && !term_display(term)->wide_ambiguous);
    reply("\014\033[2;32R");
    expect_size(20, 12);
    reply("\033[999;999R");
    expect_size(512, 200);
    reply("\033[30;100R\033[1;3R");
    expect_size(512, 200);
    ck_assert(!term_display(term)->wide_ambiguous);
    close_term();
}
END_TEST

static struct sentence
look_with(struct term_options options)
{
    const struct display *shown = term_display(term);

    term_set_options(term, &options);

    bool redraws = term_wants_redraw(term);

    return sentence(
        "%d%s%s%s%s%s%s", shown->colours, shown->unicode ? " unicode" : "",
        shown->any_script ? " scripts" : "", shown->sextants ? " sextants" : "",
        shown->calm ? " calm" : "", shown->mouse ? " mouse" : "",
        redraws ? ", redraw" : "");
}

START_TEST(each_option_changes_the_display_and_asks_for_one_redraw)
{
    static const struct {
        struct term_options options;
        const char *look;
    } steps[] = {
        {{.blocks = BLOCKS_QUADRANTS},
         "16777216 unicode scripts mouse, redraw"},
        {{.blocks = BLOCKS_QUADRANTS}, "16777216 unicode scripts mouse"},
        {{.blocks = BLOCKS_AUTO},
         "16777216 unicode scripts sextants mouse, redraw"},
        {{.calm = true},
         "16777216 unicode scripts sextants calm mouse, redraw"},
        {{.calm = true, .colours = 8},
         "8 unicode scripts sextants calm mouse, redraw"},
        {{.ascii = true, .no_colour = true}, "0 mouse, redraw"},
        {{.ascii = true, .no_colour = true, .lag = 1}, "0 mouse, redraw"},
        {{.ascii = true, .no_colour = true, .lag = 1, .no_mouse = true},
         "0, redraw"}};

    /* A game that opens in lines makes no survey of the terminal. */
    open_term((struct term_options){.colours = 8}, 80, 24);
    reply("\033P>|kitty\033\\");
    ck_assert(strcmp(term_facts(term).name, "kitty") == 0 &&
              !term_facts(term).answers);
    for (int i = 0; i < COUNT(steps); i++) {
        struct sentence look = look_with(steps[i].options);

        ck_assert_str_eq(look.text, steps[i].look);
    }
    ck_assert_int_eq(term_facts(term).lag, 1);
    reply("\033[1;2R");
    ck_assert(term_wants_redraw(term) && !term_wants_redraw(term));
    reply("\033[>1;10;0c");
    ck_assert(term_wants_redraw(term) && term_facts(term).relay == RELAY_MOSH);
    close_term();
}
END_TEST

START_TEST(a_guests_quit_key_only_interrupts)
{
    struct watch watch;

    open_term((struct term_options){.is_guest = true, .colours = 8}, 80, 24);
    reply("\032");
    ck_assert_int_eq(term_before_wait(term, NEVER, &watch), NEVER);
    reply("\034");
    ck_assert_int_eq(term_before_wait(term, NEVER, &watch), 0);
    ck_assert(term_after_wait(term, &watch).ended);
    ck_assert_int_eq(close_term(), SIGINT);
}
END_TEST

START_TEST(a_signal_waits_to_be_admitted_and_only_a_fatal_one_is_told_twice)
{
    static const int fatal[] = {SIGINT,  SIGTERM,   SIGQUIT, SIGHUP,
                                SIGALRM, SIGUSR1,   SIGUSR2, SIGXCPU,
                                SIGPIPE, SIGVTALRM, SIGPROF};
    static const int others[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGXFSZ};

    signals_catch(tty_restore);
    for (int i = 0; i < COUNT(others); i++) {
        raise(others[i]);
        signals_admit();

        struct signals came = signals_take();

        HOLDS(came.resized == (i == 0) && came.suspend_asked == (i == 1) &&
                  came.continued == (i == 2) && came.fatal == 0,
              "signal %d", others[i]);
    }
    for (int i = 0; i < COUNT(fatal); i++) {
        raise(fatal[i]);
        ck_assert_int_eq(signals_take().fatal, i > 0 ? fatal[i - 1] : 0);
        signals_admit();
        ck_assert_int_eq(signals_take().fatal, fatal[i]);
    }
}
END_TEST

START_TEST(on_the_way_out_an_old_signal_is_dropped_and_a_new_one_kills)
{
    static const int killers[] = {SIGTERM, SIGHUP, SIGINT, SIGALRM};

    for (int i = 0; i < COUNT(killers); i++) {
        pid_t child = fork();
        int status;

        if (child == 0) {
            signals_catch(tty_restore);
            raise(killers[(i + 1) % COUNT(killers)]);
            signals_let_kill(0);
            raise(killers[i]);
            _exit(0);
        }
        ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        ck_assert_int_eq(WTERMSIG(status), killers[i]);
    }
}
END_TEST

SUITE(tty, an_arrow_key_on_the_way_out_is_no_sign_that_replies_will_come,
      the_device_is_raw_while_the_game_has_it,
      with_no_size_from_the_device_the_variables_serve_until_it_is_reported,
      each_option_changes_the_display_and_asks_for_one_redraw,
      a_guests_quit_key_only_interrupts,
      a_signal_waits_to_be_admitted_and_only_a_fatal_one_is_told_twice,
      on_the_way_out_an_old_signal_is_dropped_and_a_new_one_kills)
