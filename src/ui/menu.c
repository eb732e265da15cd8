#include "ui/menu.h"

#include "base/date.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "painting/title.h"
#include "site/site.h"
#include "ui/language_key.h"
#include "widgets/hud.h"
#include "widgets/list.h"
#include "widgets/stamp.h"

#define SCORES_KEY 's'
#define MENU_COLS 24
/* News widens the menu up to this. If it is cut, the description has it whole.
 */
#define MOST_MENU_COLS 56
#define POT_X 1400
/* In a wide painting the menu and the pot stand aside for the sun. */
#define ASIDE_MENU_X 1030
#define ASIDE_POT_X 1450
/* In a narrower one, a menu in the middle would cut the pot in half. */
#define LEAST_CENTRED_COLS 44
/* The status line, the frame, the description and the prompt take five rows. */
#define ROWS_AROUND 5

void
menu_row_count_people(struct menu_row *row, int people)
{
    if (people > 0)
        row->highlight = sentence(_("%s (%d there)"), _(row->label), people);
}

void
menu_open(struct menu *menu, const struct menu_row *rows, int count)
{
    menu->rows = rows;
    menu->count = count + menu->has_unfinished;
}

bool
menu_offer_unfinished(struct menu *menu)
{
    struct ui *ui = menu->screen.ui;
    const struct record *record = &menu->unfinished.record;
    struct match match;

    if (!storage_find_unfinished(&ui->storage, ui_today(ui), &menu->unfinished,
                                 &match, &ui->notice))
        return false;
    menu->arrow = match_arrow(&match) + 1;
    menu->score = record_own_tally(record, &match)->score;
    menu->has_unfinished = true;
    menu->count++;
    return true;
}

/* Returns a row with its words translated. */
static struct menu_row
row_at(const struct menu *menu, int number)
{
    if (menu->has_unfinished && number == 0)
        return (struct menu_row){
            _(modes[menu->unfinished.record.mode].resume_label), "",
            .route = {SCREEN_MATCH, .game = &menu->unfinished}};

    const struct menu_row *row = &menu->rows[number - menu->has_unfinished];

    if (row->label == NULL)
        return (struct menu_row){"", row->highlight.text, row->route,
                                 row->highlight};
    return (struct menu_row){_(row->label), _(row->about), row->route,
                             row->highlight};
}

static struct sentence
about_chosen(const struct menu *menu)
{
    const struct record *record = &menu->unfinished.record;

    if (!menu->has_unfinished || menu->chosen > 0)
        return sentence("%s", row_at(menu, menu->chosen).about);
    if (mode_is_daily(record->mode))
        return sentence(_("The daily of %s, at arrow %d"),
                        date_format_day(record_day(record)).text, menu->arrow);
    return sentence(translate_count("At arrow %d of %d, with %d point",
                                    "At arrow %d of %d, with %d points",
                                    menu->score),
                    menu->arrow, ARROWS, menu->score);
}

static void
draw_row(const void *menu, int number, struct canvas *canvas, struct box place)
{
    struct menu_row row = row_at(menu, number);

    if (row.highlight.text[0] != '\0')
        panel_text_centred(
            canvas, place, place.row, INK_GOLD,
            canvas_text_shorten(canvas, row.highlight.text, place.cols).text);
    else
        panel_text_centred(canvas, place, place.row, INK_TEXT, row.label);
}

static struct list
list_of(const struct menu *menu)
{
    int room = menu->screen.ui->canvas.grid.rows - ROWS_AROUND;

    return (struct list){menu,
                         menu->count,
                         menu->chosen,
                         .lines = LESSER(menu->count, room),
                         .opens_at_once = true,
                         .draw_item = draw_row};
}

void
menu_handle(struct screen *screen, const struct event *event)
{
    struct menu *menu = (struct menu *)screen;
    struct list list = list_of(menu);

    if (menu->offers_language && language_key_handle(screen->ui, event))
        return;

    enum action action = list_handle(&list, &screen->ui->canvas, event);

    menu->chosen = list.chosen;
    if (action == ACTION_ENTER)
        ui_go(screen->ui, row_at(menu, menu->chosen).route);
    else if (action == ACTION_BACK)
        ui_go(screen->ui, (struct route){.screen = SCREEN_TITLE});
    else if (event->type == EVENT_KEY && event->key == SCORES_KEY)
        ui_go(screen->ui, (struct route){.screen = SCREEN_SCORES});
}

