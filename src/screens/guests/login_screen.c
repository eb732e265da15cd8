/* The screens on which a guest gives a name, gets or gives the code that guards
 * it, or switches to another name. */
#include <string.h>

#include "base/translate.h"
#include "base/utf8.h"
#include "guests/guests.h"
#include "ui/language_key.h"
#include "ui/menu.h"
#include "ui/ui.h"
#include "widgets/entry.h"
#include "widgets/keys.h"
#include "widgets/panel.h"
#include "widgets/prompt.h"

#define MOST_WRONG_CODES 3
#define LOGIN_COLS 36

/* The questions come first, and then the pages that only tell a code. */
enum question {
    ASK_NAME,
    ASK_OTHER_NAME,
    ASK_CODE,
    TELL_CODE,
    TELL_SPARE_CODE,
    TELL_FORMER_CODE
};

struct login {
    struct screen screen;
    struct route onward; /* where to go once named; its `game` is NULL */
    bool starts_match;   /* the route had a game, which must be made anew */
    enum screen_name back;
    enum question question;
    char typed[NAME_SIZE];
    struct fault complaint;
    struct guest guest; /* whose code is asked for or shown */
};

static void
ask(struct login *login, enum question question)
{
    login->question = question;
    login->typed[0] = '\0';
}

static void
ask_name_again(struct login *login)
{
    ask(login, login->screen.ui->visit.has_name ? ASK_OTHER_NAME : ASK_NAME);
}

static void
go_on(struct login *login)
{
    struct ui *ui = login->screen.ui;
    struct route route = login->onward;
    struct saved_game fresh = {0};
    struct fault fault;

    if (login->starts_match) {
        fresh.record = ui_new_record(ui, ui->seeds.asked);
        route.game = &fresh;
    }
    if (stages_check_open(&ui->storage.home, route.stage, &fault))
        ui_go(ui, route);
    else
        navigation_fail(&ui->navigation, fault.text);
}

static bool
enter_visit(struct login *login)
{
    if (visit_take_name(&login->screen.ui->visit, &login->guest))
        return true;
    fault_set(&login->complaint, _("that name has lapsed: give it again"));
    ask_name_again(login);
    return false;
}

/* Ties the guest's ssh key, if any, to their name. If that fails, it shows a
 * notice and returns false. */
static bool
remember_key(struct ui *ui)
{
    const struct visit *visit = &ui->visit;
    struct fault fault;

    if (!visit_has_key(visit) ||
        guest_key_assign(&visit->host, &visit->key, &visit->guest, &fault))
        return true;
    notice_show(&ui->notice, _("Your key is not remembered: %s"), fault.text);
    return false;
}

static void
admit(struct login *login)
{
    struct ui *ui = login->screen.ui;
    const struct guest *guest = &login->guest;

    if (!enter_visit(login))
        return;
    ui_follow_visit(ui);
    if (guest->is_new)
        exit_message_tell_code(&ui->exit_message, guest_name(guest).text,
                               guest->code);
    if (remember_key(ui))
        go_on(login);
    else
        ask(login, TELL_CODE);
}

/* The former name's games and settings must stay out of the new home. */
static void
switch_name(struct login *login)
{
    struct ui *ui = login->screen.ui;
    const struct guest former = ui->visit.guest;

    ui_catch_up(ui);
    if (storage_is_behind(&ui->storage)) {
        notice_clear(&ui->notice);
        fault_set(&login->complaint, _("a game of this name is not saved yet"));
        ask_name_again(login);
        return;
    }
    if (!enter_visit(login))
        return;
    draft_free(&ui->draft);
    ui->preferences.stored = settings_none();
    ui_follow_visit(ui);
    exit_message_tell_code(&ui->exit_message, guest_name(&former).text,
                           former.code);
    if (remember_key(ui)) {
        login->guest = former;
        ask(login, TELL_FORMER_CODE);
    } else {
        ask(login, TELL_CODE);
    }
}

/* Lets in a guest who has proved that the name is theirs. */
static void
let_in(struct login *login)
{
    if (login->screen.ui->visit.has_name)
        switch_name(login);
    else
        admit(login);
}

static void
ask_code_unless_key_opens(struct login *login)
{
    const struct home *home = &login->guest.home;

    if (site_bans(home->uid, home->guest))
        fault_set(&login->complaint, _("that name is banned"));
    else if (guest_key_opens(&login->screen.ui->visit.key, &login->guest))
        let_in(login);
    else
        ask(login, ASK_CODE);
}

static void
take_name(struct login *login)
{
    const struct visit *visit = &login->screen.ui->visit;

    if (login->typed[0] == '\0' && login->onward.screen == SCREEN_DAILY)
        fault_set(&login->complaint, _("the daily needs a name"));
    else if (login->typed[0] == '\0')
        go_on(login);
    if (login->typed[0] == '\0' ||
        !guest_arrive(&visit->host, login->typed, &login->guest,
                      &login->complaint))
        return;
    if (!login->guest.is_new)
        ask_code_unless_key_opens(login);
    else if (visit_has_key(visit))
        admit(login);
    else
        ask(login, TELL_CODE);
}

/* Accepts only a known name, so that a typing slip creates no guest. */
static void
take_other_name(struct login *login)
{
    const struct visit *visit = &login->screen.ui->visit;

    if (login->typed[0] == '\0')
        go_on(login);
    else if (!guest_find(&visit->host, login->typed, &login->guest))
        fault_set(&login->complaint, _("nobody here has that name"));
    else if (strcmp(login->guest.home.path, visit->guest.home.path) == 0)
        fault_set(&login->complaint, _("that is your name now"));
    else
        ask_code_unless_key_opens(login);
}

