/* The wall: every challenge that the player can see, and then whoever they have
 * muted. */
#include <string.h>

#include "base/translate.h"
#include "ui/ui.h"
#include "wall/sending.h"
#include "widgets/challenge_words.h"
#include "widgets/list.h"
#include "widgets/seal_words.h"

#define POT_X 1460
#define WIDE_COLS 60
#define MOST_LINES 22
#define ANSWERS_COLS 11
#define SHOT_KEY 'e'
#define CODE_KEY 't'
#define MUTE_ACCOUNT_KEY 'x'

struct wall_page {
    struct screen screen;
    struct wall wall;
    bool is_gathered;
    uint64_t wanted; /* the hash of the challenge to choose once gathered */
    int chosen;
    int muted_count;
    struct {
        struct contact contact;
        struct sentence label;
    } muted[BOOK_MOST_ENTRIES];
};

static void
open_wall(struct screen *screen, const struct route *route)
{
    struct wall_page *page = (struct wall_page *)screen;
    const struct ui *ui = screen->ui;

    page->wanted = route->challenge;
    wall_open(&page->wall, &ui->storage.home, ui->storage.shared_path, false,
              ui->clock.unix_time);
}

static void
gather(struct wall_page *page)
{
    struct wall *wall = &page->wall;
    struct fault fault;

    wall_gather_all(wall);
    if (!sending_catch_up(wall, &fault))
        notice_show(&page->screen.ui->notice, _("Cannot send: %s"), fault.text);
    page->is_gathered = true;
    page->chosen = page->muted_count = 0;
    for (int i = wall->count - 1; i >= 0; i--)
        if (wall->rows[i].letter.hash == page->wanted)
            page->chosen = i;
    for (const struct book_entry *entry = wall->book.entries;
         entry < wall->book.entries + wall->book.entry_count; entry++) {
        if (!entry->is_muted)
            continue;
        page->muted[page->muted_count].contact = entry->contact;
        page->muted[page->muted_count++].label = contact_label(&entry->contact);
    }
}

/* The computer's challenges share the heading of those that are pinned. */
static const char *
heading_over(const struct wall_page *page, int row)
{
    static const char *const headings[] = {[WALL_FOR_YOU] = N_("For you"),
                                           [WALL_PINNED] = N_("For everyone"),
                                           [WALL_COMPUTERS] =
                                               N_("For everyone"),
                                           [WALL_SENT] = N_("You sent")};

    return row < page->wall.count ? _(headings[page->wall.rows[row].part])
                                  : _("Muted");
}

static struct sentence
heading(const void *owner, int row)
{
    const char *words = heading_over(owner, row);

    return sentence("%s",
                    row == 0 || strcmp(words, heading_over(owner, row - 1)) != 0
                        ? words
                        : "");
}

/* Says how the reader stands with a challenge, in one column. */
static void
draw_mark(const struct wall *wall, const struct wall_row *row,
          struct canvas *canvas, struct box place)
{
    static const char *const marks[] = {[MEETING_WON] = "+",
                                        [MEETING_LOST] = "-",
                                        [MEETING_TIED] = "=",
                                        [NO_MEETING] = "*"};
    enum meeting meeting =
        result_meeting(row->subject.mode, row->own_result, row->result);

    if (row->own_try == TRY_FINISHED)
        canvas_text(canvas, place.col, place.row,
                    meeting == MEETING_WON ? INK_GOOD : INK_LABEL,
                    marks[meeting]);
    else if (row->letter.from != wall->reader_id)
        canvas_text(canvas, place.col, place.row, INK_SEAL,
                    seal_symbol(true, canvas->display.unicode));
}

static void
draw_challenge(const struct wall *wall, const struct wall_row *row,
               struct canvas *canvas, struct box place)
{
    bool is_wide = place.cols >= WIDE_COLS;
    struct sentence result =
        result_words(row->subject.mode, row->result, canvas->display.unicode);
    int end = place.col + place.cols - 1 - is_wide * ANSWERS_COLS;
    int name_cols = place.cols / 3, title_col = place.col + 3 + name_cols;

    draw_mark(wall, row, canvas, place);
    canvas_text(canvas, place.col + 2, place.row,
                row->letter.from == wall->reader_id ? INK_GOOD : INK_TEXT,
                canvas_text_shorten(canvas, row->other.text, name_cols).text);
    canvas_text(canvas, title_col, place.row, INK_TEXT,
                canvas_text_shorten(canvas, subject_title(&row->subject).text,
                                    end - title_col -
                                        canvas_text_width(canvas, result.text) -
                                        1)
                    .text);
    panel_text_right(canvas, end, place.row, INK_VALUE, result.text);
    if (is_wide && row->answers > 0)
        panel_text_right(
            canvas, end + ANSWERS_COLS, place.row, INK_LABEL,
            sentence(translate_count("%d answer", "%d answers", row->answers),
                     row->answers)
                .text);
}

static void
draw_row(const void *owner, int row, struct canvas *canvas, struct box place)
{
    const struct wall_page *page = owner;

    if (row < page->wall.count)
        draw_challenge(&page->wall, &page->wall.rows[row], canvas, place);
    else
        canvas_text(canvas, place.col + 2, place.row, INK_LABEL,
                    canvas_text_shorten(
                        canvas, page->muted[row - page->wall.count].label.text,
                        place.cols - 2)
                        .text);
}