static bool
stands_aside(const struct canvas *canvas)
{
    return canvas_is_painted(canvas) && canvas->grid.cols >= TITLE_WIDE_COLS;
}

void
menu_draw_scene(struct canvas *canvas, struct backdrop *backdrop,
                enum occupant opponent)
{
    struct tableau tableau =
        tableau_with_title(stands_aside(canvas) ? ASIDE_POT_X : POT_X);

    if (opponent != OCCUPANT_NOBODY)
        tableau.thrower = opponent;
    for (int i = 0; i < 3; i++)
        tableau_add_arrow(&tableau, &(struct flight){.fate = FATE_POT},
                          &tableau.field, 0);
    backdrop_draw(backdrop, canvas, &tableau, NULL);

    struct box name = title_box(canvas->grid.cols, canvas->grid.rows);

    if (name.rows > 0)
        stamp_draw(canvas, name.col + name.cols,
                   name.row + name.rows - STAMP_ROWS, _("雅歌投壶"));
}

struct sentence
menu_site_name(const struct canvas *canvas, int cols, const char *otherwise)
{
    const char *name = site_config()->label[SITE_NAME].text;

    return *name != '\0' && (canvas->display.any_script || utf8_is_ascii(name))
               ? canvas_text_shorten(canvas, name, cols)
               : sentence("%s", otherwise);
}

static int
menu_cols(const struct menu *menu, const struct canvas *canvas)
{
    int cols = MENU_COLS;

    for (int i = 0; i < menu->count; i++)
        cols = GREATER(
            cols, canvas_text_width(canvas, row_at(menu, i).highlight.text));
    return LESSER(cols, MOST_MENU_COLS);
}

nanos
menu_draw(const struct screen *screen, struct canvas *canvas)
{
    const struct menu *menu = (const struct menu *)screen;
    struct list list = list_of(menu);
    int lines = list.lines;

    menu_draw_scene(canvas, &screen->ui->backdrop,
                    row_at(menu, menu->chosen).route.opponent);

    /* The panel goes below the title, and above the description. */
    int middle = LESSER(viewport_row(&canvas->viewport, 200),
                        canvas->grid.rows - 3 - (lines + 1) / 2);
    struct box box = panel_place(canvas, menu_cols(menu, canvas), lines,
                                 GREATER(middle, 2 + lines / 2));

    if (stands_aside(canvas))
        box.col =
            LESSER(viewport_col(&canvas->viewport, ASIDE_MENU_X) - box.cols / 2,
                   canvas->grid.cols - box.cols - PANEL_FRAME_COLS / 2);
    else if (canvas_is_painted(canvas) &&
             canvas->grid.cols < LEAST_CENTRED_COLS)
        box.col = PANEL_FRAME_COLS / 2;
    panel_draw(canvas, box,
               menu_site_name(canvas, box.cols, _("touhu · pitch-pot")).text);
    list_draw(&list, canvas, box);
    if (menu->offers_language && lines == menu->count)
        language_key_draw(canvas, box);
    hud_verdict(canvas, INK_TEXT, about_chosen(menu).text);
    prompt_draw(canvas,
                N_("{Up} and {Down} choose   {Enter} or {click} "
                   "starts   {s} scores   {?} keys   {q} quit"),
                N_("{Up} {Down}  {Enter} starts  {s} scores  {q} quit"));
    return 0;
}

void
menu_explain(const struct screen *screen, struct help *help)
{
    static const struct help_line lines[] = {
        {N_("Up Down"),
         {N_("choose a row, as the pointer does"), N_("choose a row")}},
        {N_("Enter"), {N_("start it, as a click does"), N_("start it")}},
        {"s", {N_("go to the scores"), N_("go to the scores")}},
    };

    static const struct help_line language = {
        N_("Tab"), {N_("change the language"), N_("change the language")}};

    help_add(help, lines, COUNT(lines));
    if (((const struct menu *)screen)->offers_language &&
        screen->ui->canvas.display.unicode)
        help_add(help, &language, 1);
}
