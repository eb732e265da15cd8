/* Odd terminals, odd locales and odd input. */
#include <sys/ioctl.h>

#include "base/utf8.h"
#include "pty/pty.h"

static bool
sent_only_ascii(const struct terminal *terminal)
{
    for (size_t i = 0; i < terminal->log.length; i++)
        if (terminal->log.bytes[i] & 0x80)
            return false;
    return true;
}

START_TEST(it_plays_under_any_term_and_locale)
{
    static const struct {
        const char *term, *lang;
        bool ascii;
        const char *ground; /* how a background colour begins, or NULL */
    } cases[] = {
        {"linux", "C.UTF-8", true, NULL},
        {"vt100", "C.UTF-8", true, NULL},
        {"xterm", "C.UTF-8", false, NULL},
        {"screen", "C", true, NULL},
        {"xterm-256color", "C", true, NULL},
        {"xterm-256color", "xx_YY.UTF-8", false, "48;5;"},
        {"xterm-256color", "xx_YY", true, NULL},
        {"xterm-256color", "en_IN", false, "48;5;"},
        {"xterm-ghostty", "C.UTF-8", false, "48;2;"},
        {"no-such-terminal", "C.UTF-8", false, "48;5;"},
    };

    for (int i = 0; i < COUNT(cases); i++) {
        setenv("TERM", cases[i].term, 1);
        setenv("LANG", cases[i].lang, 1);

        struct terminal *terminal = touhu_start(PLAIN, HELD_POT);

        throw_exactly(terminal, &by_taps, A_HIT);
        terminal_wait_for(terminal, "Hit!");
        for (int digit = 0; digit <= 9; digit++) /* REP ends like this */
            ck_assert_int_eq(times_sent(terminal, sentence("%db", digit).text),
                             0);
        HOLDS(sent_only_ascii(terminal) == cases[i].ascii,
              "case %d: wrong characters", i);
        HOLDS(cases[i].ground != NULL
                  ? times_sent(terminal, cases[i].ground) > 0
                  : times_sent(terminal, "[48;") == 0,
              "case %d: wrong colours", i);
        quit(terminal);
    }
}
END_TEST

START_TEST(joined_text_reaches_the_terminal_and_shifts_nothing)
{
    struct trial trial;
    struct path path = write_trial(
        "hint Mage 🧙\u200d♂\ufe0f می\u200cروم end\narrows 1\nseal "
        "hits\nseal run\nseal pots\nvenue hall\npot x 1000\n",
        &trial);
    struct terminal *terminal =
        touhu_start(PLAIN, sentence("trial %s", path.text).text);

    wait_until_ready(terminal);
    terminal_send(terminal, "i");
    terminal_wait_for(terminal, " end");
    ck_assert_int_eq(times_sent(terminal, "Mage 🧙♂ می\u200cروم end"),
                     1);
    quit(terminal);
}
END_TEST

START_TEST(no_colour_is_sent_when_none_is_wanted)
{
    for (int by_variable = 0; by_variable < 2; by_variable++) {
        setenv("NO_COLOR", by_variable ? "1" : "", 1);

        struct terminal *terminal =
            touhu_start(PLAIN, by_variable ? "classic" : "classic --no-color");

        for (int i = 0; i < 80 * 24; i++) {
            VTermScreenCell cell;

            vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm),
                                  (VTermPos){i / 80, i % 80}, &cell);
            HOLDS(VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) &&
                      VTERM_COLOR_IS_DEFAULT_BG(&cell.bg),
                  "cell %d has a colour", i);
        }
        quit(terminal);
    }
}
END_TEST

/* So the picture is the same on a light background as on a dark one. */
START_TEST(with_colour_every_cell_has_its_own_background)
{
    static const char *const terms[] = {"xterm-256color", "xterm", "screen"};

    for (int term = 0; term < COUNT(terms); term++) {
        setenv("TERM", terms[term], 1);

        struct terminal *terminal = touhu_start(PLAIN, "classic");

        for (int i = 0; i < 80 * 24 - 1; i++) {
            VTermScreenCell cell;

            vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm),
                                  (VTermPos){i / 80, i % 80}, &cell);
            HOLDS(!VTERM_COLOR_IS_DEFAULT_BG(&cell.bg), "%s: cell %d is bare",
                  terms[term], i);
        }
        quit(terminal);
    }
}
END_TEST

