/* Asks where a finished game is to go: on the wall, to one player, or to a
 * friend on another machine. */
#include <string.h>

#include "base/translate.h"
#include "screens/challenges/scene.h"
#include "ui/challenges.h"
#include "wall/people.h"
#include "wall/sending.h"
#include "widgets/list.h"

#define PANEL_COLS (LEAST_COLS - PANEL_FRAME_COLS)
#define MOST_LINES 10

enum destination { TO_WALL, TO_ELSEWHERE, TO_TYPED_NAME, TO_PERSON };

struct send_page {
    struct screen screen;
    bool is_prepared;
    int count, chosen;
    struct choice {
        enum destination destination;
        struct sentence label;
        struct contact contact;
    } choices[TO_PERSON + MOST_PEOPLE];
    /* Once the player has chosen a friend elsewhere, what to give them. */
    struct sentence instruction, line;
};

static void
offer(struct send_page *page, enum destination destination, const char *label,
      struct contact contact)
{
    page->choices[page->count++] =
        (struct choice){destination, sentence("%s", label), contact};
}

static void
prepare(struct screen *screen)
{
    const struct contact everyone = {UID_EVERYONE, ""};
    struct send_page *page = (struct send_page *)screen;
    struct ui *ui = screen->ui;
    struct people people;
    struct wall wall;

    if (page->is_prepared)
        return;
    page->is_prepared = true;
    wall_read(&wall, &ui->storage.home, ui->storage.shared_path,
              ui->clock.unix_time);
    if (mail_is_shared(&wall.mail))
        offer(page, TO_WALL, _("Everyone: pin it on the wall"), everyone);
    offer(page, TO_ELSEWHERE, _("A friend on another machine"), everyone);
    if (mail_is_shared(&wall.mail)) {
        offer(page, TO_TYPED_NAME, _("Someone here, by name"), everyone);
        people_list(&wall, ui->storage.shared_path, &people);
        for (int i = 0; i < people.count; i++)
            offer(page, TO_PERSON, contact_label(&people.contacts[i]).text,
                  people.contacts[i]);
    }
    wall_close(&wall);
}

/* A game that no code can hold travels as the player's copy of the challenge.
 */
static bool
send_elsewhere(struct send_page *page, struct fault *fault)
{
    struct ui *ui = page->screen.ui;
    struct sentence code = challenges_share_throws(ui, &ui->offered.record);
    struct challenge challenge;

    if (code.text[0] != '\0') {
        page->instruction = sentence("%s", _("Give your friend this line:"));
        page->line = sentence("touhu answer %s", code.text);
        return true;
    }
    if (ui->visit.is_guest)
        return fault_set(fault, _("this game travels only as a file, so pin it "
                                  "and pass on its code"));
    if (!sending_prepare(&ui->storage.home, &ui->offered.record, &challenge,
                         fault) ||
        !copies_keep_challenge(&ui->storage.home, &challenge, fault))
        return false;
    page->instruction = sentence("%s", _("Give your friend this file:"));
    page->line = copies_challenge_name(challenge.hash);
    exit_message_set(
        &ui->exit_message, EXIT_CHALLENGE, "%s",
        _("A friend plays against this file with `touhu answer FILE`:"));
    exit_message_add(&ui->exit_message, EXIT_CHALLENGE, "%s",
                     home_within(&ui->storage.home, page->line.text).path);
    return true;
}

static bool
send(struct send_page *page, const struct choice *choice, struct fault *fault)
{
    struct ui *ui = page->screen.ui;

    if (choice->destination == TO_ELSEWHERE)
        return send_elsewhere(page, fault);
    if (visit_lacks_name(&ui->visit))
        ui_go(ui, (struct route){SCREEN_NAME, .then = SCREEN_SEND});
    else if (choice->destination == TO_TYPED_NAME)
        ui_go(ui, (struct route){.screen = SCREEN_ADDRESSEE});
    else
        return challenges_send_offered(ui, &choice->contact, fault);
    return true;
}

static void
draw_row(const void *owner, int row, struct canvas *canvas, struct box place)
{
    const struct choice *choice =
        &((const struct send_page *)owner)->choices[row];

    panel_text_centred(
        canvas, place, place.row,
        choice->destination == TO_PERSON ? INK_GOLD : INK_TEXT,
        canvas_text_shorten(canvas, choice->label.text, place.cols).text);
}

static struct list
list_of(const struct send_page *page)
{
    int room = LESSER(page->screen.ui->canvas.grid.rows - 4, MOST_LINES);

    return (struct list){page, page->count, page->chosen,
                         .lines = LESSER(page->count, room),
                         .draw_item = draw_row};
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct send_page *page = (struct send_page *)screen;
    struct ui *ui = screen->ui;
    struct list list = list_of(page);
    struct fault fault;

    if (page->line.text[0] != '\0') {
        if (key_action(event) == ACTION_ENTER ||
            key_action(event) == ACTION_BACK)
            page->line.text[0] = '\0';
        return;
    }

    enum action action = list_handle(&list, &ui->canvas, event);

    page->chosen = list.chosen;
    if (action == ACTION_BACK)
        ui_go(ui, ui->before_offer);
    else if (action == ACTION_ENTER &&
             !send(page, &page->choices[page->chosen], &fault))
        notice_show(&ui->notice, _("Cannot send: %s"), fault.text);
}

static void
draw_line_to_pass_on(const struct send_page *page, struct canvas *canvas)
{
    int cols = CLAMP((int)strlen(page->line.text), PANEL_COLS,
                     canvas->grid.cols - PANEL_FRAME_COLS);
    int rows = ((int)strlen(page->line.text) + cols - 1) / cols;
    struct box box = panel_open(canvas, cols, rows + 4, canvas->grid.rows / 3,
                                _("Send a challenge"));
    const char *rest = page->line.text;

    canvas_centred(canvas, box.row, INK_TEXT, page->instruction.text);
    for (int row = 0; row < rows;
         row++, rest = canvas_text_beyond(canvas, rest, cols))
        canvas_text(canvas, box.col, box.row + 2 + row, INK_GOLD,
                    canvas_text_cut(canvas, rest, cols).text);
    canvas_centred(canvas, box.row + box.rows - 1, INK_LABEL,
                   _("Quit, and it is printed to copy"));
    prompt_draw(canvas, N_("{Esc} back   {m} menu   {q} quit"),
                N_("{Esc} back  {m} menu  {q} quit"));
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct send_page *page = (const struct send_page *)screen;
    struct list list = list_of(page);

    challenge_scene_draw(&screen->ui->offered.record, canvas,
                         &screen->ui->backdrop);
    if (page->line.text[0] != '\0') {
        draw_line_to_pass_on(page, canvas);
        return 0;
    }
    list_draw(&list, canvas,
              panel_open(canvas, PANEL_COLS, list.lines, canvas->grid.rows / 3,
                         _("Send a challenge")));
    prompt_draw(canvas,
                N_("{Up} and {Down} choose   {Enter} sends   {Esc} back   {m} "
                   "menu   {q} quit"),
                N_("{Up} {Down}  {Enter} sends  {Esc} back"));
    return 0;
}

const struct screen_type send_screen = {
    .size = sizeof(struct send_page),
    .handle = handle,
    .prepare = prepare,
    .draw = draw,
    .keys = {{N_("Up Down"),
              {N_("choose who gets it"), N_("choose who gets it")}},
             {N_("Enter"), {N_("send it"), N_("send it")}}},
    .note = N_("Whoever answers plays against your throws, and their first try "
               "counts. You get the result as news."),
};
