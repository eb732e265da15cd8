/* The banquet's lobby: the tables, who sits at each, and how far they are. */
#include "banquet/lobby.h"
#include "banquet/stand_ins.h"
#include "base/translate.h"
#include "ui/ui.h"
#include "widgets/hud.h"
#include "widgets/list.h"

#define POT_X 1460
#define WIDE_COLS 60
#define LABEL_COLS 13
#define MOST_LINES 12
#define WATCH_KEY 'w'

/* The rows after the tables. Each is there only if it can be taken up. */
enum offer { OFFER_TABLE, OFFER_GHOSTS, OFFER_COMPUTERS, OFFERS };

struct lobby_page {
    struct screen screen;
    struct lobby lobby;
    bool has_tried_to_enter, has_entered;
    struct fault entry_fault;
    enum offer offers[OFFERS];
    int offer_count;
    int chosen; /* a table, or one of the offers after them */
    char own_label[NAME_SIZE];
};

static bool
has_ghosts(const struct ui *ui)
{
    struct record banquet =
        home_new_record(&ui->storage.home, rules_newest(), 0, 0);

    return stand_ins_seat_ghosts(&banquet, &ui->storage.home,
                                 ui->storage.shared_path, ui_today(ui),
                                 &(struct rng){0});
}

static void
prepare(struct screen *screen)
{
    struct lobby_page *page = (struct lobby_page *)screen;
    struct ui *ui = screen->ui;

    if (page->has_tried_to_enter)
        return;

    struct identity identity = ui_identity(ui);

    page->has_tried_to_enter = true;
    page->has_entered = lobby_enter(&page->lobby, ui->storage.shared_path,
                                    &identity, ui->clock, &page->entry_fault);
    player_shown_name(identity.player, identity.guest, page->own_label);
    if (page->has_entered)
        page->offers[page->offer_count++] = OFFER_TABLE;
    if (has_ghosts(ui))
        page->offers[page->offer_count++] = OFFER_GHOSTS;
    page->offers[page->offer_count++] = OFFER_COMPUTERS;
}

static nanos
deadline(const struct screen *screen)
{
    const struct lobby_page *page = (const struct lobby_page *)screen;

    return page->has_entered ? page->lobby.next_poll : NEVER;
}

/* Keeps the same table chosen while others open and close. In an empty lobby,
 * the first table to open becomes the chosen one. */
static void
advance(struct screen *screen, const struct link_status *link_status)
{
    struct lobby_page *page = (struct lobby_page *)screen;
    struct lobby *lobby = &page->lobby;
    int offer = GREATER(page->chosen - lobby->count, 0);
    bool was_empty = lobby->count == 0 && offer == 0;
    uint64_t id = page->chosen < lobby->count ? lobby->tables[page->chosen].id
                                              : LOBBY_TABLE;

    (void)link_status;
    if (!page->has_entered)
        return;
    lobby_poll(lobby, screen->ui->clock);
    page->chosen = 0;
    while (!was_empty && page->chosen < lobby->count &&
           lobby->tables[page->chosen].id != id)
        page->chosen++;
    page->chosen += offer;
}

static void
go_to_row(const struct lobby_page *page, bool watching)
{
    struct route route = {SCREEN_TABLE, .watching = watching};
    bool is_open = page->chosen < page->lobby.count;

    if (!is_open &&
        page->offers[page->chosen - page->lobby.count] != OFFER_TABLE)
        route = (struct route){
            SCREEN_STAND_INS,
            .opponent =
                page->offers[page->chosen - page->lobby.count] == OFFER_GHOSTS
                    ? OCCUPANT_GHOST
                    : OCCUPANT_NOBODY};
    text_append(route.table, sizeof route.table, "%s",
                is_open ? page->lobby.tables[page->chosen].label
                        : name_unmarked(page->own_label));
    if (is_open || !watching)
        ui_go(page->screen.ui, route);
}

static void
draw_table(struct canvas *canvas, const struct table_listing *table,
           struct box line)
{
    struct sentence state =
        table->arrow > 0 ? sentence(_("arrow %d/%d"), table->arrow, ARROWS)
                         : sentence(_("%d seated"), table->seated);
    int end = line.col + line.cols - 1,
        label_cols = line.cols >= WIDE_COLS ? LABEL_COLS : LABEL_COLS - 4;

    canvas_text_until(canvas, line.col + 1, line.row, line.col + label_cols,
                      INK_GOLD, table->label);
    canvas_text_until(canvas, line.col + label_cols + 1, line.row,
                      end - canvas_text_width(canvas, state.text) - 1, INK_TEXT,
                      table->players.text);
    panel_text_right(canvas, end, line.row, INK_LABEL, state.text);
}

