/* The boards, from which a game can be watched or played against. */
#include "base/date.h"
#include "base/translate.h"
#include "guests/name_policy.h"
#include "profile/board_feed.h"
#include "scenery/players.h"
#include "site/names.h"
#include "ui/ui.h"
#include "widgets/calendar.h"
#include "widgets/challenge_words.h"
#include "widgets/list.h"

#define POT_X 1460
#define WIDE_COLS 56
#define MOST_LINES 24
#define HEADING_LINES 2
#define MONTH_COLS 24

struct scores {
    struct screen screen;
    struct board_feed feed;
    int chosen;
    bool awaits_more;    /* whether further rows are being read */
    bool is_of_past_day; /* it was opened from the calendar or the news */
    bool seeks_ghost;    /* whether Enter plays against a game, as `p` does */
};

/* A heading names each banquet, and each league but the usual one at the top.
 */
static struct sentence
league_heading(const void *owner, int row)
{
    const struct scores *scores = owner;
    const struct row *rows = scores->feed.board.rows;
    struct league league = rows[row].league;
    struct league usual = {rules_newest(), false, MODE_DAILY};

    if (scores->feed.page == PAGE_OWN ||
        (row > 0 ? rows_are_rivals(&rows[row - 1], &rows[row])
                 : league_compare(league, usual) == 0))
        return (struct sentence){""};
    if (modes[league.mode].is_live)
        return sentence(_("%s  Banquet: %s"),
                        date_local_clock(rows[row].began).text,
                        name_of_table(rows[row].table));
    if (mode_has_main_board(league.mode))
        return league_words(league);
    return sentence("%s  %s", _(modes[league.mode].name),
                    league_words(league).text);
}

static struct box
panel_box(const struct canvas *canvas)
{
    return panel_place(canvas, WIDE_COLS,
                       CLAMP(canvas->grid.rows - 8, 9, MOST_LINES),
                       (canvas->grid.rows - 2) / 2);
}

static int
heading_lines(const struct canvas *canvas)
{
    return HEADING_LINES + (canvas->grid.rows >= 20);
}

/* Reads one more slice of the board, and keeps the same game chosen. */
static void
read_slice(struct scores *scores)
{
    struct ui *ui = scores->screen.ui;
    const struct board *board = &scores->feed.board;
    struct row was = scores->chosen < board->count ? board->rows[scores->chosen]
                                                   : (struct row){0};

    if (!scores->feed.is_open)
        feed_open(&scores->feed, &ui->storage.home, ui->storage.shared_path,
                  ui_today(ui), ui->clock.now, &ui->notice);
    feed_work(&scores->feed, ui->clock.now, &ui->notice);
    scores->awaits_more &= scores->feed.stale || scores->feed.searching;

    const struct row *moved =
        was.league.rules != NULL && scores->chosen > 0 &&
                mode_is_daily(was.league.mode) && scores->feed.page != PAGE_OWN
            ? board_find(board, was.league, was.uid, was.guest_hash)
            : NULL;

    scores->chosen =
        moved != NULL ? (int)(moved - board->rows)
                      : CLAMP(scores->chosen, 0, GREATER(board->count - 1, 0));
}

static void
advance(struct screen *screen, const struct link_status *link_status)
{
    (void)link_status;
    read_slice((struct scores *)screen);
}

static nanos
deadline(const struct screen *screen)
{
    return feed_deadline(&((const struct scores *)screen)->feed,
                         screen->ui->clock.now);
}

static int
descriptor(const struct screen *screen)
{
    return feed_descriptor(&((const struct scores *)screen)->feed);
}

static void
turn_to(struct scores *scores, int page)
{
    feed_turn_to(&scores->feed, (enum board_page)((page + PAGES) % PAGES));
    scores->chosen = 0;
    scores->awaits_more = false;
}

