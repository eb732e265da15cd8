/*
 * visitor NAME COMMAND: plays today's daily in whatever COMMAND starts, such as
 * an ssh client, and prints what is left on the terminal. NAME is a new guest's
 * name, or "-" for an account. Every arrow goes into the mouth.
 * On a day when things move it plays untimed, as it cannot judge a moment.
 */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/date.h"
#include "base/text.h"
#include "profile/daily_post.h"
#include "support/fixtures.h"
#include "support/thrower.h"

#define MOST_MENU_ROWS 20

static bool
things_move(const struct layout *layout)
{
    for (int arrow = 0; arrow < ARROWS; arrow++)
        if (field_period(&layout->fields[arrow]) > 0)
            return true;
    return false;
}

/*
 * Moves down a menu to the row with this description. It waits for each move to
 * show, since a guest's menus have more rows than an account's.
 */
static void
go_to_row(struct terminal *terminal, const char *description)
{
    int line = terminal->setup.rows - 2;

    for (int moves = 0; !terminal_shows(terminal, description); moves++) {
        struct sentence before =
            sentence("%s", terminal_text(terminal, line, 1));

        REQUIRE(moves < MOST_MENU_ROWS, "no row says '%s':\n%s", description,
                terminal_screen(terminal));
        terminal_send(terminal, DOWN);
        WAIT_UNTIL(
            terminal,
            strcmp(before.text,
                   sentence("%s", terminal_text(terminal, line, 1)).text) != 0);
    }
}

/* By the menus, since a guest can give no option. */
static void
go_untimed(struct terminal *terminal)
{
    wait_until_ready(terminal);
    terminal_send(terminal, "m");
    terminal_wait_for(terminal, "The Journey");
    go_to_row(terminal, "classic and settings");
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, "Take the lesson");
    go_to_row(terminal, "The language, the look and the lag");
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, "Measure the lag");
    go_to_row(terminal, "Set the power, then throw");
    terminal_send(terminal, RIGHT "m");
    terminal_wait_for(terminal, "The Journey");
    go_to_row(terminal, "one attempt");
    terminal_send(terminal, "\r");
}

static void
throw_untimed(struct terminal *terminal, const struct meter *meter,
              struct launch launch)
{
    wait_until_ready(terminal);
    aim_at(terminal, launch.angle_tenths);

    int more = (launch.power_hundredths - terminal_reading(terminal, "Power")) /
               meter->rate;

    for (; more != 0; more += more > 0 ? -1 : 1)
        terminal_send(terminal, more > 0 ? "+" : "-");
    terminal_send(terminal, "\r");
    WAIT_UNTIL(terminal, !terminal_shows(terminal, "set the power"));
}

int
main(int argc, char **argv)
{
    REQUIRE(argc == 3, "usage: visitor NAME|- COMMAND");

    static const struct storage storage = {.shared_path = SCORES_FOLDER};
    struct match daily;

    settled_today();
    site_follow(storage.shared_path);

    int today = date_local_day(time(NULL));

    match_begin(&daily, daily_rules(&storage, today),
                mode_seed_of_day(MODE_DAILY, today), 1);

    bool untimed = things_move(&daily.layout);
    struct meter meter = daily.rules->meter;
    struct terminal *terminal = terminal_start((struct setup){0}, argv[2]);

    meter.instant = untimed;
    if (strcmp(argv[1], "-") != 0) {
        terminal_wait_for(terminal, "What is your name?");
        terminal_send(terminal, argv[1]);
        terminal_send(terminal, "\r");
        terminal_wait_for(terminal, "Write it down");
        terminal_send(terminal, "\r");
    }
    if (untimed)
        go_untimed(terminal);
    for (int arrow = 0, step = 0; arrow < ARROWS; arrow++) {
        struct field field = field_at(&daily.layout.fields[arrow], step);
        struct attempt hit = attempt_for(&field, &meter, CALL_PLAIN, FATE_POT);

        terminal_wait_for(terminal, sentence("Arrow %d/12", arrow + 1).text);
        for (; field.step != hit.step; step = field.step) {
            wait_until_ready(terminal);
            terminal_send(terminal, ">");
            field = field_at(&field, step + NUDGE_STEPS);
        }
        if (untimed)
            throw_untimed(terminal, &meter, hit.launch);
        else
            throw_exactly(terminal, &by_mouse, hit.launch);
    }
    terminal_wait_for(terminal, "Practise");
    terminal_send(terminal, "q");
    terminal_wait_for_exit(terminal);
    fputs(terminal_text(terminal, 0, 10), stdout);

    int status = terminal->status;

    terminal_free(terminal);
    return status != 0;
}