static void
take_code(struct login *login)
{
    struct ui *ui = login->screen.ui;

    if (guest_code_matches(&login->guest, login->typed)) {
        let_in(login);
    } else if (++ui->visit.wrong_codes < MOST_WRONG_CODES) {
        fault_set(&login->complaint, _("that is not the code"));
        ask(login, ASK_CODE);
    } else {
        navigation_fail(&ui->navigation, _("too many wrong codes"));
    }
}

static void
submit(struct login *login)
{
    site_refresh();
    text_drop_final_spaces(login->typed);
    if (login->question == ASK_NAME)
        take_name(login);
    else if (login->question == ASK_OTHER_NAME)
        take_other_name(login);
    else if (login->question == ASK_CODE)
        take_code(login);
    else if (!login->screen.ui->visit.has_name)
        admit(login);
    else
        go_on(login);
}

static void
type(struct login *login, uint32_t character)
{
    int count = 0;

    for (const char *next = login->typed; *next;)
        count += !utf8_is_accent(utf8_next(&next));
    if (count == NAME_MOST_CHARACTERS && !utf8_is_accent(character))
        fault_set(&login->complaint, _("at most %d characters"),
                  NAME_MOST_CHARACTERS);
    else if (count > 0 || character != ' ')
        utf8_append(login->typed, sizeof login->typed, character);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct login *login = (struct login *)screen;
    enum action action = key_action(event);

    if (event->type != EVENT_KEY && event->type != EVENT_TEXT)
        return;
    login->complaint.text[0] = '\0';
    if (language_key_handle(screen->ui, event))
        return;
    if (action == ACTION_ENTER)
        submit(login);
    else if (action == ACTION_BACK && login->question == ASK_CODE)
        ask_name_again(login);
    else if (event->key == CONTROL('d') ||
             (action == ACTION_BACK && login->question != TELL_CODE))
        ui_go(screen->ui, (struct route){.screen = login->back});
    else if (event->key == KEY_CODE_BACKSPACE)
        utf8_drop_last(login->typed);
    else if (event->text != 0)
        type(login,
             login->question == ASK_CODE && event->key > 0 && event->key < 0x7f
                 ? (uint32_t)event->key
                 : event->text);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct {
        const char *above, *below, *prompt;
    } words[] = {
        [ASK_NAME] = {N_("What is your name?"),
                      N_("It will be shown on the boards"),
                      N_("Type a name  {Enter} goes on  {Esc} leaves")},
        [ASK_OTHER_NAME] = {N_("What is your other name?"),
                            N_("Each name keeps its own games"),
                            N_("Type a name  {Enter} goes on  {Esc} leaves")},
        [ASK_CODE] = {N_("That name is known. Its code?"),
                      N_("Not yours? Choose another name"),
                      N_("Type it  {Enter} goes on  {Esc} other name")},
        [TELL_CODE] = {N_("Your code. Write it down:"),
                       N_("You need it to use this name again"),
                       N_("{Enter} goes on")},
        [TELL_SPARE_CODE] = {N_("Your code:"),
                             N_("It is your password on another key"),
                             N_("{Enter} goes on")},
        [TELL_FORMER_CODE] = {N_("The name you left, and its code:"),
                              N_("Switch name goes back to it"),
                              N_("{Enter} goes on")},
    };
    const struct login *login = (const struct login *)screen;
    bool may_skip = login->question == ASK_NAME && login->typed[0] == '\0' &&
                    login->onward.screen != SCREEN_DAILY;
    const char *prompt = may_skip
                             ? N_("Type a name, or {Enter} plays with none")
                             : words[login->question].prompt;

    menu_draw_scene(canvas, &screen->ui->backdrop, OCCUPANT_NOBODY);

    struct box box =
        panel_open(canvas, LOGIN_COLS, 5, viewport_row(&canvas->viewport, 250),
                   menu_site_name(canvas, LOGIN_COLS - PANEL_FRAME_COLS,
                                  _("Welcome to touhu"))
                       .text);

    canvas_centred(canvas, box.row, INK_TEXT, _(words[login->question].above));
    if (login->question == TELL_FORMER_CODE)
        canvas_centred(canvas, box.row + 1, INK_GOLD,
                       guest_name(&login->guest).text);
    if (login->question >= TELL_CODE)
        canvas_centred(canvas, box.row + 2, INK_GOLD, login->guest.code);
    else
        entry_draw(canvas, box, login->typed);
    entry_draw_remark(canvas, box, _(words[login->question].below),
                      login->complaint.text);
    language_key_draw(canvas, box);
    prompt_draw(canvas, prompt, prompt);
    return 0;
}

/* A guest who has a name already comes to switch it, or to see its code. */
static void
open_login(struct screen *screen, const struct route *route)
{
    struct login *login = (struct login *)screen;
    const struct visit *visit = &screen->ui->visit;

    login->onward = *route;
    login->onward.screen = route->then;
    login->onward.then = SCREEN_TITLE;
    login->onward.game = NULL;
    login->starts_match = route->game != NULL;
    login->back = route->screen == SCREEN_LOGIN ? SCREEN_QUIT : SCREEN_TITLE;
    login->guest = visit->guest;
    if (route->screen == SCREEN_NAME && visit->has_name)
        ask(login, visit_has_key(visit) ? TELL_SPARE_CODE : TELL_CODE);
    else
        ask_name_again(login);
}

const struct screen_type login_screen = {
    .size = sizeof(struct login),
    .open = open_login,
    .handle = handle,
    .draw = draw,
    .takes_text = true,
};