static void
open_row(struct scores *scores, bool against)
{
    struct ui *ui = scores->screen.ui;
    const struct standings *standings = &scores->feed.standings;
    struct saved_game stored = {0};
    struct fault fault;

    if (scores->chosen >= scores->feed.board.count)
        return;

    const struct row *row = &scores->feed.board.rows[scores->chosen];

    if (row->day == standings->today && mode_is_daily(row->league.mode) &&
        !row_is_of(row, standings->home) &&
        !history_has_daily(&standings->history, row->league.mode, row->day)) {
        notice_show(&ui->notice, _("Play today's daily first"));
    } else if (!standings_record(standings, row, &stored.record, &fault)) {
        notice_show(&ui->notice, _("Cannot open it: %s"), fault.text);
    } else if (against) {
        struct saved_game fresh = {
            .record =
                ui_new_record(ui, (struct layout_name){stored.record.rules,
                                                       stored.record.seed})};

        record_name_owner(&stored.record);
        record_add_ghost(&fresh.record, &stored.record,
                         record_find_seat(&stored.record, OCCUPANT_OWNER));
        ui_go(ui, (struct route){SCREEN_MATCH, .game = &fresh});
    } else {
        record_name_owner(&stored.record);
        ui_go(ui, (struct route){SCREEN_REPLAY, .game = &stored});
    }
}

/* In a narrow line, the guest's name is cut before the host's is. */
static void
draw_name(struct canvas *canvas, int col, int line, int end,
          const struct row *row, enum ink ink)
{
    if (row->guest[0] == '\0') {
        canvas_text_until(canvas, col, line, end, ink, row->account.text);
        return;
    }

    struct sentence host = sentence(_(" (guest@%s)"), row->account.text);
    int name_end = end - canvas_text_width(canvas, host.text);

    col = canvas_text_until(canvas, col, line, GREATER(name_end, col + 6), ink,
                            name_of_guest(row->uid, row->guest).text);
    canvas_text_until(canvas, col, line, end, INK_LABEL, host.text);
}

static const char *
kind_of_game(const struct row *row, bool wide)
{
    const struct mode_traits *mode = &modes[row->entry.mode];

    if (row->in_doubt)
        return wide ? _("Banquet, in doubt") : _("In doubt");
    if (mode->name != NULL && (row->ranked || mode->is_live))
        return _(mode->name);
    return player_versus(row->opponent);
}

static struct sentence
own_game_label(const struct row *row, bool wide)
{
    return sentence(!row->league.untimed ? "%s  %s"
                    : wide               ? _("%s  %s, untimed")
                                         : "%s  %s*",
                    date_format_day(row->day).text, kind_of_game(row, wide));
}

/* A season's row counts its dailies where another counts its hits. A banquet
 * seats the timed and the untimed together. */
static void
draw_result(struct canvas *canvas, int end, int line, const struct row *row)
{
    bool is_season = row->season.days > 0;
    int count = is_season ? row->season.days : row->hits,
        full = is_season ? SEASON_COUNTED_DAILIES : ARROWS;

    panel_text_right(canvas, end - (is_season ? 6 : 5), line,
                     count == full ? INK_GOLD : INK_LABEL,
                     sentence("%d/%d", count, full).text);
    panel_text_right(canvas, end - 1, line, INK_VALUE,
                     decimal_format(row_score(row), 0).text);
    if (row->table[0] != '\0' && row->league.untimed)
        canvas_put(canvas, end - 1, line, '*', INK_LABEL);
}

static void
draw_row(const void *owner, int number, struct canvas *canvas, struct box box)
{
    const struct scores *scores = owner;
    const struct row *row = &scores->feed.board.rows[number];
    bool dated = box.cols >= WIDE_COLS && scores->feed.page == PAGE_BEST;
    int line = box.row, end = box.col + box.cols;

    if (scores->feed.page == PAGE_OWN) {
        canvas_text_until(canvas, box.col, line, end - 10, INK_TEXT,
                          own_game_label(row, box.cols >= WIDE_COLS).text);
    } else {
        panel_text_right(canvas, box.col + 3, line, INK_LABEL,
                         row->place > 0 ? decimal_format(row->place, 0).text
                                        : "...");
        draw_name(canvas, box.col + 4, line,
                  end - (dated                  ? 23
                         : row->season.days > 0 ? 12
                                                : 11),
                  row,
                  row_is_of(row, scores->feed.standings.home) ? INK_GOOD
                                                              : INK_TEXT);
    }
    if (dated)
        panel_text_right(canvas, end - 12, line, INK_LABEL,
                         date_format_day(row->day).text);
    draw_result(canvas, end, line, row);
}

static struct list
list_of(const struct scores *scores)
{
    const struct canvas *canvas = &scores->screen.ui->canvas;

    return (struct list){
        scores,
        scores->feed.board.count,
        scores->chosen,
        .lines = panel_box(canvas).rows - heading_lines(canvas),
        .has_more = scores->feed.has_more || scores->awaits_more,
        .draw_item = draw_row,
        .heading = league_heading};
}

