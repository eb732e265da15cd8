/* Follows any code: a match's, a challenge's on this server, or one that holds
 * the throws. It asks for one unless the route has one, or a game to answer. */
#include "base/translate.h"
#include "ui/challenges.h"
#include "ui/question.h"
#include "wall/codes.h"

static bool
start_match(struct ui *ui, const char *code, struct fault *fault)
{
    struct layout_name layout;

    if (!match_code_parse(code, &layout, IGNORE_FAULT))
        return fault_set(fault,
                         _("that code has a wrong letter, or is cut short"));
    ui->seeds.asked = layout;
    ui_go(ui, (struct route){SCREEN_MATCH,
                             .game = &(struct saved_game){
                                 .record = ui_new_record(ui, layout)}});
    return true;
}

static bool
answer(struct ui *ui, const char *code, struct fault *fault)
{
    return codes_find_challenge(code, &ui->storage.home,
                                ui->storage.shared_path, ui->clock.unix_time,
                                &ui->exchange.challenge, fault) &&
           challenges_take_up(ui, fault);
}

static void
open_code(struct screen *screen, const struct route *route)
{
    struct ui *ui = screen->ui;
    struct fault fault;
    bool ok = true;

    if (route->game != NULL)
        ok = codes_challenge_of_file(&route->game->record,
                                     &ui->exchange.challenge, &fault) &&
             challenges_take_up(ui, &fault);
    else if (route->code[0] != '\0')
        ok = answer(ui, route->code, &fault);
    if (!ok)
        navigation_fail(&ui->navigation, fault.text);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct question *question = (struct question *)screen;
    enum action action = question_handle(question, event);

    if (action == ACTION_BACK)
        ui_go(screen->ui, (struct route){.screen = SCREEN_TITLE});
    if (action != ACTION_ENTER)
        return;

    struct sentence code = codes_pick_out(question->typed.text);

    if (codes_is_of_challenge(code.text))
        answer(screen->ui, code.text, &question->complaint);
    else
        start_match(screen->ui, code.text, &question->complaint);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    question_draw((const struct question *)screen, canvas, _("Type a code"),
                  _("Type or paste what you were sent"),
                  _("The whole line will do"));
    return 0;
}

const struct screen_type code_screen = {
    .size = sizeof(struct question),
    .open = open_code,
    .handle = handle,
    .draw = draw,
    .takes_text = true,
};