/* By Unicode's East Asian Width, these are never ambiguous. */
static bool
shows_only_narrow_symbols(struct terminal *terminal)
{
    for (const char *text = terminal_screen(terminal); *text;) {
        uint32_t code = utf8_next(&text);

        if (code >= 0x80 && code < 0x4e00 && code != 0x2590 && code != 0x25c2 &&
            code != 0x25b8 && !(code >= 0x2596 && code <= 0x259f) &&
            !(code >= 0x2800 && code <= 0x28ff))
            return false;
    }
    return true;
}

START_TEST(ambiguous_characters_are_avoided_where_they_are_wide)
{
    struct terminal *terminal = touhu_start(PLAIN, "");

    ck_assert(!shows_only_narrow_symbols(terminal));
    quit(terminal);

    terminal = touhu_start((struct setup){.wide_ambiguous = true}, "");
    /* Any number of frames may go out before the greeting's reply is read. */
    WAIT_UNTIL(terminal, shows_only_narrow_symbols(terminal));
    terminal_send(terminal, "\r");
    wait_until_ready(terminal);
    charge_to(terminal, &by_mouse, 700);
    ck_assert(shows_only_narrow_symbols(terminal));
    terminal_give_replies(terminal);
    quit(terminal);
}
END_TEST

START_TEST(the_mouse_works_past_column_223)
{
    struct terminal *terminal =
        touhu_start((struct setup){.cols = 320, .rows = 87}, "classic");

    /* A cell is 5 x 10: this one is 1257.5 across and 505 up from the hand. */
    terminal_send(terminal, "\033[<35;300;11M");
    terminal_wait_for(terminal, "Angle 21.9");
    quit(terminal);
}
END_TEST

START_TEST(no_mouse_leaves_the_mouse_alone)
{
    struct terminal *terminal = touhu_start(PLAIN, "classic --no-mouse");

    ck_assert_int_eq(times_sent(terminal, "\033[?1003h") +
                         times_sent(terminal, "\033[?1002h"),
                     0);
    SHOWS(terminal, "Arrow keys aim");
    quit(terminal);
}
END_TEST

START_TEST(pasted_text_and_strange_sequences_do_nothing)
{
    static const char *const noise[] = {
        "\033[200~q q\r \003m\033[201~",
        "\033]11;rgb:q/ /m\033\\",
        "\033P1$r q\033\\",
        "\033[?1;2q",
        "\033[2 q",
        "\033q",
        "\033[99999999999999999999;1;1;1;1;1m",
        "\033[<64;30;8M",
        "\033[M#q ",
        "\033[[A",
        "\033Oq",
        "\033[1;2R",
        "\377\300",
    };
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);

    for (int i = 0; i < COUNT(noise); i++)
        terminal_send(terminal, noise[i]);
    catch_up(terminal);
    SHOWS(terminal, "Hits 0/0");
    SHOWS(terminal, "Power 0.00");
    ck_assert_int_eq(times_sent(terminal, "cancels"), 0);
    quit(terminal);
}
END_TEST

START_TEST(a_sequence_split_after_its_escape_is_no_key)
{
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);

    /* The cancel shows that the lone ESC timed out before the rest came. */
    charge_to(terminal, &by_mouse, 300);
    terminal_send(terminal, "\033");
    terminal_wait_for(terminal, "Cancelled");
    terminal_send(terminal, "[<0;30;8m");
    terminal_give_replies(terminal);
    catch_up(terminal);
    SHOWS(terminal, "Hits 0/0");
    quit(terminal);
}
END_TEST

START_TEST(a_flood_of_motion_is_not_drawn_move_by_move)
{
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);
    const int moves = 30000;

    for (int i = 0; i < moves; i++) {
        char move[32];

        snprintf(move, sizeof move, "\033[<35;%d;%dM", 20 + i % 50, 2 + i % 11);
        terminal_send(terminal, move);
    }
    catch_up(terminal);
    ck_assert_int_lt(terminal->requests, moves / 20);
    SHOWS(terminal, "Hits 0/0");
    quit(terminal);
}
END_TEST

