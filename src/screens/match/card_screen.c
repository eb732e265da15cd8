/* The score card at the end of a match. */
#include <string.h>

#include "base/date.h"
#include "base/translate.h"
#include "scenery/players.h"
#include "scenery/twists.h"
#include "screens/banquet/podium.h"
#include "ui/challenges.h"
#include "widgets/feats.h"
#include "widgets/hud.h"
#include "widgets/keys.h"
#include "widgets/panel.h"
#include "widgets/stamp.h"

#define LEAST_CARD_COLS 36
#define LABEL_COLS 10
#define SEAT_COLS 13
#define ROOMY_ROWS 17
/* In a window narrower than this, the scene goes under the card. */
#define SIDE_BY_SIDE_COLS 70

struct card {
    struct screen screen;
    struct saved_game game;
    struct match match;
    bool watching;
    bool prepared;
    bool may_be_sent;          /* it is the player's own finished game */
    struct sentence addressee; /* the name of whoever it was played for */
    struct daily_standing standing;
};

static struct sentence
code_of(const struct record *record)
{
    return match_code_format((struct layout_name){record->rules, record->seed});
}

/* Whether the card offers a match code. Rules 1 has only a plain number. */
static bool
has_code(const struct record *record)
{
    return modes[record->mode].has_code && record->rules->version > 1 &&
           record->seed <= LARGEST_SEED;
}

/* Returns the day whose daily the game has the scenes of, or else 0. */
static int
day_of_scenes(const struct record *record)
{
    int day;

    return mode_find_daily(record->seed, &(enum mode){0}, &day) ? day : 0;
}

static struct sentence
title_of(const struct record *record)
{
    struct sentence title =
        mode_is_daily(record->mode)
            ? sentence("%s %s", _(modes[record->mode].name),
                       date_format_day(record_day(record)).text)
        : record->is_practice && day_of_scenes(record) > 0
            ? sentence(_("%s, unranked"),
                       date_format_day(day_of_scenes(record)).text)
        : record->seed > LARGEST_SEED
            ? sentence("%s", _("Practice"))
            : sentence(_("Match %s"), code_of(record).text);

    return record->untimed ? sentence(_("%s, untimed"), title.text) : title;
}

static void
open_card(struct screen *screen, const struct route *route)
{
    struct card *card = (struct card *)screen;

    const struct record *record = &card->game.record;
    const struct home *home = &screen->ui->storage.home;

    card->game = *route->game;
    card->watching = route->watching;
    record_replay(record, &card->match);
    card->may_be_sent = match_is_over(&card->match) && !record->is_practice &&
                        record->uid == home->uid &&
                        strcmp(record->guest, home->guest) == 0;
    if (record->is_addressed && !card->watching)
        card->addressee = contact_label(&record->addressee);
}

static void
prepare(struct screen *screen)
{
    struct card *card = (struct card *)screen;
    const struct record *record = &card->game.record;

    if (card->prepared || card->watching)
        return;
    card->prepared = true;
    if (mode_is_daily(record->mode))
        card->standing = ui_finish_daily(screen->ui, &card->game);
    if (!has_code(record))
        return;
    exit_message_share_match(&screen->ui->exit_message, code_of(record).text,
                             record_own_tally(record, &card->match)->score);
    challenges_share_throws(screen->ui, record);
}

/* The layout changes only if the last one was drawn at random. */
static void
play_again(struct ui *ui, const struct record *last)
{
    bool same_layout = (last->seed == ui->seeds.asked.seed &&
                        last->rules == ui->seeds.asked.rules) ||
                       last->seed > LARGEST_SEED ||
                       record_find_seat(last, OCCUPANT_GHOST) != NO_SEAT;
    struct saved_game next = {
        .record = ui_new_record(
            ui, (struct layout_name){same_layout ? last->rules : NULL,
                                     last->seed})};

    next.record.is_practice = last->is_practice;
    next.record.seats = last->seats;
    for (int seat = 0; seat < last->seats; seat++) {
        next.record.seat[seat] = last->seat[seat];
        if (last->seat[seat].occupant != OCCUPANT_GHOST)
            next.record.seat[seat].attempts = 0;
    }
    ui_go(ui, (struct route){SCREEN_MATCH, .game = &next});
}

