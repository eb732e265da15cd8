/* Where a guest gives a name, and gets or gives the code that guards it. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "screens/keys.h"
#include "screens/screens.h"
#include "store/guests.h"
#include "view/hud.h"
#include "view/panel.h"

#define MOST_WRONG_CODES 3
#define LOGIN_COLS 36

enum question { ASK_NAME, ASK_CODE, TELL_CODE };

struct login {
    struct screen screen;
    void (*then)(struct session *);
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
    struct session *session = login->screen.session;

    session->home = login->guest.home;
    if (login->guest.is_new)
        text_append(session->reminder, sizeof session->reminder,
                    "The code for %s is %s.\n", session->home.guest,
                    login->guest.code);
    login->then(session);
}

static void
submit(struct login *login)
{
    struct session *session = login->screen.session;

    for (size_t end = strlen(login->typed);
         end > 0 && login->typed[end - 1] == ' ';)
        login->typed[--end] = '\0';
    if (login->question == ASK_NAME) {
        if (guest_arrive(&session->home, login->typed, &login->guest,
                         &login->complaint))
            ask(login, login->guest.is_new ? TELL_CODE : ASK_CODE);
    } else if (login->question == TELL_CODE ||
               guest_code_matches(&login->guest, login->typed)) {
        admit(login);
    } else if (++login->wrong_codes < MOST_WRONG_CODES) {
        fault_set(&login->complaint, "that is not the code");
        ask(login, ASK_CODE);
    } else {
        fault_set(&session->failure, "too many wrong codes");
        session->done = true;
    }
}

static void
type(struct login *login, uint32_t character)
{
    int count = 0;

    for (const char *next = login->typed; *next; count++)
        utf8_next(&next);
    if (count == NAME_MOST_CHARACTERS)
        fault_set(&login->complaint, "at most %d characters",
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
        screen->session->done = true;
    else if (event->key == KEY_CODE_BACKSPACE)
        utf8_drop_last(login->typed);
    else if (event->text != 0)
        type(login, event->text);
}

static nanos
draw(struct screen *screen)
{
    static const struct {
        const char *above, *below, *prompt;
    } words[] = {
        [ASK_NAME] = {"What is your name?", "It will be shown on the boards",
                      "Type a name  {Enter} goes on  {Esc} leaves"},
        [ASK_CODE] = {"That name is known. Its code?",
                      "Not yours? Choose another name",
                      "Type it  {Enter} goes on  {Esc} other name"},
        [TELL_CODE] = {"Your code. Write it down:",
                       "You need it to use this name again", "{Enter} goes on"},
    };
    const struct login *login = (struct login *)screen;
    const struct stage stage = {
        &title_scenery, {.pot.x = 1340}, LIT_NOTHING, 0};
    struct canvas *canvas = &screen->session->canvas;
    const char *prompt = words[login->question].prompt;
    bool complaining = login->complaint.text[0] != '\0';
    char field[NAME_SIZE + 1] = "";

    stage_draw(canvas, &stage, &screen->session->backdrop);

    struct box box =
        panel_open(canvas, LOGIN_COLS, 5, viewport_row(&canvas->viewport, 250),
                   "Welcome to touhu");

    if (login->question == TELL_CODE)
        text_append(field, sizeof field, "%s", login->guest.code);
    else
        text_append(field, sizeof field, "%s_", login->typed);
    canvas_centred(canvas, box.row, INK_TEXT, words[login->question].above);
    canvas_centred(canvas, box.row + 2, INK_GOLD, field);
    canvas_centred(canvas, box.row + 4, complaining ? INK_BAD : INK_LABEL,
                   complaining ? login->complaint.text
                               : words[login->question].below);
    hud_prompt(canvas, (struct phrase){prompt, prompt});
    return 0;
}

void
login_open(struct session *session, void (*then)(struct session *))
{
    static const struct screen_type screen_type = {
        .handle = handle, .draw = draw, .takes_text = true};
    struct login *login = session_open(session, &screen_type, sizeof *login);

    if (login != NULL)
        login->then = then;
}