static void
draw_row(const void *owner, int row, struct canvas *canvas, struct box line)
{
    static const char *const labels[OFFERS] = {
        N_("Open a table"), N_("Sit with ghosts of other players"),
        N_("Sit with the computer's players")};
    const struct lobby_page *page = owner;

    if (row < page->lobby.count)
        draw_table(canvas, &page->lobby.tables[row], line);
    else
        canvas_text(canvas, line.col + 1, line.row, INK_TEXT,
                    _(labels[page->offers[row - page->lobby.count]]));
}

static struct list
list_of(const struct lobby_page *page)
{
    int count = page->lobby.count + page->offer_count;
    int room = LESSER(page->screen.ui->canvas.grid.rows - 5, MOST_LINES);

    return (struct list){page, count, page->chosen,
                         .lines = CLAMP(count, 3, room), .draw_item = draw_row};
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct lobby_page *page = (struct lobby_page *)screen;
    struct list list = list_of(page);
    enum action action = list_handle(&list, &screen->ui->canvas, event);
    bool watches = event->type == EVENT_KEY && event->key == WATCH_KEY;

    page->chosen = list.chosen;
    if (action == ACTION_BACK)
        ui_go(screen->ui, (struct route){.screen = SCREEN_TITLE});
    else if (action == ACTION_ENTER || watches)
        go_to_row(page, watches);
}

static void
draw_how_to_begin(const struct lobby_page *page, struct canvas *canvas)
{
    const char *const lines[] = {
        _("Players meet in a shared folder."),
        _("Without root, one of you runs:"), "  mkdir -m 1777 /tmp/touhu",
        _("and then each of you:"), "  export TOUHU_SCORES=/tmp/touhu"};
    struct list list = list_of(page);
    struct box box = panel_open(canvas, LEAST_COLS - PANEL_FRAME_COLS,
                                list.count + COUNT(lines),
                                canvas->grid.rows / 2 - 3, _("Banquet"));

    box.row = list_draw(&list, canvas, box);
    for (int i = 0; i < COUNT(lines); i++)
        canvas_text(canvas, box.col, box.row + i,
                    lines[i][0] == ' ' ? INK_GOLD : INK_LABEL, lines[i]);
    hud_verdict(canvas, INK_BAD, page->entry_fault.text);
    prompt_draw(canvas, N_("{Enter} sits down   {m} menu   {q} quit"),
                N_("{Enter} sits  {m} menu  {q} quit"));
}

static struct sentence
remark(const struct lobby_page *page)
{
    const struct lobby *lobby = &page->lobby;

    if (page->chosen < lobby->count && lobby->tables[page->chosen].watching > 0)
        return sentence(_("%d watching this table"),
                        lobby->tables[page->chosen].watching);
    if (lobby->others_in_lobby.text[0] != '\0')
        return sentence(_("In the lobby: %s"),
                        text_excerpt(lobby->others_in_lobby.text).text);
    return sentence("%s", lobby->count == 0 ? _("Nobody is here yet") : "");
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct lobby_page *page = (const struct lobby_page *)screen;
    const struct tableau tableau = tableau_plain(banquet_view, POT_X);
    struct list list = list_of(page);

    backdrop_draw(&screen->ui->backdrop, canvas, &tableau, NULL);
    if (!page->has_entered) {
        draw_how_to_begin(page, canvas);
        return 0;
    }

    list_draw(&list, canvas,
              panel_open(canvas, WIDE_COLS, list.lines, canvas->grid.rows / 4,
                         _("Banquet")));
    hud_verdict(canvas, INK_TEXT, remark(page).text);
    prompt_draw(canvas,
                N_("{Up} and {Down} choose   {Enter} sits down   {w} "
                   "watches   {m} menu   {q} quit"),
                N_("{Up} {Down}  {Enter} sits  {w} watches  {m} menu"));
    return 0;
}

static void
leave(struct screen *screen)
{
    struct lobby_page *page = (struct lobby_page *)screen;

    if (page->has_entered)
        lobby_leave(&page->lobby, screen->ui->clock);
}

const struct screen_type lobby_screen = {
    .size = sizeof(struct lobby_page),
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .prepare = prepare,
    .draw = draw,
    .close = leave,
    .is_live = true,
    .keys = {{N_("Up Down"), {N_("choose a table"), N_("choose a table")}},
             {N_("Enter"),
              {N_("sit at it; during a match, watch until the next"),
               N_("sit at it")}},
             {"w", {N_("only watch it"), N_("only watch it")}}},
};
