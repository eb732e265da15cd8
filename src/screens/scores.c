/* The boards, from which a game can be watched or played against. */
#include <stdio.h>

#include "base/date.h"
#include "base/text.h"
#include "screens/keeper.h"
#include "screens/keys.h"
#include "screens/screens.h"
#include "screens/words.h"
#include "view/hud.h"
#include "view/panel.h"

#define MOST_ROWS 100
#define WIDE_COLS 56
#define MOST_LINES 24
#define HEADING_LINES 2

/* These are the first buttons; the rows in sight follow. */
enum page { PAGE_TODAY, PAGE_BEST, PAGE_OWN, PAGES };

struct scores {
    struct screen screen;
    struct standings standings;
    struct board boards[PAGE_OWN];
    bool loaded[PAGE_OWN];
    enum page page;
    int chosen, top;
};

static const struct board *
board_shown(const struct scores *scores)
{
    return scores->page == PAGE_OWN ? &scores->standings.history.games
                                    : &scores->boards[scores->page];
}

static void
turn_to(struct scores *scores, int page)
{
    struct fault fault;

    scores->page = (enum page)((page + PAGES) % PAGES);
    scores->chosen = scores->top = 0;
    if (scores->page == PAGE_OWN || scores->loaded[scores->page])
        return;
    scores->loaded[scores->page] = true;
    if (!standings_board(&scores->standings,
                         scores->page == PAGE_TODAY ? scores->standings.today
                                                    : ANY_DAY,
                         MOST_ROWS, &scores->boards[scores->page], &fault))
        session_notify(scores->screen.session, "%.150s", fault.text);
}

static void
open_row(struct scores *scores, bool against)
{
    struct session *session = scores->screen.session;
    const struct standings *standings = &scores->standings;
    struct record stored;
    struct fault fault;

    if (scores->chosen >= board_shown(scores)->count)
        return;

    const struct row *row = &board_shown(scores)->rows[scores->chosen];

    if (row->day == standings->today && !row_is_of(row, &session->home) &&
        history_daily(&standings->history, row->day) == NULL) {
        session_notify(session, "Play today's daily first");
    } else if (!standings_record(standings, row, &stored, &fault)) {
        session_notify(session, "Cannot open it: %.150s", fault.text);
    } else if (against) {
        struct record record =
            contest_record(session, RIVAL_GHOST, stored.seed);

        record_add_ghost(&record, &stored, 0);
        contest_start(session, &record);
    } else {
        contest_watch(session, &stored);
    }
}

static void
click(struct scores *scores, int button)
{
    int row = scores->top + button - PAGES;

    if (button < PAGES)
        turn_to(scores, button);
    else if (row == scores->chosen)
        open_row(scores, false);
    else if (row < board_shown(scores)->count)
        scores->chosen = row;
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct scores *scores = (struct scores *)screen;
    enum action action = key_action(event);
    int button =
        canvas_button_at(&screen->session->canvas, event->col, event->row);

    if (event->type == EVENT_PRESS && button >= 0)
        click(scores, button);
    else if (action == ACTION_LEFT)
        turn_to(scores, (int)scores->page - 1);
    else if (action == ACTION_RIGHT || action == ACTION_SWITCH)
        turn_to(scores, (int)scores->page + 1);
    else if (action == ACTION_UP && scores->chosen > 0)
        scores->chosen--;
    else if (action == ACTION_DOWN &&
             scores->chosen + 1 < board_shown(scores)->count)
        scores->chosen++;
    else if (action == ACTION_ENTER)
        open_row(scores, false);
    else if (event->type == EVENT_KEY && event->key == 'p')
        open_row(scores, true);
    else if (action == ACTION_BACK)
        menu_open(screen->session);
}

/* A guest's name gives way before the words that say whose guest they are. */
static void
draw_name(struct canvas *canvas, int col, int line, int end,
          const struct row *row, enum ink ink)
{
    char host[80];

    if (row->guest[0] == '\0') {
        canvas_text_until(canvas, col, line, end, ink, row->account);
        return;
    }
    snprintf(host, sizeof host, " (guest@%s)", row->account);
    col = canvas_text_until(
        canvas, col, line,
        GREATER(end - canvas_text_width(canvas, host), col + 6), ink,
        row->guest);
    canvas_text_until(canvas, col, line, end, INK_LABEL, host);
}

