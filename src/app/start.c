#include "app/start.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "app/admin_commands.h"
#include "app/wait.h"
#include "base/translate.h"
#include "boards/board.h"
#include "home/record_file.h"
#include "screens/screens.h"
#include "term/charset.h"
#include "term/tty.h"
#include "wall/codes.h"

void
start_language(bool ascii)
{
    struct preferences preferences =
        preferences_of_user(&(struct flags){.term.ascii = ascii});
    const struct language *language = preferences_language(&preferences);
    const char *term = getenv("TERM");

    if (language != ENGLISH &&
        !preferences_for_terminal(&preferences, RELAY_NONE).ascii &&
        charset_choose_locale() && charset_suits(term != NULL ? term : ""))
        language_use(language);
}

/* A race begins the stage again, and a first pass has to be played out. */
static bool
check_may_race(const struct home *home, int stage, struct fault *fault)
{
    struct saved_game run;

    return stages_check_open(home, stage, fault) &&
           (!stages_find(home, stage, RUN_CURRENT, &run) ||
            stages_find(home, stage, RUN_FIRST, &run) ||
            fault_set(fault,
                      _("finish your first pass of stage %d before you race"),
                      stage));
}

static bool
check_ghost(const char *file, const struct record *record,
            const struct match *match, const struct home *home,
            struct fault *fault)
{
    if (modes[record->mode].has_scene)
        return fault_set(
            fault, _("%.700s: that is a trial, so it cannot be played against"),
            file);
    if (record_own_tally(record, match)->arrows < match->arrows)
        return fault_set(fault,
                         _("%.700s: that match is unfinished, so it cannot be "
                           "played against"),
                         file);
    return !match->is_stage || check_may_race(home, (int)record->seed, fault) ||
           fault_set(fault, "%.700s: %s", file, fault->text);
}

bool
start_load(const struct invocation *invocation, struct saved_game *stored,
           struct fault *fault)
{
    bool ghost = invocation->opponent == OCCUPANT_GHOST;
    struct match match;
    struct challenge challenge;
    struct home home;

    *stored = (struct saved_game){0};
    if (invocation->guest_command != NULL)
        return true;
    if (invocation->order.verb != NULL) {
        if (!load_watched_game(invocation, &stored->record, fault))
            return false;
        record_name_owner(&stored->record);
        return true;
    }
    home_locate(&home);
    if (invocation->route.code[0] != '\0')
        return codes_find_challenge(invocation->route.code, &home,
                                    invocation->shared_path, wait_unix_time(),
                                    &challenge, fault);
    if (invocation->file == NULL)
        return stages_check_open(&home, invocation->route.stage, fault);
    if (invocation->route.screen == SCREEN_EDITOR &&
        access(invocation->file, F_OK) != 0 && errno == ENOENT)
        return true;
    if (invocation->file_is_trial || invocation->route.screen == SCREEN_EDITOR)
        return trial_file_load(invocation->file, &stored->record.trial, fault);
    if (ghost && access(invocation->file, F_OK) != 0)
        return fault_set(
            fault,
            _("'%.700s' is not novice, scholar, master, human or a file"),
            invocation->file);
    if (!record_file_load(invocation->file, &stored->record, &match, fault))
        return false;
    if (invocation->route.screen == SCREEN_CODE)
        return codes_challenge_of_file(&stored->record, &challenge, fault) ||
               fault_set(fault, "%.700s: %s", invocation->file, fault->text);
    /* A file may come from another machine, where its uid is someone else. */
    stored->record.account.text[0] = '\0';
    if (stored->record.guest[0] != '\0')
        record_name_owner(&stored->record);
    return !ghost ||
           check_ghost(invocation->file, &stored->record, &match, &home, fault);
}

/* Leads the route by way of the login screen if the guest must give a name.
 * That screen then checks that the stage is open; otherwise this does. */
static void
receive_guest(struct ui *ui, const struct invocation *invocation,
              struct route *route)
{
    struct fault fault;