static struct list
list_of(const struct wall_page *page)
{
    struct list list = {page, page->wall.count + page->muted_count,
                        page->chosen, .draw_item = draw_row,
                        .heading = heading};
    int room = LESSER(page->screen.ui->canvas.grid.rows - 5, MOST_LINES);

    for (int row = 0; row < list.count && list.lines < room; row++)
        list.lines += 1 + (heading(page, row).text[0] != '\0');
    list.lines = CLAMP(list.lines, 1, room);
    return list;
}

static void
advance(struct screen *screen, const struct link_status *link)
{
    struct wall_page *page = (struct wall_page *)screen;

    (void)link;
    if (!page->is_gathered && !mail_list_more(&page->wall.mail))
        gather(page);
}

static void
prepare(struct screen *screen)
{
    struct wall_page *page = (struct wall_page *)screen;

    advance(screen, NULL);

    struct list list = list_of(page);
    int first = list_first_shown(&list);

    for (int row = first; row < LESSER(first + list.lines, page->wall.count);
         row++)
        wall_complete_row(&page->wall, &page->wall.rows[row]);
}

static nanos
deadline(const struct screen *screen)
{
    return ((const struct wall_page *)screen)->is_gathered
               ? NEVER
               : screen->ui->clock.now;
}

static void
set_muted(struct wall_page *page, struct contact contact, bool is_muted)
{
    struct ui *ui = page->screen.ui;
    struct fault fault;

    book_set_muted(&page->wall.book, &contact, is_muted);
    if (!book_save(&page->wall.book, page->wall.home, ui_today(ui), &fault))
        notice_show(&ui->notice, _("Cannot save: %s"), fault.text);
    gather(page);
}

/* Returns NULL unless the chosen row is a muted player's. */
static const struct contact *
chosen_muted(const struct wall_page *page)
{
    int muted = page->chosen - page->wall.count;

    return muted >= 0 && muted < page->muted_count ? &page->muted[muted].contact
                                                   : NULL;
}

static void
open_row(struct wall_page *page)
{
    struct ui *ui = page->screen.ui;
    struct wall *wall = &page->wall;

    if (chosen_muted(page) != NULL)
        set_muted(page, *chosen_muted(page), false);
    else if (wall_load(wall, &wall->rows[page->chosen],
                       &ui->exchange.challenge))
        ui_go(ui, (struct route){SCREEN_CHALLENGE,
                                 .challenge = ui->exchange.challenge.hash});
    else
        notice_show(&ui->notice, _("Cannot open it: %s"),
                    _("that game is no longer there"));
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct wall_page *page = (struct wall_page *)screen;
    struct list list = list_of(page);
    enum action action = list_handle(&list, &screen->ui->canvas, event);

    page->chosen = list.chosen;
    if (action == ACTION_ENTER)
        open_row(page);
    else if (event_is_press(event) && event->key == MUTE_ACCOUNT_KEY &&
             chosen_muted(page) != NULL)
        set_muted(page, contact_of(chosen_muted(page)->uid, ""), true);
    else if (action == ACTION_BACK)
        ui_go(screen->ui, (struct route){.screen = SCREEN_TITLE});
    else if (event_is_press(event) &&
             (event->key == SHOT_KEY || event->key == CODE_KEY))
        ui_go(screen->ui,
              (struct route){.screen = event->key == SHOT_KEY ? SCREEN_EDITOR
                                                              : SCREEN_CODE});
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct wall_page *page = (const struct wall_page *)screen;
    const struct tableau tableau = tableau_plain(menu_view, POT_X);
    struct list list = list_of(page);

    backdrop_draw(&screen->ui->backdrop, canvas, &tableau, NULL);

    struct box box =
        panel_open(canvas, WIDE_COLS, list.lines,
                   (canvas->grid.rows - 2) * 2 / 5, _("Challenges"));

    list_draw(&list, canvas, box);
    if (!page->is_gathered)
        canvas_centred(canvas, box.row, INK_TEXT, _("Reading the wall"));
    prompt_draw_on_row(
        canvas, canvas->grid.rows - 2,
        (struct phrase){
            N_("{e} make a shot of your own   {t} type or paste a code"),
            N_("{e} make a shot   {t} type a code")});
    if (chosen_muted(page) == NULL)
        prompt_draw(canvas,
                    N_("{Up} and {Down} choose   {Enter} opens   {m} menu   "
                       "{?} keys   {q} quit"),
                    N_("{Up} {Down}  {Enter} opens  {m} menu"));
    else
        prompt_draw(canvas,
                    N_("{Enter} unmutes   {x} mutes the account and all its "
                       "guests   {m} menu"),
                    N_("{Enter} unmutes  {x} mutes the account"));
    return 0;
}

static void
close_wall(struct screen *screen)
{
    wall_close(&((struct wall_page *)screen)->wall);
}

const struct screen_type wall_screen = {
    .size = sizeof(struct wall_page),
    .open = open_wall,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .prepare = prepare,
    .draw = draw,
    .close = close_wall,
    .keys = {{N_("Enter"),
              {N_("open a challenge, or unmute a player"), N_("open it")}},
             {"e", {N_("make a shot of your own"), N_("make a shot")}},
             {"t", {N_("type or paste a code"), N_("type a code")}}},
    .note = N_("A dot marks one that you can answer. After that it is + if you "
               "won, - if you lost and = for a tie. A * marks untimed play, "
               "which cannot beat timed. To send a game, press c on its card."),
};
