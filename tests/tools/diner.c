/*
 * diner ROUND_TRIP_MS ARROWS TABLE COMMAND: plays a banquet of three, with
 * timed throws, in whatever COMMAND starts, such as an ssh client. If that is
 * the lobby, it finds the table there. After so many arrows it stops throwing,
 * and waits to be killed.
 *
 * It prints "arrow N score S" as each arrow comes into its hand, and then the
 * podium. It aims well but tries only once, so a busy machine makes it miss.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "banquet/agreement.h"
#include "base/text.h"
#include "support/fixtures.h"
#include "support/thrower.h"

#define SHARED_FOLDER "/var/games/touhu"

static bool
prompt_says(struct terminal *terminal, const char *text)
{
    return strstr(terminal_text(terminal, terminal->setup.rows - 1, 1), text) !=
           NULL;
}

static int
arrow_shown(struct terminal *terminal)
{
    return terminal_reading(terminal, "Arrow") / 100;
}

static void
sit_down(struct terminal *terminal, const char *table)
{
    WAIT_UNTIL(terminal, terminal_shows(terminal, "Open a table") ||
                             terminal_shows(terminal, "Ready") ||
                             arrow_shown(terminal) > 0);
    if (terminal_shows(terminal, "Open a table")) {
        terminal_wait_for(terminal, table);
        terminal_send(terminal, "\r");
        puts("lobby");
    }
    /* Two who were ready would start without the third. */
    WAIT_UNTIL(terminal, strstr(terminal_text(terminal, 0, 1), "/3") ||
                             arrow_shown(terminal) > 0);
    if (arrow_shown(terminal) <= 0)
        terminal_send(terminal, UP DOWN "\r");
    WAIT_UNTIL(terminal, arrow_shown(terminal) > 0);
}

static struct match
match_at(const char *table)
{
    struct live_name name = {table_id_of(table), 1, .kind = LIVE_START};
    struct live_folder live;
    struct fault fault;
    struct start start;
    struct match match;

    REQUIRE(live_folder_open(&live, SHARED_FOLDER, &fault) &&
                start_read(&live, &name, &start, &(struct live_file){0}) == 0,
            "%s has no start", table);
    live_folder_close(&live);
    match_begin(&match, start.rules, start.seed, 1);
    return match;
}

static bool
holds_arrow(struct terminal *terminal)
{
    return prompt_says(terminal, "Hold") && arrow_shown(terminal) > 0;
}

static void
let_go_at_power(struct terminal *terminal, void *context)
{
    if (!prompt_says(terminal, "cancels") ||
        terminal_reading(terminal, "Power") < *(const int *)context)
        return;
    terminal_send(terminal, BUTTON_UP);
    terminal->on_frame = NULL;
}

/* The game may drop the press or give the arrow back, and the caller then tries
 * again. */
static void
try_throw(struct terminal *terminal, struct launch launch)
{
    aim_at(terminal, launch.angle_tenths);
    terminal->on_frame = let_go_at_power;
    terminal->context = &launch.power_hundredths;
    terminal_send(terminal, BUTTON_DOWN);

    nanos retry = terminal_clock() + SECONDS(2);

    WAIT_UNTIL(terminal, !holds_arrow(terminal) || terminal_clock() > retry);
    WAIT_UNTIL(terminal, !prompt_says(terminal, "cancels"));
    if (terminal->on_frame != NULL)
        terminal_send(terminal, BUTTON_UP);
    terminal->on_frame = NULL;
    terminal->context = NULL;
}

static bool
is_over(struct terminal *terminal)
{
    return terminal->exited || prompt_says(terminal, "plays again");
}

static void
play(struct terminal *terminal, const struct match *match, int arrows)
{
    for (int told = 0;;) {
        WAIT_UNTIL(terminal, holds_arrow(terminal) || is_over(terminal));
        if (is_over(terminal))
            return;

        int arrow = arrow_shown(terminal);

        if (arrow != told)
            printf("arrow %d score %d\n", arrow,
                   terminal_reading(terminal, "Score") / 100);
        told = arrow;
        if (arrow > arrows)
            return;
        try_throw(terminal,
                  attempt_for(&match->layout.fields[arrow - 1],
                              &match->rules->meter, CALL_PLAIN, FATE_POT)
                      .launch);
    }
}

int
main(int argc, char **argv)
{
    REQUIRE(argc == 5, "usage: diner ROUND_TRIP_MS ARROWS TABLE COMMAND");

    struct setup setup = {.round_trip =
                              MILLISECONDS(strtol(argv[1], NULL, 10))};
    int arrows = (int)strtol(argv[2], NULL, 10);
    struct terminal *terminal = terminal_start(setup, argv[4]);

    setvbuf(stdout, NULL, _IOLBF, 0);
    terminal->whole_frames = true;
    sit_down(terminal, argv[3]);

    struct match match = match_at(argv[3]);

    play(terminal, &match, arrows);
    if (arrows == ARROWS) {
        REQUIRE(!terminal->exited, "the game ended early:\n%s",
                terminal_screen(terminal));
        fputs(terminal_screen(terminal), stdout);
        terminal_send(terminal, "q");
    }
    terminal_wait_for_exit(terminal);

    int status = terminal->status;

    terminal_free(terminal);
    return arrows == ARROWS && status != 0;
}