static void
prepare(struct screen *screen)
{
    struct scores *scores = (struct scores *)screen;

    if (!scores->feed.has_board)
        read_slice(scores);
}

/* The seasons go back as far as any game or result may. */
static struct calendar
calendar_of(const struct scores *scores)
{
    const struct standings *standings = &scores->feed.standings;
    const struct results *results = &standings->shared.results;
    int first = date_month(standings->today) - 1;

    return (struct calendar){
        .shown = scores->feed.month,
        .first = results->count > 0 ? LESSER(results->days[0], first) : first,
        .last = standings->today,
        .earlier_key = '<',
        .later_key = '>'};
}

static void
turn_month(struct scores *scores, const struct event *event)
{
    struct calendar calendar = calendar_of(scores);

    calendar_handle(&calendar, event);
    if (scores->feed.page != PAGE_SEASON ||
        calendar.shown == scores->feed.month)
        return;
    scores->feed.month = date_month(calendar.shown);
    turn_to(scores, PAGE_SEASON);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct scores *scores = (struct scores *)screen;
    const struct canvas *canvas = &screen->ui->canvas;
    int tab = canvas_button_pressed(canvas, event) - LIST_BUTTONS;

    /* Keys typed ahead can arrive before the frame that loads the board. */
    if (!scores->feed.has_board)
        read_slice(scores);

    struct list list = list_of(scores);
    enum action action = key_action(event) == ACTION_SWITCH
                             ? ACTION_RIGHT
                             : list_handle(&list, canvas, event);
    bool plays = event->type == EVENT_KEY && event->key == 'p';

    scores->chosen = list.chosen;
    turn_month(scores, event);
    if (tab >= 0) {
        turn_to(scores, tab);
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        turn_to(scores,
                (int)scores->feed.page + (action == ACTION_LEFT ? -1 : 1));
    } else if (action == ACTION_DOWN && list.has_more) {
        feed_ask_for_more(&scores->feed);
        scores->awaits_more = true;
    } else if (action == ACTION_ENTER || plays) {
        open_row(scores, plays || scores->seeks_ghost);
    } else if (action == ACTION_BACK) {
        ui_go(screen->ui,
              (struct route){scores->is_of_past_day ? SCREEN_CALENDAR
                                                    : SCREEN_TITLE,
                             .day = scores->feed.day});
    }
}

static struct sentence
subtitle(const struct scores *scores, bool wide)
{
    const struct history *history = &scores->feed.standings.history;
    int today = scores->feed.standings.today;

    if (scores->feed.page == PAGE_DAY)
        return sentence(_("The daily of %s"),
                        date_format_day(scores->feed.day).text);
    if (scores->feed.page == PAGE_BEST)
        return sentence("%s", _("Each player's best daily"));
    return sentence(
        wide ? _("Games %d   Best %d   Hit rate %d%%   Days in a row %d")
             : _("Games %d Best %d In %d%% Days %d"),
        history->finished, history->best, history->hit_percent,
        history_streak(history, MODE_DAILY, today));
}

static void
draw_season_heading(struct canvas *canvas, const struct scores *scores,
                    struct box box)
{
    const struct standings *standings = &scores->feed.standings;
    struct calendar calendar = calendar_of(scores);
    bool is_final =
        date_next_month(scores->feed.month) - 1 <=
        results_last_closed(&standings->shared.results, standings->today);

    calendar_draw_month(&calendar, canvas,
                        (struct box){box.col + (box.cols - MONTH_COLS) / 2,
                                     box.row + 1, MONTH_COLS, 1});
    if (heading_lines(canvas) > HEADING_LINES)
        canvas_centred(canvas, box.row + HEADING_LINES, INK_LABEL,
                       sentence(is_final ? _("Final, by the best %d dailies")
                                         : _("Your best %d dailies count"),
                                SEASON_COUNTED_DAILIES)
                           .text);
}