static void
handle(struct screen *screen, const struct event *event)
{
    const struct card *card = (struct card *)screen;
    struct ui *ui = screen->ui;
    int button = canvas_button_pressed(&ui->canvas, event);
    enum action action = button >= 0 ? (enum action)button : key_action(event);

    if (action == ACTION_ENTER && card->watching)
        ui_go(ui, (struct route){SCREEN_REPLAY, .game = &card->game});
    else if (action == ACTION_ENTER && modes[card->game.record.mode].is_live)
        ui_go(ui, (struct route){SCREEN_STAND_INS, .opponent = record_opponent(
                                                       &card->game.record)});
    else if (action == ACTION_ENTER)
        play_again(ui, &card->game.record);
    else if (action == ACTION_SWITCH)
        ui_go(ui, (struct route){SCREEN_SCORES, .game = &card->game,
                                 .watching = card->watching,
                                 .day = card->game.record.is_practice
                                            ? day_of_scenes(&card->game.record)
                                            : 0});
    else if (card->may_be_sent && event_is_press(event) &&
             event->key == CHALLENGE_KEY)
        challenges_offer(
            ui, &card->game,
            (struct route){SCREEN_CARD, .watching = card->watching});
    else if (action == ACTION_BACK)
        ui_go(ui, (struct route){.screen = SCREEN_TITLE});
}

static void
draw_round(struct canvas *canvas, int col, int row, const struct tally *tally,
           int round)
{
    int points = 0;

    for (int i = 0; i < ARROWS_PER_ROUND; i++) {
        const struct outcome *outcome =
            tally_arrow(tally, round * ARROWS_PER_ROUND + i);
        bool hit = outcome != NULL && feat_is_hit(outcome->feat);

        canvas_text(canvas, col + 2 + 2 * i, row, hit ? INK_GOLD : INK_LABEL,
                    feat_symbol(outcome, canvas->display.unicode));
        points += outcome != NULL ? outcome->points : 0;
    }
    panel_text_right(canvas, col + SEAT_COLS, row, INK_TEXT,
                     decimal_format(points, 0).text);
}

static void
draw_seat(struct canvas *canvas, const struct card *card, int seat, int col,
          int row, int gap)
{
    const struct tally *tally = &card->match.tally[seat];

    canvas_text_until(
        canvas, col + 2, row++, col + SEAT_COLS,
        player_person(card->game.record.seat[seat].occupant)->robe,
        player_name(&card->game.record, seat).text);
    for (int round = 0; round < ROUNDS; round++)
        draw_round(canvas, col, row++, tally, round);
    canvas_text(canvas, col + 2, row + gap, INK_LABEL,
                sentence("%d/%d", tally->hits, ARROWS).text);
    panel_text_right(canvas, col + SEAT_COLS, row + gap, INK_VALUE,
                     decimal_format(tally->score, 0).text);
}

/* Names a perfect or an empty pot. For any other, the result is empty. */
static struct sentence
perfect_or_empty_pot(int hits, bool unicode)
{
    const char *words =
        hits == ARROWS ? _("A perfect pot!") : _("An empty pot");

    if (hits > 0 && hits < ARROWS)
        return (struct sentence){""};
    if (!unicode)
        return sentence("%s", words);
    return sentence("%s %s", hits == ARROWS ? _("全壶") : _("败壶"), words);
}

static struct sentence
result(const struct card *card, bool unicode)
{
    const struct match *match = &card->match;
    const struct tally *leader = &match->tally[match_leader(match)];
    struct sentence pot = perfect_or_empty_pot(leader->hits, unicode);
    int winner = match_winner(match);

    if (!match_is_over(match))
        return sentence("%s", _("Unfinished"));
    if (match->seats == 1)
        return pot.text[0] ? pot : sentence(_("Score %d"), leader->score);
    return sentence("%s%s%s", pot.text, pot.text[0] ? "  " : "",
                    winner == NO_SEAT
                        ? _("A tie")
                        : player_victory(&card->game.record, winner).text);
}

