#include "pty/pty.h"

#include <fcntl.h>
#include <unistd.h>

Suite *throwing_suite(void), *leaving_suite(void), *terminals_suite(void),
    *matches_suite(void), *hosting_suite(void), *encoder_suite(void),
    *moving_suite(void);

static const char *
find_from(const struct terminal *terminal, const char *from, const char *bytes)
{
    const char *end = terminal->log.bytes + terminal->log.length;

    return memmem(from, (size_t)(end - from), bytes, strlen(bytes));
}

int
times_sent(const struct terminal *terminal, const char *bytes)
{
    int times = 0;

    for (const char *at = terminal->log.bytes;
         at && (at = find_from(terminal, at, bytes)); at++)
        times++;
    return times;
}

static void
expect_undone(const struct terminal *terminal, const char *on, const char *off)
{
    for (const char *at = terminal->log.bytes;
         at && (at = find_from(terminal, at, on)); at++)
        HOLDS(find_from(terminal, at, off) != NULL, "%s was left on", on + 1);
}

static void
expect_nothing_typed(const struct terminal *terminal)
{
    struct termios raw = terminal->before;
    char typed[256] = "";

    raw.c_lflag &= ~(tcflag_t)ICANON;
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
    tcsetattr(terminal->slave, TCSANOW, &raw);
    HOLDS(read(terminal->slave, typed, sizeof typed - 1) <= 0,
          "the shell would read %s", typed + 1);
    tcsetattr(terminal->slave, TCSANOW, &terminal->before);
}

void
expect_restored(struct terminal *terminal)
{
    static const char *const modes[] = {"1002", "1003", "1004",
                                        "1006", "1049", "2004"};
    struct termios after = {0};
    VTermValue ground;

    terminal_wait_for_exit(terminal);
    for (int i = 0; i < COUNT(modes); i++) {
        char on[16], off[16];

        snprintf(on, sizeof on, "\033[?%sh", modes[i]);
        snprintf(off, sizeof off, "\033[?%sl", modes[i]);
        expect_undone(terminal, on, off);
    }
    expect_undone(terminal, "\033[?25l", "\033[?25h");
    expect_undone(terminal, "\033[?7l", "\033[?7h");
    ck_assert_int_eq(times_sent(terminal, "\033[>31u"),
                     times_sent(terminal, "\033[<u"));
    vterm_state_get_penattr(vterm_obtain_state(terminal->vterm),
                            VTERM_ATTR_BACKGROUND, &ground);
    ck_assert(VTERM_COLOR_IS_DEFAULT_BG(&ground.color));
    ck_assert(!terminal_shows(terminal, "Angle"));

    tcgetattr(terminal->slave, &after);
    ck_assert_uint_eq(after.c_iflag, terminal->before.c_iflag);
    ck_assert_uint_eq(after.c_oflag, terminal->before.c_oflag);
    ck_assert_uint_eq(after.c_lflag, terminal->before.c_lflag);
    ck_assert_mem_eq(after.c_cc, terminal->before.c_cc, sizeof after.c_cc);
    ck_assert(!(fcntl(terminal->slave, F_GETFL) & O_NONBLOCK));
    expect_nothing_typed(terminal);
}

void
quit(struct terminal *terminal)
{
    terminal_send(terminal, "q");
    expect_restored(terminal);
    HOLDS(terminal->status == 0, "status %#x:\n%s", terminal->status,
          terminal_screen(terminal));
    terminal_free(terminal);
}

void
catch_up(struct terminal *terminal)
{
    /* Down to 0 and up again: no pointer in these tests aims that low. */
    int angle = terminal_reading(terminal, "Angle") == 20 ? 3 : 2;

    for (int i = 0; i < 90; i++)
        terminal_send(terminal, DOWN);
    for (int i = 0; i < angle; i++)
        terminal_send(terminal, LEFT);
    WAIT_UNTIL(terminal, terminal_reading(terminal, "Angle") == 10 * angle);
}

/* The longest tests come first. */
int
main(void)
{
    return run_suites((Suite *[]){matches_suite(), terminals_suite(),
                                  moving_suite(), throwing_suite(),
                                  leaving_suite(), hosting_suite(),
                                  encoder_suite(), NULL},
                      IDLE_SIDE_BY_SIDE);
}