static void
draw_row(const struct scores *scores, struct box box, int line,
         const struct row *row)
{
    struct session *session = scores->screen.session;
    struct canvas *canvas = &session->canvas;
    bool own = scores->page == PAGE_OWN,
         dated = box.cols >= WIDE_COLS && scores->page == PAGE_BEST;
    int end = box.col + box.cols;
    char text[64];

    if (own) {
        snprintf(text, sizeof text, "%s  %s%s", date_format_day(row->day).text,
                 row->rival != RIVAL_NONE ? "v " : "",
                 row->ranked ? "Daily" : player_name(row->rival, 1, false));
        canvas_text(canvas, box.col, line, INK_TEXT, text);
    } else {
        panel_text_right(canvas, box.col + 3, line, INK_LABEL,
                         row->place > 0 ? decimal_format(row->place, 0).text
                                        : "...");
        draw_name(canvas, box.col + 4, line, end - (dated ? 23 : 11), row,
                  row_is_of(row, &session->home) ? INK_GOOD : INK_TEXT);
    }
    if (dated)
        panel_text_right(canvas, end - 12, line, INK_LABEL,
                         date_format_day(row->day).text);
    snprintf(text, sizeof text, "%d/%d", row->hits, ARROWS);
    panel_text_right(canvas, end - 5, line,
                     row->hits == ARROWS ? INK_GOLD : INK_LABEL, text);
    panel_text_right(canvas, end - 1, line, INK_VALUE,
                     decimal_format(row->score, 0).text);
}

static void
draw_heading(const struct scores *scores, struct box box)
{
    static const char *const names[PAGES] = {"  Today  ", "  Best  ",
                                             "  Yours  "};
    const struct standings *standings = &scores->standings;
    const struct history *history = &standings->history;
    struct canvas *canvas = &scores->screen.session->canvas;
    int col = box.col + (box.cols - 28) / 2,
        streak = history_streak(history, standings->today);
    char text[120] = "";

    for (int page = 0; page < PAGES; page++) {
        int end = canvas_text(canvas, col, box.row, INK_TEXT, names[page]);

        canvas_button(canvas, col, box.row, end - col, page,
                      page == (int)scores->page);
        col = end + 1;
    }
    if (scores->page == PAGE_TODAY)
        text_append(text, sizeof text, "The daily of %s",
                    date_format_day(standings->today).text);
    else if (scores->page == PAGE_BEST)
        text_append(text, sizeof text, "Each player's best daily");
    else if (box.cols >= WIDE_COLS)
        text_append(text, sizeof text,
                    "Games %d   Best %d   Hit rate %d%%   Days in a row %d",
                    history->games.count, history->best, history->hit_percent,
                    streak);
    else
        text_append(text, sizeof text, "Games %d Best %d In %d%% Days %d",
                    history->games.count, history->best, history->hit_percent,
                    streak);
    canvas_centred(canvas, box.row + 1, INK_LABEL, text);
}

static nanos
draw(struct screen *screen)
{
    struct scores *scores = (struct scores *)screen;
    struct canvas *canvas = &screen->session->canvas;
    const struct board *board = board_shown(scores);
    const struct stage stage = {
        &garden_scenery, {.pot.x = 1460}, LIT_NOTHING, 0};
    int gap = canvas->grid.rows >= 20;

    stage_draw(canvas, &stage, &screen->session->backdrop);

    struct box box = panel_open(canvas, WIDE_COLS,
                                CLAMP(canvas->grid.rows - 8, 9, MOST_LINES),
                                canvas->viewport.floor_row / 2, "Scores");
    int first = box.row + HEADING_LINES + gap,
        lines = box.rows - HEADING_LINES - gap;

    scores->top =
        CLAMP(scores->top, scores->chosen - lines + 1, scores->chosen);
    board_name_accounts(board, scores->top, lines);
    draw_heading(scores, box);
    for (int i = 0; i < lines && scores->top + i < board->count; i++) {
        draw_row(scores, box, first + i, &board->rows[scores->top + i]);
        canvas_button(canvas, box.col, first + i, box.cols, PAGES + i,
                      scores->top + i == scores->chosen);
    }
    if (board->count == 0)
        canvas_centred(canvas, first + lines / 3, INK_TEXT,
                       "No games here yet");
    hud_prompt(canvas, (struct phrase){
                           "{Arrows} move   {Enter} watch   {p} play against "
                           "it   {m} menu   {q} quit",
                           "{Arrows}  {Enter} watch  {p} play it  {m} menu"});
    return 0;
}

static void
leave(struct screen *screen)
{
    struct scores *scores = (struct scores *)screen;

    for (int page = 0; page < PAGE_OWN; page++)
        board_free(&scores->boards[page]);
    standings_close(&scores->standings);
}

void
scores_open(struct session *session)
{
    static const struct screen_type type = {
        .handle = handle, .draw = draw, .close = leave};
    struct scores *scores = session_open(session, &type, sizeof *scores);

    if (scores == NULL)
        return;
    keeper_open_standings(session, &scores->standings);
    turn_to(scores, PAGE_TODAY);
}
