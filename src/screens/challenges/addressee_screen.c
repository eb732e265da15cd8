/* Asks for the name of the player to whom a game is to be sent. */
#include "base/translate.h"
#include "ui/challenges.h"
#include "ui/question.h"
#include "wall/people.h"

static void
send(struct question *question)
{
    struct ui *ui = question->screen.ui;
    struct contact addressee;
    struct wall wall;

    wall_read(&wall, &ui->storage.home, ui->storage.shared_path,
              ui->clock.unix_time);
    if (people_find(&wall, ui->storage.shared_path,
                    ui->visit.is_guest ? &ui->visit.host : NULL,
                    question->typed.text, &addressee, &question->complaint))
        challenges_send_offered(ui, &addressee, &question->complaint);
    wall_close(&wall);
}

static void
handle(struct screen *screen, const struct event *event)
{
    enum action action = question_handle((struct question *)screen, event);

    if (action == ACTION_ENTER)
        send((struct question *)screen);
    else if (action == ACTION_BACK)
        ui_go(screen->ui, (struct route){.screen = SCREEN_SEND});
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    question_draw((const struct question *)screen, canvas,
                  _("Send a challenge"), _("Who is it for?"),
                  _("A member or a guest of this server"));
    return 0;
}

const struct screen_type addressee_screen = {
    .size = sizeof(struct question),
    .handle = handle,
    .draw = draw,
    .takes_text = true,
};
