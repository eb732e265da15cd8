#include "term/identity.h"

#include <sys/stat.h>

#include "support/support.h"
#include "term/grid.h"

#define ALL ALL_COLOURS
#define TERM(name, colours) .term = (name), .described_colours = (colours)
#define XTERM_256 TERM("xterm-256color", 256)
#define COLORTERM .has_colorterm = true
#define IN_TMUX(answer) .is_in_tmux = true, .tmux = (answer)

START_TEST(colour_is_chosen_only_where_it_is_sure_to_come_out_right)
{
    static const struct {
        struct identity identity;
        int colours;
        bool asks;
    } cases[] = {
        {{XTERM_256}, 256, false},
        {{TERM("xterm", 8)}, 8, false},
        {{TERM("xterm", 8), COLORTERM}, ALL, false},
        {{TERM("xterm-mono", 0), COLORTERM}, 0, false},
        {{TERM("xterm-direct", ALL)}, ALL, false},
        {{TERM("foot", 256)}, ALL, false},
        {{TERM("xterm", 8), .name = "XTerm(379)", .model = 41}, ALL, false},
        /* These are Windows Terminal, PuTTY, Apple's Terminal and mosh. */
        {{XTERM_256, .version = 10}, ALL, false},
        {{TERM("xterm", 8), .version = 136}, 256, false},
        {{XTERM_256, .model = 1, .version = 95}, 256, false},
        {{XTERM_256, .model = 1, .version = 10}, 256, false},
        {{XTERM_256, .model = 41}, 256, true},
        {{TERM("xterm-kitty", 256), .name = "newcomer 1.0"}, 256, true},
        {{XTERM_256, .model = 64, .kept_colour = true}, ALL, false},
        {{XTERM_256, COLORTERM, .is_in_screen = true}, 256, false},
        {{XTERM_256, COLORTERM, .model = SCREEN_MODEL}, 256, false},
        {{TERM("screen", 8), COLORTERM}, 8, false},
        {{XTERM_256, COLORTERM, .name = "tmux 3.6", .model = TMUX_MODEL},
         256,
         false},
        {{XTERM_256, COLORTERM, IN_TMUX(TMUX_ROUNDS)}, 256, false},
        {{XTERM_256, IN_TMUX(TMUX_PASSES)}, ALL, false},
        {{XTERM_256, COLORTERM, .is_in_screen = true, IN_TMUX(TMUX_PASSES)},
         256,
         false},
        {{XTERM_256, COLORTERM, IN_TMUX(TMUX_UNKNOWN)}, ALL, false},
        {{XTERM_256, IN_TMUX(TMUX_UNKNOWN)}, 256, false},
    };

    for (int i = 0; i < COUNT(cases); i++)
        HOLDS(identity_colours(&cases[i].identity) == cases[i].colours &&
                  identity_wants_colour_question(&cases[i].identity) ==
                      cases[i].asks,
              "case %d", i);
}
END_TEST

START_TEST(only_the_very_colour_that_was_set_counts_as_kept)
{
    static const char *const kept[] = {"r0;48:2::1:2:3m", "r48:2:1:2:3m",
                                       "r0;48;2;1;2;3m"},
                             *const lost[] = {"r0m", "r0;48:5:16m", "r1;2;3m"};
    struct identity identity = {0};

    for (int i = 0; i < COUNT(kept); i++) {
        identity_take_colour(&identity, kept[i]);
        HOLDS(identity.kept_colour, "%s", kept[i]);
        identity_take_colour(&identity, lost[i]);
        HOLDS(!identity.kept_colour, "%s", lost[i]);
    }
}
END_TEST

START_TEST(fine_blocks_go_by_the_name_and_the_version)
{
    static const struct {
        struct identity identity;
        enum fineness fineness;
    } cases[] = {
        {{.term = "xterm-kitty"}, DRAWS_WEDGES},
        {{.term = "xterm-kitty", .name = "XTerm(379)"}, DRAWS_QUADRANTS},
        {{.term = "vte-256color"}, DRAWS_QUADRANTS},
        {{.term = "xterm", .name = "VTE(7600)"}, DRAWS_WEDGES},
        {{.term = "xterm", .name = "WezTerm 20240203-110809"}, DRAWS_WEDGES},
        {{.term = "xterm", .name = "Konsole 21.12.3"}, DRAWS_QUADRANTS},
        {{.term = "xterm", .name = "Konsole 22.04.0"}, DRAWS_SEXTANTS},
        {{.term = "xterm", .name = "iTerm2 3.4.23"}, DRAWS_QUADRANTS},
        {{.term = "xterm", .name = "iTerm2 3.6.1"}, DRAWS_SEXTANTS},
        {{.term = "xterm", .name = "xterm.js(6.1.0)"}, DRAWS_SEXTANTS},
        {{.term = "alacritty", .version = 1900}, DRAWS_QUADRANTS},
        {{.term = "alacritty", .version = 2400}, DRAWS_SEXTANTS},
    };

    for (int i = 0; i < COUNT(cases); i++)
        HOLDS(identity_fineness(&cases[i].identity) == cases[i].fineness,
              "case %d", i);
}
END_TEST

START_TEST(tmux_passes_colour_only_if_every_attached_terminal_has_it)
{
#define HAS "echo ' 207: setrgbb: (string) x'\n"
#define HAS_NOT "echo ' 207: setrgbb: [missing]'\n"
    static const struct {
        const char *script;
        enum tmux_colours colours;
    } cases[] = {{HAS, TMUX_PASSES},
                 {HAS HAS_NOT, TMUX_ROUNDS},
                 {HAS_NOT HAS, TMUX_ROUNDS},
                 {"exit 1\n", TMUX_UNKNOWN}};
    struct path folder = fresh_folder(), tmux = path_in(folder.text, "tmux");

    setenv("PATH", folder.text, 1);
    ck_assert_int_eq(tmux_ask_colours(), TMUX_UNKNOWN);
    for (int i = 0; i < COUNT(cases); i++) {
        write_text(tmux.text, sentence("#!/bin/sh\n%s", cases[i].script).text);
        ck_assert_int_eq(chmod(tmux.text, 0700), 0);
        HOLDS(tmux_ask_colours() == cases[i].colours, "case %d", i);
    }
}
END_TEST

START_TEST(tmux_is_run_only_if_that_is_allowed)
{
    struct path folder = fresh_folder(), tmux = path_in(folder.text, "tmux");

    setenv("PATH", folder.text, 1);
    setenv("TMUX", "socket,1,0", 1);
    write_text(tmux.text, "#!/bin/sh\n" HAS);
    ck_assert_int_eq(chmod(tmux.text, 0700), 0);
    ck_assert_int_eq(identity_from_environment(256, true).tmux, TMUX_PASSES);
    ck_assert_int_eq(identity_from_environment(256, false).tmux, TMUX_UNKNOWN);
}
END_TEST

SUITE(identity, colour_is_chosen_only_where_it_is_sure_to_come_out_right,
      only_the_very_colour_that_was_set_counts_as_kept,
      fine_blocks_go_by_the_name_and_the_version,
      tmux_passes_colour_only_if_every_attached_terminal_has_it,
      tmux_is_run_only_if_that_is_allowed)
