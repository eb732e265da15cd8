/* touhu: pitch-pot in a terminal. Only this file reports a fault or exits. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "app/cli.h"
#include "app/loop.h"
#include "app/print.h"
#include "base/date.h"
#include "base/utf8.h"
#include "game/classic.h"
#include "screens/screens.h"
#include "term/tty.h"

#define EXIT_WRONG_CALL 2

static void
open_classic(struct session *session)
{
    classic_open(session, MOVING_POT);
}

static void
open_match(struct session *session)
{
    struct record record = contest_record(session, RIVAL_NONE, RANDOM_SEED);

    menu_offer_resume(session, &record);
}

/* The commands that need nothing more said, which are those for guests too. */
static void (*const plain_openers[COMMANDS])(struct session *) = {
    [COMMAND_MENU] = menu_open,     [COMMAND_CLASSIC] = open_classic,
    [COMMAND_MATCH] = open_match,   [COMMAND_DAILY] = contest_daily,
    [COMMAND_SCORES] = scores_open,
};

static void
open_first_screen(struct session *session, const struct invocation *invocation,
                  const struct record *stored)
{
    if (invocation->command == COMMAND_GUEST) {
        login_open(session, plain_openers[invocation->guest_command]);
    } else if (invocation->command == COMMAND_CLASSIC) {
        classic_open(session, invocation->pot_x);
    } else if (invocation->command == COMMAND_REPLAY) {
        contest_watch(session, stored);
    } else if (invocation->command == COMMAND_MATCH) {
        struct record record =
            contest_record(session, invocation->rival, invocation->seed);

        if (invocation->rival == RIVAL_GHOST)
            record_add_ghost(&record, stored, 0);
        session->keep_seed = invocation->seed != RANDOM_SEED;
        menu_offer_resume(session, &record);
    } else {
        plain_openers[invocation->command](session);
    }
}

static bool
load_stored(const struct invocation *invocation, struct record *stored,
            struct fault *fault)
{
    bool ghost = invocation->rival == RIVAL_GHOST;
    struct match match;

    if (invocation->file == NULL)
        return true;
    if (ghost && access(invocation->file, F_OK) != 0)
        return fault_set(
            fault, "'%.700s' is not novice, scholar, master, human or a file",
            invocation->file);
    if (!file_load_record(invocation->file, stored, &match, fault))
        return false;
    return !ghost || match.player[0].arrows == ARROWS ||
           fault_set(fault,
                     "%.700s: that match is unfinished, so it cannot be played "
                     "against",
                     invocation->file);
}

static bool
play(const struct invocation *invocation, struct session *session,
     struct fault *fault)
{
    struct record stored = {0};
    int signal_number = 0;

    if (!load_stored(invocation, &stored, fault))
        return false;

    struct term *term = term_open(&invocation->term, fault);

    if (term == NULL)
        return false;
    session->rng.state = (uint64_t)tty_clock() ^ (uint64_t)getpid() << 40;
    session->now = SECONDS(1); /* a stamp of 0 means none */
    session_fit(session, term_display(term));
    open_first_screen(session, invocation, &stored);

    bool active = loop_run(term, session, invocation->idle_limit);

    session_close(session);
    if (!term_close(term, &signal_number, fault))
        return false;
    fputs(session->reminder, stdout);
    fputs(session->parting, stdout);
    if (!active)
        puts("You were idle, so the game has let you go. Any match is saved.");
    if (signal_number != 0) {
        fflush(stdout);
        tty_die_of(signal_number);
    }
    *fault = session->failure;
    return fault->text[0] == '\0';
}

static bool
run(const struct invocation *invocation, struct fault *fault)
{
    const char *shared = getenv("TOUHU_SCORES");
    struct session session = {.moment = time(NULL),
                              .shared_path =
                                  shared && *shared ? shared : SCORES_FOLDER};

    home_locate(&session.home);
    if (invocation->command == COMMAND_HELP)
        cli_print_help(stdout);
    else if (invocation->command == COMMAND_VERSION)
        puts(PACKAGE_STRING);
    else if (invocation->command == COMMAND_TRACE)
        print_trace(stdout, invocation->launch,
                    invocation->pot_x == MOVING_POT ? CLASSIC_FIRST_POT
                                                    : invocation->pot_x);
    else if (invocation->command == COMMAND_VERIFY)
        return print_verdict(stdout, invocation->file, fault);
    else if (!isatty(STDOUT_FILENO) &&
             (invocation->command == COMMAND_SCORES ||
              invocation->guest_command == COMMAND_SCORES))
        return print_board(stdout, &session.home, session.shared_path,
                           date_day(session.moment), fault);
    else
        return play(invocation, &session, fault);
    return true;
}

static int
complain(const struct fault *fault, int status)
{
    fputs("touhu: ", stderr);
    utf8_print_safely(stderr, fault->text);
    fputc('\n', stderr);
    return status;
}

int
main(int argc, char **argv)
{
    struct invocation invocation;
    struct fault fault;

    if (!cli_parse(argc, (const char *const *)argv, &invocation, &fault))
        return complain(&fault, EXIT_WRONG_CALL);
    if (!run(&invocation, &fault))
        return complain(&fault, EXIT_FAILURE);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fault_set(&fault, "cannot write the output: %s", strerror(errno));
        return complain(&fault, EXIT_FAILURE);
    }
    return EXIT_SUCCESS;
}