static void
draw_heading(struct canvas *canvas, const struct scores *scores, struct box box)
{
    const char *const names[PAGES] = {scores->is_of_past_day ? N_("That day")
                                                             : N_("Today"),
                                      N_("Best"), N_("Season"), N_("Yours")};
    int widths[PAGES], total = PAGES - 1,
                       margins = box.cols >= WIDE_COLS ? 4 : 2;

    for (int page = 0; page < PAGES; page++) {
        widths[page] = canvas_text_width(canvas, _(names[page])) + margins;
        total += widths[page];
    }
    for (int page = 0, col = box.col + (box.cols - total) / 2; page < PAGES;
         page++)
        col =
            panel_button(canvas, col, box.row, widths[page], _(names[page]),
                         LIST_BUTTONS + page, page == (int)scores->feed.page) +
            1;
    if (scores->feed.page == PAGE_SEASON)
        draw_season_heading(canvas, scores, box);
    else
        canvas_centred(canvas, box.row + 1, INK_LABEL,
                       subtitle(scores, box.cols >= WIDE_COLS).text);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    static const struct phrase with_games = {
        N_("{Arrows|Arrows} move   {Enter} watch   {p} play against it   {m} "
           "menu   {q} quit"),
        N_("{Arrows|Arrows}  {Enter} watch  {p} play it  {m} menu")};
    static const struct phrase without_games = {
        N_("{Left} and {Right} turn to another board   {m} menu   {q} quit"),
        N_("{Left} {Right} another board  {m} menu")};
    static const struct phrase for_ghost = {
        N_("{Arrows|Arrows} move   {Enter} play against it   {m} menu   {q} "
           "quit"),
        N_("{Arrows|Arrows}  {Enter} play it  {m} menu")};
    const struct scores *scores = (const struct scores *)screen;
    struct list list = list_of(scores);
    const struct tableau tableau = tableau_plain(menu_view, POT_X);
    struct box box = panel_box(canvas);

    backdrop_draw(&screen->ui->backdrop, canvas, &tableau, NULL);
    panel_draw(canvas, box, _("Scores"));
    draw_heading(canvas, scores, box);
    box.row += heading_lines(canvas);
    box.rows = list.lines;
    list_draw(&list, canvas, box);
    if (list.count == 0)
        canvas_centred(canvas, box.row + box.rows / 3, INK_TEXT,
                       scores->feed.has_board ? _("No games here yet")
                                              : _("Reading the boards"));
    prompt_draw_on_row(canvas, canvas->grid.rows - 1,
                       list.count == 0       ? without_games
                       : scores->seeks_ghost ? for_ghost
                                             : with_games);
    return 0;
}

/* After a game, the screen opens on the board that lists that game. */
static void
open_scores(struct screen *screen, const struct route *route)
{
    struct scores *scores = (struct scores *)screen;

    scores->feed.day = route->day > 0 ? LESSER(route->day, ui_today(screen->ui))
                                      : ui_today(screen->ui);
    scores->feed.month = date_month(scores->feed.day);
    news_drop(&screen->ui->exchange.news, route->news, scores->feed.day);
    if (route->board != BOARD_DAY) {
        scores->feed.page =
            route->board == BOARD_SEASON ? PAGE_SEASON : PAGE_BEST;
        scores->feed.day = ui_today(screen->ui);
    }
    scores->is_of_past_day = scores->feed.day < ui_today(screen->ui);
    /* Today's games are closed to a player who has yet to play the daily. */
    scores->seeks_ghost = route->opponent == OCCUPANT_GHOST;
    if (scores->seeks_ghost)
        scores->feed.page = PAGE_BEST;
    if (route->game == NULL || route->watching || scores->is_of_past_day ||
        route->game->record.seats == 0)
        return;

    enum mode mode = route->game->record.mode;

    if (modes[mode].is_listed && !modes[mode].is_live && !mode_is_daily(mode) &&
        route->game->record.table[0] == '\0')
        scores->feed.page = PAGE_OWN;
}

static void
close_scores(struct screen *screen)
{
    feed_close(&((struct scores *)screen)->feed);
}

const struct screen_type scores_screen = {
    .size = sizeof(struct scores),
    .open = open_scores,
    .handle = handle,
    .deadline = deadline,
    .descriptor = descriptor,
    .advance = advance,
    .prepare = prepare,
    .draw = draw,
    .close = close_scores,
    .keys = {{N_("Left Right"),
              {N_("turn to another board"), N_("another board")}},
             {N_("Up Down"), {N_("choose a game"), N_("choose a game")}},
             {"[ ]",
              {N_("go up or down by twenty"), N_("up or down by twenty")}},
             {N_("Enter"), {N_("watch it"), N_("watch it")}},
             {N_("p"), {N_("play against it"), N_("play against it")}},
             {"< >", {N_("turn to another season"), N_("another season")}}},
};
