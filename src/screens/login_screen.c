/* Where a guest gives a name, and gets or gives the code that guards it. */
#include <string.h>

#include "base/translate.h"
#include "base/utf8.h"
#include "shell/keys.h"
#include "shell/shell.h"
#include "store/guests.h"
#include "view/hud.h"
#include "view/panel.h"

#define MOST_WRONG_CODES 3
#define LOGIN_COLS 36
#define POT_X 1340

enum question { ASK_NAME, ASK_CODE, TELL_CODE };

struct login {
    struct screen screen;
    enum screen_name then;
    enum question question;
    char typed[NAME_SIZE];
    struct fault complaint;
    struct guest guest;
    int wrong_codes;
};

static void
ask(struct login *login, enum question question)
{
    login->question = question;
    login->typed[0] = '\0';
}

static void
admit(struct login *login)
{
    struct shell *shell = login->screen.shell;
    const struct guest *guest = &login->guest;

    shell->storage.home = guest->home;
    preferences_load(&shell->preferences, &guest->home);
    if (guest->is_new)
        parting_tell_code(&shell->parting, guest->home.guest, guest->code);
    shell_go(shell, (struct route){.screen = login->then});
}

static void
submit(struct login *login)
{
    struct shell *shell = login->screen.shell;

    for (size_t end = strlen(login->typed);
         end > 0 && login->typed[end - 1] == ' ';)
        login->typed[--end] = '\0';
    if (login->question == ASK_NAME) {
        if (guest_arrive(&shell->storage.home, login->typed, &login->guest,
                         &login->complaint))
            ask(login, login->guest.is_new ? TELL_CODE : ASK_CODE);
    } else if (login->question == TELL_CODE ||
               guest_code_matches(&login->guest, login->typed)) {
        admit(login);
    } else if (++login->wrong_codes < MOST_WRONG_CODES) {
        fault_set(&login->complaint, _("that is not the code"));
        ask(login, ASK_CODE);
    } else {
        navigation_fail(&shell->navigation, _("too many wrong codes"));
    }
}

static void
type(struct login *login, uint32_t character)
{
    int count = 0;

    for (const char *next = login->typed; *next; count++)
        utf8_next(&next);
    if (count == NAME_MOST_CHARACTERS)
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

    if (event->type != EVENT_KEY)
        return;
    login->complaint.text[0] = '\0';
    if (action == ACTION_ENTER)
        submit(login);
    else if (action == ACTION_BACK && login->question == ASK_CODE)
        ask(login, ASK_NAME);
    else if (event->key == CONTROL('d') ||
             (action == ACTION_BACK && login->question == ASK_NAME))
        shell_go(screen->shell, (struct route){.screen = SCREEN_QUIT});
    else if (event->key == KEY_CODE_BACKSPACE)
        utf8_drop_last(login->typed);
    else if (event->text != 0)
        type(login, login->question == ASK_CODE && event->key < 0x7f
                        ? (uint32_t)event->key
                        : event->text);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas,
     struct backdrop *backdrop)
{
    static const struct {
        const char *above, *below, *prompt;
    } words[] = {
        [ASK_NAME] = {N_("What is your name?"),
                      N_("It will be shown on the boards"),
                      N_("Type a name  {Enter} goes on  {Esc} leaves")},
        [ASK_CODE] = {N_("That name is known. Its code?"),
                      N_("Not yours? Choose another name"),
                      N_("Type it  {Enter} goes on  {Esc} other name")},
        [TELL_CODE] = {N_("Your code. Write it down:"),
                       N_("You need it to use this name again"),
                       N_("{Enter} goes on")},
    };
    const struct login *login = (const struct login *)screen;
    const struct stage stage = stage_plain(&title_scenery, POT_X);
    const char *prompt = words[login->question].prompt;
    bool complaining = login->complaint.text[0] != '\0';
    char field[NAME_SIZE + 1] = "";

    stage_draw(canvas, &stage, backdrop);

    struct box box =
        panel_open(canvas, LOGIN_COLS, 5, viewport_row(&canvas->viewport, 250),
                   _("Welcome to touhu"));

    if (login->question == TELL_CODE)
        text_append(field, sizeof field, "%s", login->guest.code);
    else
        text_append(field, sizeof field, "%s_", login->typed);
    canvas_centred(canvas, box.row, INK_TEXT, _(words[login->question].above));
    canvas_centred(canvas, box.row + 2, INK_GOLD, field);
    canvas_centred(canvas, box.row + 4, complaining ? INK_BAD : INK_LABEL,
                   complaining ? login->complaint.text
                               : _(words[login->question].below));
    prompt_draw(canvas, (struct phrase){prompt, prompt});
    return 0;
}

static void
open_login(struct screen *screen, const struct route *route)
{
    ((struct login *)screen)->then = route->then;
}

const struct screen_type login_screen = {
    .size = sizeof(struct login),
    .open = open_login,
    .handle = handle,
    .draw = draw,
    .takes_text = true,
};
