/* Shows the whole of a line of news from the admin. */
#include "base/translate.h"
#include "ui/menu.h"
#include "widgets/challenge_words.h"
#include "widgets/keys.h"
#include "widgets/panel.h"
#include "widgets/wrap.h"

#define MOST_COLS 48
/* The frame and the prompt take three rows. */
#define ROWS_AROUND 3

struct notice_page {
    struct screen screen;
    struct news_item item;
};

static void
open_notice(struct screen *screen, const struct route *route)
{
    struct news *news = &screen->ui->exchange.news;

    for (int i = 0; i < news->count; i++)
        if (news->items[i].hash == route->news)
            ((struct notice_page *)screen)->item = news->items[i];
    news_drop(news, route->news, 0);
}

static void
handle(struct screen *screen, const struct event *event)
{
    if (event_is_press(event))
        ui_go(screen->ui, (struct route){.screen = SCREEN_TITLE});
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct news_item *item = &((const struct notice_page *)screen)->item;
    struct sentence whole = item->ruling.kind == RULING_ANNOUNCE
                                ? sentence("%s", item->ruling.what)
                                : news_words(item, ui_today(screen->ui));
    struct paragraph words =
        wrap_paragraph(canvas, whole.text,
                       LESSER(canvas->grid.cols - PANEL_FRAME_COLS, MOST_COLS),
                       canvas->grid.rows - ROWS_AROUND);

    menu_draw_scene(canvas, &screen->ui->backdrop, OCCUPANT_NOBODY);

    struct box box = panel_open(
        canvas, words.cols, words.rows, viewport_row(&canvas->viewport, 250),
        sentence(_("From the admin, %s"),
                 date_format_day(date_local_day(item->ruling.made)).text)
            .text);

    wrap_draw(canvas, box.col + (box.cols - words.cols) / 2, box.row, INK_TEXT,
              &words);
    prompt_draw(canvas, N_("{Enter} goes on"), N_("{Enter} goes on"));
    return 0;
}

const struct screen_type notice_screen = {
    .size = sizeof(struct notice_page),
    .open = open_notice,
    .handle = handle,
    .draw = draw,
};
