/* The score card at the end of a match. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/date.h"
#include "base/text.h"
#include "screens/keeper.h"
#include "screens/keys.h"
#include "screens/screens.h"
#include "screens/words.h"
#include "view/hud.h"
#include "view/panel.h"

#define CARD_COLS 36
#define LABEL_COLS 10
#define PLAYER_COLS 13
#define TIGHT_ROWS 9

struct card {
    struct screen screen;
    struct record record;
    struct match match;
    bool watched;
    int streak; /* for a daily that counts */
};

static void
play_again(const struct card *card)
{
    struct session *session = card->screen.session;
    const struct record *last = &card->record;
    bool same_layout = session->keep_seed || last->mode == MODE_DAILY ||
                       last->rival == RIVAL_GHOST;
    struct record record = contest_record(
        session, last->rival, same_layout ? last->seed : RANDOM_SEED);

    if (last->rival == RIVAL_GHOST)
        record_add_ghost(&record, last, 1);
    contest_start(session, &record);
}

static void
handle(struct screen *screen, const struct event *event)
{
    const struct card *card = (struct card *)screen;
    enum action action = key_action(event);
    int button =
        event->type == EVENT_PRESS
            ? canvas_button_at(&screen->session->canvas, event->col, event->row)
            : -1;

    if (button >= 0)
        action = (enum action)button;
    if (action == ACTION_ENTER && card->watched)
        contest_watch(screen->session, &card->record);
    else if (action == ACTION_ENTER)
        play_again(card);
    else if (action == ACTION_SWITCH)
        scores_open(screen->session);
    else if (action == ACTION_BACK)
        menu_open(screen->session);
}

static void
draw_round(struct canvas *canvas, int col, int row, const struct player *player,
           int venue)
{
    int points = 0;

    for (int i = 0; i < ARROWS_PER_ROUND; i++) {
        const struct outcome *outcome =
            player_arrow(player, venue * ARROWS_PER_ROUND + i);
        bool hit = outcome != NULL && feat_is_hit(outcome->feat);

        canvas_text(canvas, col + 2 + 2 * i, row, hit ? INK_GOLD : INK_LABEL,
                    arrow_symbol(outcome, canvas->display.unicode));
        points += outcome != NULL ? outcome->points : 0;
    }
    panel_text_right(canvas, col + PLAYER_COLS, row, INK_TEXT,
                     decimal_format(points, 0).text);
}

static void
draw_player(struct canvas *canvas, const struct card *card, int turn, int col,
            int row, int gap)
{
    const struct player *player = &card->match.player[turn];
    char hits[32];

    canvas_text(canvas, col + 2, row++, turn ? INK_RIVAL_ROBE : INK_ROBE,
                player_name(card->record.rival, turn, card->watched));
    for (int venue = 0; venue < VENUES; venue++)
        draw_round(canvas, col, row++, player, venue);
    snprintf(hits, sizeof hits, "%d/%d", player->hits, ARROWS);
    canvas_text(canvas, col + 2, row + gap, INK_LABEL, hits);
    panel_text_right(canvas, col + PLAYER_COLS, row + gap, INK_VALUE,
                     decimal_format(player->score, 0).text);
}

static void
write_result(const struct card *card, bool unicode, char *text, size_t size)
{
    const struct match *match = &card->match;
    int winner = match->players > 1 ? match_winner(match) : 0;
    int hits = match->player[GREATER(winner, 0)].hits;
    const struct title *title = hits == ARROWS ? &perfect_title
                                : hits == 0    ? &empty_title
                                               : NULL;

    if (!match_is_over(match)) {
        text_append(text, size, "Unfinished");
        return;
    }
    if (title != NULL)
        text_append(text, size, "%s%s%s%s", unicode ? title->chinese : "",
                    unicode ? " " : "", title->english,
                    match->players > 1 ? "  " : "");
    if (winner < 0) {
        text_append(text, size, "A tie");
    } else if (match->players > 1) {
        const char *name =
            player_name(card->record.rival, winner, card->watched);

        text_append(text, size, "%s %s", name,
                    strcmp(name, "You") == 0 ? "win" : "wins");
    } else if (title == NULL) {
        text_append(text, size, "Score %d", match->player[0].score);
    }
}

