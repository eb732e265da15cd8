#include "screens/progress/dressing.h"

#include "base/translate.h"
#include "home/rank.h"
#include "rules/place_names.h"
#include "widgets/list.h"

#define PANEL_COLS 25
#define POT_X 1450
/* An arrow hangs level before the player, so that its feathers show well. */
#define ARROW_TIP ((struct point){480, 250})

static void
draw_piece(const void *owner, int piece, struct canvas *canvas, struct box line)
{
    canvas_text(canvas, line.col + 1, line.row, INK_TEXT,
                piece == PIECE_ROBE ? _("Robe") : _("Fletching"));
    panel_text_right(
        canvas, line.col + line.cols - 1, line.row, INK_GOLD,
        attire_name((enum piece)piece, ui_outfit(owner).worn[piece]));
}

static struct list
list_of(const struct ui *ui, int chosen)
{
    return (struct list){ui, PIECES, chosen, PIECES, .draw_item = draw_piece};
}

/* Choosing the newest kind sets 0, so that each later reward is worn too. */
static void
change(struct ui *ui, enum piece piece, int direction)
{
    int kind = ui_outfit(ui).worn[piece], kinds = outfit_kinds(piece);

    do
        kind = (kind + direction + kinds) % kinds;
    while (!wardrobe_has(&ui->wardrobe, piece, kind));
    ui_set(ui, wardrobe_setting(piece),
           kind == wardrobe_newest(&ui->wardrobe, piece) ? 0 : kind + 1);
}

bool
dressing_handle(struct ui *ui, int *chosen, const struct event *event)
{
    struct list list = list_of(ui, *chosen);
    enum action action = list_handle(&list, &ui->canvas, event);
    int direction = (action == ACTION_ENTER || action == ACTION_RIGHT) -
                    (action == ACTION_LEFT);

    *chosen = list.chosen;
    if (direction != 0)
        change(ui, (enum piece)list.chosen, direction);
    return action != ACTION_BACK;
}

/* Says what earns the next robe or fletching. */
static struct sentence
next_reward(const struct wardrobe *wardrobe, enum piece piece)
{
    int next = wardrobe->newest[piece] + 1;

    if (piece == PIECE_ROBE && next >= RANKS && !wardrobe->has_won_season)
        return sentence("%s", _("Next: win a season"));
    if (next >= (piece == PIECE_ROBE ? RANKS : PROVINCES + 1))
        return sentence("%s", _("You have them all"));
    return piece == PIECE_ROBE
               ? sentence(_("Next: become %s"), rank_name(next))
               : sentence(_("Next: cross %s"), province_name(next - 1));
}

void
dressing_draw(struct ui *ui, int chosen, struct canvas *canvas)
{
    struct tableau tableau = tableau_plain(menu_view, POT_X);
    struct activity activity = {0};
    struct list list = list_of(ui, chosen);
    struct box box =
        panel_place(canvas, PANEL_COLS, PIECES + 1, canvas->grid.rows / 4);

    box.col = LESSER(canvas->grid.cols * 2 / 5,
                     canvas->grid.cols - PANEL_COLS - PANEL_FRAME_COLS / 2);
    activity_add_arrow(&activity, (struct pose){ARROW_TIP, 0}, 0, ARROW_LIVE);
    backdrop_draw(&ui->backdrop, canvas, &tableau, &activity);
    panel_draw(canvas, box, _("Your outfit"));
    canvas_text(canvas, box.col + 1, list_draw(&list, canvas, box), INK_LABEL,
                next_reward(&ui->wardrobe, (enum piece)chosen).text);
    prompt_draw(canvas,
                N_("{Arrows|Arrows} choose and change   {Esc} back   {q} quit"),
                N_("{Arrows|Arrows} choose, change  {Esc} back"));
}