/* Says how the match was won. The result is empty if nobody won. */
static struct sentence
winning_margin(const struct match *match)
{
    int winner = match_winner(match), best_other = 0;

    if (match->seats == 1 || winner == NO_SEAT || !match_is_over(match))
        return (struct sentence){""};
    for (int seat = 0; seat < match->seats; seat++)
        if (seat != winner)
            best_other = GREATER(best_other, match->tally[seat].score);

    int lead = match->tally[winner].score - best_other;

    if (lead <= 0)
        return sentence("%s", _("A perfect pot beats any score"));
    return sentence(translate_count("By %d point", "By %d points", lead), lead);
}

static struct sentence
footnote(const struct card *card, bool unicode)
{
    if (!mode_is_daily(card->game.record.mode) || card->watching)
        return sentence("%s", unicode ? _("● mouth  ◎ fine  ○ luck  × miss")
                                      : _("O mouth  @ fine  o luck  x miss"));
    if (card->standing.streak == 0)
        return sentence("%s", _("Only the first attempt counts"));
    return sentence(translate_count("%d day in a row. Quit to share it",
                                    "%d days in a row. Quit to share it",
                                    card->standing.streak),
                    card->standing.streak);
}

/* Returns the line under the card: whom it was sent to, or a daily's standing.
 */
static struct sentence
postscript(const struct card *card)
{
    const struct daily_standing *standing = &card->standing;
    int minutes =
        (int)(SECONDS_PER_DAY -
              card->screen.ui->clock.unix_time % SECONDS_PER_DAY + 59) /
        60;

    if (card->addressee.text[0] != '\0' && card->screen.ui->exchange.was_sent)
        return sentence(_("Sent to %s"), card->addressee.text);
    if (standing->streak == 0)
        return (struct sentence){""};
    return sentence(_("Place %s · Best %d · Next in %d h %02d"),
                    standing->placing.place > 0
                        ? decimal_format(standing->placing.place, 0).text
                        : sentence("%d+", PLACES_COUNTED).text,
                    standing->best, minutes / 60, minutes % 60);
}

static void
draw_buttons(struct canvas *canvas, const struct card *card, int col, int row)
{
    const char *again = card->watching ? _("Watch again")
                        : mode_is_daily(card->game.record.mode)
                            ? _("Practise")
                            : _("Play again");

    col = panel_button(canvas, col, row, 13, again, ACTION_ENTER, true);
    col = panel_button(canvas, col + 1, row, 10, _("Scores"), ACTION_SWITCH,
                       false);
    panel_button(canvas, col + 1, row, 10, _("Menu"), ACTION_BACK, false);
}

static struct phrase
prompt(const struct card *card)
{
    if (card->may_be_sent && card->watching)
        return (struct phrase){N_("{Enter} watch again   {c} challenge someone "
                                  "  {Tab} scores   {m} menu   {q} quit"),
                               N_("{Enter} again  {c} challenge  {m} menu")};
    if (card->watching)
        return (struct phrase){
            N_("{Enter} watch again   {Tab} scores   {m} menu   {q} quit"),
            N_("{Enter} watch again  {Tab} scores  {m} menu")};
    if (mode_is_daily(card->game.record.mode))
        return (struct phrase){N_("{Enter} practise   {c} challenge someone   "
                                  "{Tab} scores   {m} menu   {q} quit"),
                               N_("{Enter} practise  {c} challenge  {q} quit")};
    if (card->may_be_sent)
        return (struct phrase){N_("{Enter} play again   {c} challenge someone  "
                                  " {Tab} scores   {m} menu   {q} quit"),
                               N_("{Enter} again  {c} challenge  {m} menu")};
    return (struct phrase){
        N_("{Enter} play again   {Tab} scores   {m} menu   {q} quit"),
        N_("{Enter} play again  {Tab} scores  {m} menu")};
}