static void
write_footnote(const struct card *card, bool unicode, char *text, size_t size)
{
    if (card->record.mode != MODE_DAILY || card->watched)
        text_append(text, size, "%s",
                    unicode ? "● mouth  ◎ ear  ○ luck  × miss"
                            : "O mouth  @ ear  o luck  x miss");
    else if (card->streak == 0)
        text_append(text, size, "Only the first attempt counts");
    else
        text_append(text, size, "%d %s in a row. Quit to share it",
                    card->streak, card->streak == 1 ? "day" : "days");
}

static void
draw_buttons(struct canvas *canvas, const struct card *card, int col, int row)
{
    const struct {
        enum action action;
        const char *text;
    } buttons[] = {
        {ACTION_ENTER, card->watched                     ? " Watch again "
                       : card->record.mode == MODE_DAILY ? "  Practise   "
                                                         : " Play again  "},
        {ACTION_SWITCH, "  Scores  "},
        {ACTION_BACK, "   Menu   "},
    };

    for (int i = 0; i < COUNT(buttons); i++) {
        int end = canvas_text(canvas, col, row, INK_TEXT, buttons[i].text);

        canvas_button(canvas, col, row, end - col, (int)buttons[i].action,
                      i == 0);
        col = end + 1;
    }
}

static nanos
draw(struct screen *screen)
{
    const struct card *card = (struct card *)screen;
    struct canvas *canvas = &screen->session->canvas;
    struct stage stage = {&garden_scenery, {.pot.x = 1340}, LIT_NOTHING, 0};
    int gap = canvas->grid.rows >= TIGHT_ROWS + 8,
        players = card->match.players;
    char title[48], result[80] = "", footnote[80] = "";

    if (card->record.mode == MODE_DAILY)
        snprintf(title, sizeof title, "Daily %s",
                 date_format_day(date_day(card->record.began)).text);
    else if (card->record.seed > LARGEST_SEED)
        snprintf(title, sizeof title, "Practice");
    else
        snprintf(title, sizeof title, "Match %" PRId64, card->record.seed);
    write_result(card, canvas->display.unicode, result, sizeof result);
    write_footnote(card, canvas->display.unicode, footnote, sizeof footnote);

    stage_draw(canvas, &stage, &screen->session->backdrop);

    struct box box = panel_open(canvas, CARD_COLS, 8 + 5 * gap,
                                canvas->viewport.floor_row / 2, title);
    int col = box.col + (MOST_PLAYERS - players) * PLAYER_COLS / 2,
        row = box.row + 1 + 2 * gap;

    canvas_centred(canvas, box.row + gap, INK_GOLD, result);
    for (int venue = 0; venue < VENUES; venue++)
        canvas_text(canvas, col, row + 1 + venue, INK_LABEL,
                    venue_plans[venue].name);
    canvas_text(canvas, col, row + 1 + VENUES + gap, INK_LABEL, "Total");
    for (int turn = 0; turn < players; turn++)
        draw_player(canvas, card, turn, col + LABEL_COLS + turn * PLAYER_COLS,
                    row, gap);
    canvas_centred(canvas, box.row + box.rows - 2 - gap, INK_LABEL, footnote);
    draw_buttons(canvas, card, box.col, box.row + box.rows - 1);
    hud_prompt(canvas, (struct phrase){
                           "{Enter} again   {Tab} scores   {m} menu   {q} quit",
                           "{Enter} again {Tab} scores {m} menu {q} quit"});
    return 0;
}

void
card_open(struct session *session, const struct game *game, bool watched)
{
    static const struct screen_type type = {.handle = handle, .draw = draw};
    struct card *card = session_open(session, &type, sizeof *card);

    if (card == NULL)
        return;
    card->record = game->record;
    card->watched = watched;
    record_replay(&card->record, &card->match);
    if (!watched && card->record.mode == MODE_DAILY)
        card->streak = keeper_finish_daily(session, game);
}
