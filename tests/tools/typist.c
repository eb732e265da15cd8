/*
 * typist COMMAND STEP...: works whatever COMMAND starts, such as an ssh client,
 * and prints what is left on the terminal once it has ended. The steps are:
 *
 *     see TEXT           wait until the screen shows it
 *     type KEYS
 *     enter TEXT         type it, and then Enter
 *     paste TEXT         as a terminal would, bracketed only if it was asked to
 *     insist KEYS TEXT   type until it shows, as a new screen may drop a press
 *     miss COUNT         throw so many arrows, all too weakly
 *     stage NUMBER       land its stations, in which nothing may move
 *     print              the screen
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rules/journey.h"
#include "support/fixtures.h"
#include "support/thrower.h"

#define WEAK_THROW ((struct launch){200, 630})
#define RETYPE_AFTER SECONDS(2)

static void
paste(struct terminal *terminal, const char *text)
{
    static const char request[] = "\033[?2004h";
    bool bracketed = memmem(terminal->log.bytes, terminal->log.length, request,
                            strlen(request)) != NULL;

    terminal_send(terminal, bracketed
                                ? sentence("\033[200~%s\033[201~", text).text
                                : text);
}

static void
miss(struct terminal *terminal, long arrows)
{
    for (; arrows > 0; arrows--)
        throw_exactly(terminal, &by_mouse, WEAK_THROW);
}

static void
play_stage(struct terminal *terminal, int stage)
{
    for (int i = 0; i < STATIONS_A_STAGE; i++) {
        const struct station *station =
            journey_station(journey_first_station(stage) + i);

        throw_exactly(terminal, &by_mouse,
                      station_attempt(station, CALL_PLAIN).launch);
    }
}

static void
insist(struct terminal *terminal, const char *keys, const char *text)
{
    nanos since = terminal_clock(), next = since;

    while (!terminal_shows(terminal, text)) {
        if (terminal_clock() >= next) {
            terminal_send(terminal, keys);
            next = terminal_clock() + RETYPE_AFTER;
        }
        terminal_wait_more(terminal, since, text, __LINE__);
    }
}

static void
take_step(struct terminal *terminal, const char *verb, const char *text)
{
    REQUIRE(text != NULL, "'%s' needs a text", verb);
    if (strcmp(verb, "see") == 0)
        terminal_wait_for(terminal, text);
    else if (strcmp(verb, "type") == 0)
        terminal_send(terminal, text);
    else if (strcmp(verb, "enter") == 0)
        terminal_send(terminal, sentence("%s\r", text).text);
    else if (strcmp(verb, "paste") == 0)
        paste(terminal, text);
    else if (strcmp(verb, "miss") == 0)
        miss(terminal, strtol(text, NULL, 10));
    else if (strcmp(verb, "stage") == 0)
        play_stage(terminal, (int)strtol(text, NULL, 10));
    else
        give_up("unknown step '%s'", verb);
}

int
main(int argc, char **argv)
{
    REQUIRE(argc >= 2, "usage: typist COMMAND STEP...");

    struct terminal *terminal = terminal_start((struct setup){0}, argv[1]);

    for (int i = 2; i < argc; i++) {
        if (strcmp(argv[i], "print") == 0) {
            fputs(terminal_screen(terminal), stdout);
        } else if (strcmp(argv[i], "insist") == 0 && i + 2 < argc) {
            insist(terminal, argv[i + 1], argv[i + 2]);
            i += 2;
        } else {
            take_step(terminal, argv[i], argv[i + 1]);
            i++;
        }
    }
    terminal_wait_for_exit(terminal);
    fputs(terminal_screen(terminal), stdout);
    terminal_free(terminal);
    return 0;
}