    ui->visit =
        visit_begin(&ui->storage.home, guest_key_read(invocation->key_file));
    ui_follow_visit(ui);
    if (!ui->visit.has_name && (!visit_has_key(&ui->visit) ||
                                invocation->guest_command->asks_guests_name)) {
        route->then = route->screen;
        route->screen = SCREEN_LOGIN;
    } else if (!stages_check_open(&ui->storage.home, route->stage, &fault)) {
        navigation_fail(&ui->navigation, fault.text);
        route->screen = SCREEN_TITLE;
    }
}

static struct record
new_match(struct ui *ui, const struct invocation *invocation,
          const struct record *ghost)
{
    struct record record =
        modes[ghost->mode].is_stage
            ? stages_new_record(&ui->storage.home, (int)ghost->seed,
                                ui->clock.unix_time)
            : ui_new_record(ui, invocation->layout);

    if (invocation->opponent == OCCUPANT_GHOST)
        record_add_ghost(&record, ghost,
                         record_find_seat(ghost, OCCUPANT_OWNER));
    else
        record_add_seat(&record, invocation->opponent);
    return record;
}

void
start_ui(struct ui *ui, const struct invocation *invocation,
         const struct saved_game *stored, const struct display *display)
{
    struct route first = invocation->route;
    struct saved_game fresh = {0};

    site_follow(ui->storage.shared_path);
    ui->navigation.types = screen_types;
    ui->seeds.asked = invocation->layout;
    first.then = SCREEN_TITLE;
    if (invocation->file != NULL || invocation->order.verb != NULL)
        first.game = stored;
    if (invocation->file != NULL && first.screen == SCREEN_EDITOR)
        draft_open_file(&ui->draft, invocation->file, &stored->record.trial);
    if (invocation->guest_command != NULL)
        receive_guest(ui, invocation, &first);
    if (invocation->starts_match) {
        fresh.record = new_match(ui, invocation, &stored->record);
        first.game = &fresh;
        if (modes[fresh.record.mode].is_stage)
            first.screen = SCREEN_STAGE;
    }
    ui_start(ui, display, first);
}

static struct sentence
guests_way_in(void)
{
    const char *address = site_config()->label[SITE_ADDRESS].text;
    struct utsname machine;

    if (*address != '\0')
        return sentence("ssh -t %s", address);
    uname(&machine);
    return sentence("ssh -t %s@%s", account_name(geteuid()).text,
                    machine.nodename);
}

struct term *
start_game(struct ui *ui, const struct invocation *invocation,
           const struct saved_game *stored, struct fault *fault)
{
    /* A guest's settings are read later, once the guest has given a name. */
    ui->preferences = invocation->guest_command
                          ? preferences_from(&invocation->flags)
                          : preferences_of_user(&invocation->flags);

    struct term_options options =
        preferences_for_terminal(&ui->preferences, RELAY_NONE);

    home_locate(&ui->storage.home);
    ui->clock.unix_time = wait_unix_time();
    /* An admin who only watches has given up the right to their own home. */
    if (invocation->order.verb != NULL)
        ui->storage = (struct storage){
            {.uid = -1}, ERRAND_SHARED_PATH, .keeps_nothing = true};
    else if (!home_check_spoils_no_daily(&ui->storage.home, stored->record.seed,
                                         ui_today(ui), fault)) {
        fault_set(fault, "%.700s: %s", invocation->file, fault->text);
        return NULL;
    }
    if (invocation->guest_command != NULL) {
        /* Many clients send no locale. LC_CTYPE and LC_ALL still win over this.
         */
        setenv("LANG", "C.UTF-8", false);
        ui->exit_message.way_in = guests_way_in();
    }

    struct term *term = term_open(&options, fault);

    if (term == NULL)
        return NULL;
    ui->seeds.rng.state = (uint64_t)tty_clock() ^ (uint64_t)getpid() << 40;
    start_ui(ui, invocation, stored, term_display(term));
    return term;
}