START_TEST(a_storm_of_resizes_ends_in_the_right_picture)
{
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);
    struct rng rng = {1};

    throw_exactly(terminal, &by_mouse, A_HIT);
    for (int i = 0; i < 400; i++) {
        /* Only the game's idea of the size storms: libvterm cannot bear it. */
        struct winsize size = {0};

        size.ws_col = (unsigned short)rng_between(&rng, 1, 80);
        size.ws_row = (unsigned short)rng_between(&rng, 1, 24);
        ioctl(terminal->master, TIOCSWINSZ, &size);
        terminal_pump(terminal, MILLISECONDS(i % 2));
    }
    terminal_resize(terminal, 100, 30);
    wait_until_ready(terminal);
    CONTAINS(terminal_text(terminal, 0, 1), "Hits 1/1");
    CONTAINS(terminal_text(terminal, 29, 1), "to throw");
    quit(terminal);
}
END_TEST

START_TEST(help_lists_the_keys_and_ctrl_l_redraws)
{
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);

    terminal_send(terminal, "?");
    terminal_wait_for(terminal, "Any key goes back");
    SHOWS(terminal, "cancel a charge");
    terminal_send(terminal, "x");
    wait_until_ready(terminal);
    vterm_input_write(terminal->vterm, "\033[2J", 4);
    terminal_send(terminal, "\014");
    terminal_wait_for(terminal, "Hits 0/0");
    quit(terminal);
}
END_TEST

START_TEST(a_terminal_with_no_cursor_is_refused_untouched)
{
    setenv("TERM", "dumb", 1);

    struct terminal *terminal = touhu_start_without_waiting(PLAIN, "classic");

    expect_restored(terminal);
    SHOWS(terminal, "touhu: terminal 'dumb' cannot address its cursor");
    ck_assert_int_eq(times_sent(terminal, "\033"), 0);
    ck_assert_int_eq(times_sent(terminal, "\n"), 1);
    ck_assert_int_eq(WEXITSTATUS(terminal->status), 1);
    terminal_free(terminal);
}
END_TEST

START_TEST(
    with_no_size_from_the_device_the_terminal_or_the_environment_gives_it)
{
    for (int silent = 0; silent < 2; silent++) {
        setenv("COLUMNS", silent ? "60" : "90", 1);
        setenv("LINES", silent ? "20" : "30", 1);

        struct terminal *terminal = touhu_start(
            (struct setup){
                .cols = 60, .rows = 20, .no_size = true, .silent = silent},
            "settings");

        terminal_wait_for(terminal, "60 x 20");
        CONTAINS(terminal_text(terminal, 19, 1), "q quit");
        quit(terminal);
    }
}
END_TEST

START_TEST(it_draws_even_where_no_file_may_be_written)
{
    struct terminal *terminal = touhu_start(
        (struct setup){.file_size_limit = &(struct rlimit){0, 0}}, HELD_POT);

    throw_exactly(terminal, &by_mouse, A_HIT);
    terminal_wait_for(terminal, "Hits 1/1");
    quit(terminal);
}
END_TEST

START_TEST(the_settings_leave_their_report_on_the_terminal)
{
    struct terminal *terminal = touhu_start(PLAIN, "settings");

    terminal_send(terminal, "q");
    expect_restored(terminal);
    SHOWS(terminal, "Round trip: ");
    SHOWS(terminal, "80 x 24, 256 colours, Unicode");
    terminal_free(terminal);
}
END_TEST

SUITE(terminals, joined_text_reaches_the_terminal_and_shifts_nothing,
      with_no_size_from_the_device_the_terminal_or_the_environment_gives_it,
      it_draws_even_where_no_file_may_be_written,
      the_settings_leave_their_report_on_the_terminal,
      it_plays_under_any_term_and_locale, no_colour_is_sent_when_none_is_wanted,
      with_colour_every_cell_has_its_own_background,
      ambiguous_characters_are_avoided_where_they_are_wide,
      the_mouse_works_past_column_223, no_mouse_leaves_the_mouse_alone,
      pasted_text_and_strange_sequences_do_nothing,
      a_sequence_split_after_its_escape_is_no_key,
      a_flood_of_motion_is_not_drawn_move_by_move,
      a_storm_of_resizes_ends_in_the_right_picture,
      help_lists_the_keys_and_ctrl_l_redraws,
      a_terminal_with_no_cursor_is_refused_untouched)