static void
draw_card(const struct card *card, struct canvas *canvas)
{
    const struct match *match = &card->match;
    struct tableau tableau =
        podium_tableau(menu_view, &card->game.record, match);
    int hits = match->tally[match_leader(match)].hits;
    struct sentence why = winning_margin(match);
    bool beside = canvas->grid.cols >= SIDE_BY_SIDE_COLS;
    bool unicode = canvas->display.unicode;
    int gap = canvas->grid.rows >= (beside ? ROOMY_ROWS : 2 * ROOMY_ROWS - 4);
    int table_cols = LABEL_COLS + match->seats * SEAT_COLS;
    int stamp_cols = canvas_is_painted(canvas) &&
                             table_cols + STAMP_COLS + 1 + PANEL_FRAME_COLS <=
                                 canvas->grid.cols
                         ? STAMP_COLS + 1
                         : 0;

    if (hits == 0)
        tableau.stance = STANCE_DOWNCAST;
    else if (hits < ARROWS && match->seats == 1)
        tableau.stance = STANCE_GLAD;
    table_cols += stamp_cols;
    backdrop_draw(&card->screen.ui->backdrop, canvas, &tableau, NULL);

    struct box box =
        panel_open(canvas, GREATER(table_cols, LEAST_CARD_COLS), 8 + 5 * gap,
                   beside ? canvas->viewport.floor_row / 2 : 5 + 4 * gap,
                   title_of(&card->game.record).text);
    int col = box.col + GREATER(box.cols - table_cols, 0) / 2,
        row = box.row + 1 + 2 * gap;

    canvas_centred(canvas, box.row + gap, INK_GOLD, result(card, unicode).text);
    for (int round = 0; round < ROUNDS; round++)
        canvas_text(canvas, col, row + 1 + round, INK_LABEL,
                    round_label(match, round));
    canvas_text(canvas, col, row + 1 + ROUNDS + gap, INK_LABEL, _("Total"));
    for (int seat = 0; seat < match->seats; seat++)
        draw_seat(canvas, card, seat, col + LABEL_COLS + seat * SEAT_COLS, row,
                  gap);
    if (stamp_cols > 0 && match_is_over(match))
        stamp_result(canvas, col + table_cols - STAMP_COLS + 1, row + 1 + gap,
                     hits == ARROWS);
    canvas_centred(canvas, box.row + box.rows - 2 - gap, INK_LABEL,
                   gap == 0 && why.text[0] != '\0'
                       ? why.text
                       : footnote(card, unicode).text);
    if (gap > 0)
        canvas_centred(canvas, box.row + 2, INK_TEXT, why.text);
    draw_buttons(canvas, card, box.col + (box.cols - LEAST_CARD_COLS) / 2,
                 box.row + box.rows - 1);
    hud_verdict(canvas, INK_TEXT, postscript(card).text);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct card *card = (const struct card *)screen;

    if (modes[card->game.record.mode].card == CARD_PODIUM)
        podium_draw(&card->game.record, &card->match, NULL, canvas,
                    &card->screen.ui->backdrop);
    else
        draw_card(card, canvas);
    prompt_draw_on_row(canvas, canvas->grid.rows - 1, prompt(card));
    return 0;
}

static void
explain(const struct screen *screen, struct help *help)
{
    if (((const struct card *)screen)->may_be_sent)
        help_add(help, &challenge_key_help, 1);
}

const struct screen_type card_screen = {
    .size = sizeof(struct card),
    .open = open_card,
    .handle = handle,
    .prepare = prepare,
    .draw = draw,
    .explain = explain,
    .keys = {{N_("Enter"),
              {N_("do what the first button says"), N_("the first button")}},
             {N_("Tab"), {N_("go to the scores"), N_("go to the scores")}}},
};
