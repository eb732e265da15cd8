#include "screens/journey/stage_card.h"

#include "base/decimal.h"
#include "base/translate.h"
#include "hud/stage_hud.h"
#include "painting/people/portrait.h"
#include "rules/place_names.h"
#include "scenery/players.h"
#include "widgets/fine_mark.h"
#include "widgets/medals.h"
#include "widgets/panel.h"
#include "widgets/prompt.h"
#include "widgets/stamp.h"
#include "widgets/wrap.h"

#define STATION_COLS 3
#define LABEL_COLS 8
#define ROOMY_COLS (LABEL_COLS + STATIONS_A_STAGE * STATION_COLS)
#define LEAST_CARD_COLS (LEAST_COLS - PANEL_FRAME_COLS)
#define BUTTON_PADDING 3 /* its two margins, and the space after it */
#define QUOTE_ROWS 2
#define PORTRAIT_ROOM (PORTRAIT_COLS + 2)

static int
stage_of(const struct stage_card *card)
{
    return (int)card->game.record.seed;
}

/* Returns the rival who has a last word on this run, or NO_CHARACTER. */
static int
speaker_of(const struct stage_card *card)
{
    int rival = record_character(&card->game.record, 1);

    return character_is_rival(rival) && match_is_over(&card->match)
               ? rival
               : NO_CHARACTER;
}

static bool
rival_has_won(const struct stage_card *card)
{
    return match_winner(&card->match) == 1;
}

static bool
ends_province(const struct stage_card *card)
{
    return !card->watching && journey_has_rival(stage_of(card));
}

static void
draw_scene(const struct stage_card *card, struct canvas *canvas,
           struct backdrop *backdrop)
{
    const struct match *match = &card->match;
    int place = LESSER(match->tally[0].arrows, STATIONS_A_STAGE - 1);
    struct tableau tableau =
        tableau_plain(view_of_round(&match->layout, place), 0);

    tableau_set_field(&tableau, &match->layout.fields[place]);
    tableau.field.wind = 0; /* so that nothing drifts, and the game sleeps */
    tableau.costume = player_costume(&card->game.record, 0);
    tableau.attire = attire_of_record(&card->game.record, 0);
    if (match_is_over(match) && match_winner(match) == 0)
        tableau.stance = STANCE_CHEERING;
    backdrop_draw(backdrop, canvas, &tableau, NULL);
}

static struct sentence
next_medal(int stage, int count)
{
    enum medal next = journey_medal(stage, count) + 1;

    if (next == MEDALS)
        return sentence("%s", _("You have outdone the master"));

    int fewer = count - journey_count_for(stage, next);

    return sentence(translate_count("%d arrow fewer for %s",
                                    "%d arrows fewer for %s", fewer),
                    fewer, medal_name(next));
}

static bool
earns_fletching(const struct stage_card *card)
{
    return ends_province(card) && card->standing == STANDING_FIRST_PASS;
}

static struct sentence
standing(const struct stage_card *card)
{
    if (earns_fletching(card))
        return sentence(
            _("New fletching: %s"),
            attire_name(PIECE_FLETCHING, stage_of(card) / STAGES_A_PROVINCE));
    if (card->standing == STANDING_FIRST_PASS)
        return sentence("%s", _("Your first pass"));
    if (card->standing == STANDING_NEW_BEST)
        return sentence(_("New best! First pass %d"), card->first);
    return sentence(_("First pass %d · Best %d"), card->first, card->best);
}

static struct sentence
race_result(const struct stage_card *card)
{
    const struct match *match = &card->match;
    int winner = match_winner(match);

    return sentence("%d:%d  %s", match->tally[0].score, match->tally[1].score,
                    winner == NO_SEAT
                        ? _("A tie")
                        : player_victory(&card->game.record, winner).text);
}

/* Takes STAMP_ROWS rows. The medal is not named until its seal has landed. */
static void
draw_summary(const struct stage_card *card, nanos age, struct canvas *canvas,
             struct box box)
{
    int count = card->match.tally[0].score, col = box.col + STAMP_COLS + 1;
    enum medal medal = journey_medal(stage_of(card), count);
    int end = canvas_text(canvas, col, box.row, INK_VALUE,
                          sentence("%s %d", _("Count"), count).text);
    int row = box.row + 1;

    if (!match_is_over(&card->match)) {
        canvas_text(canvas, col, row, INK_LABEL, _("Unfinished"));
        return;
    }
    if (stamp_next_change(canvas, age) == NEVER) {
        end = canvas_text(canvas, end + 2, box.row, medal_ink(medal),
                          medal_name(medal));
        canvas_embolden(canvas, col, box.row, end - col, false);
        if (card->game.record.untimed)
            canvas_text(canvas, end + 2, box.row, INK_LABEL, _("untimed"));
        if (!card->watching) {
            canvas_text(canvas, col, row++, INK_TEXT,
                        next_medal(stage_of(card), count).text);
            canvas_text(canvas, col, row++,
                        card->standing == STANDING_NEW_BEST ||
                                earns_fletching(card)
                            ? INK_GOOD
                            : INK_LABEL,
                        standing(card).text);
        }
        if (card->match.seats > 1)
            canvas_text_until(canvas, col, row, box.col + box.cols, INK_GOLD,
                              race_result(card).text);
    }
    medal_press(canvas, box.col, box.row, medal, age);
}

static int
count_at(const struct tally *tally, int station)
{
    int count = 0;

    for (int i = 0; i < tally->attempts; i++)
        if (tally->outcomes[i].arrow == station)
            count += tally->outcomes[i].points;
    return count;
}

static void
draw_stations(struct canvas *canvas, int col, int row,
              const struct tally *tally)
{
    for (int i = 0; i < STATIONS_A_STAGE; i++, col += STATION_COLS) {
        const struct outcome *last = tally_arrow(tally, i);
        bool is_hit = last != NULL && feat_is_hit(last->feat);
        bool is_fine = is_hit && last->attempt.call == CALL_FINE;

        if (last == NULL)
            panel_text_right(canvas, col + STATION_COLS, row, INK_QUIET, "-");
        else
            panel_text_right(canvas, col + STATION_COLS, row,
                             is_fine  ? INK_GOLD
                             : is_hit ? INK_TEXT
                                      : INK_BAD,
                             sentence("%s%d",
                                      is_fine ? fine_mark_text(canvas) : "",
                                      count_at(tally, i))
                                 .text);
    }
}

/* A name would not fit beside a row of the table. */
static const char *
seat_label(const struct stage_card *card, int seat)
{
    int character = record_character(&card->game.record, seat);

    if (seat == 0)
        return card->watching ? _("Player") : _("You");
    return character == NO_CHARACTER ? _("Ghost")
           : character == THE_MASTER ? _("Master")
                                     : _("Rival");
}

/* Takes a row for each seat, and two more. */
static void
draw_table(const struct stage_card *card, struct canvas *canvas, int col,
           int row)
{
    canvas_text(canvas, col, row, INK_LABEL, _("Station"));
    for (int i = 1; i <= STATIONS_A_STAGE; i++)
        panel_text_right(canvas, col + LABEL_COLS + i * STATION_COLS, row,
                         INK_LABEL, decimal_format(i, 0).text);
    for (int seat = 0; seat < card->match.seats; seat++) {
        canvas_text(canvas, col, ++row, INK_TEXT, seat_label(card, seat));
        draw_stations(canvas, col + LABEL_COLS, row, &card->match.tally[seat]);
    }
    panel_text_right(canvas, col + ROOMY_COLS, row + 1, INK_LABEL,
                     sentence(_("%s a fine hit"), fine_mark_text(canvas)).text);
}

static void
draw_last_word(const struct stage_card *card, struct canvas *canvas,
               struct box box, int row)
{
    const char *line = rival_line(speaker_of(card),
                                  rival_has_won(card) ? LINE_WON : LINE_LOST);
    struct paragraph words = wrap_paragraph(
        canvas, sentence(_("\"%s\""), line).text, box.cols, QUOTE_ROWS);

    wrap_draw(canvas, box.col, row, INK_VALUE, &words);
}

static void
draw_portrait(const struct stage_card *card, struct canvas *canvas, int col,
              int row)
{
    struct box box = {col, row, PORTRAIT_COLS, PORTRAIT_ROWS};

    portrait_paint(canvas, box, player_costume(&card->game.record, 1),
                   rival_has_won(card) ? EXPRESSION_LAUGHING
                                       : EXPRESSION_DISMAYED);
    panel_text_centred(canvas, box, row + PORTRAIT_ROWS, INK_GOLD,
                       player_name(&card->game.record, 1).text);
}

static struct sentence
road_ahead(const struct canvas *canvas, int province, int cols)
{
    if (province == PROVINCES - 1)
        return sentence("%s", _("The last province is done!"));

    const char *next = province_name(province + 1);
    struct sentence full = sentence(_("%s is behind you. Next: %s"),
                                    province_name(province), next);

    return canvas_text_width(canvas, full.text) <= cols
               ? full
               : sentence(_("Province done! Next: %s"), next);
}

struct choice {
    const char *label;
    int key;
};

/* The buttons are centred, and the first is the one that Enter presses. */
static void
draw_buttons(struct canvas *canvas, int row, const struct choice *choices,
             int count)
{
    int cols = -1;

    for (int i = 0; i < count; i++)
        cols += canvas_text_width(canvas, choices[i].label) + BUTTON_PADDING;
    for (int i = 0, col = (canvas->grid.cols - cols) / 2; i < count; i++) {
        int end =
            panel_button(canvas, col, row, 0, choices[i].label, i, i == 0);

        canvas_key(canvas, col, row, end - col, choices[i].key);
        col = end + 1;
    }
}

static void
draw_choices(const struct stage_card *card, struct canvas *canvas, int row)
{
    const struct choice watched[] = {{_("Watch again"), KEY_CODE_ENTER},
                                     {_("Map"), KEY_CODE_ESCAPE}};
    const struct choice played[] = {
        {stage_of(card) == STAGES ? _("Ending") : _("Go on"), KEY_CODE_ENTER},
        {_("Again"), CARD_AGAIN_KEY},
        {_("v Master"), CARD_MASTER_KEY},
        {_("Map"), KEY_CODE_ESCAPE}};

    if (card->watching) {
        draw_buttons(canvas, row, watched, COUNT(watched));
        prompt_draw(canvas, N_("{Enter} watch again   {Esc} map   {q} quit"),
                    N_("{Enter} watch again  {Esc} map  {q} quit"));
    } else {
        draw_buttons(canvas, row, played, COUNT(played));
        prompt_draw(canvas,
                    N_("{Enter} go on   {r} again   {v} race the master   "
                       "{c} challenge   {Esc} map"),
                    N_("{Enter} go on  {r} again  {c} challenge"));
    }
}

void
stage_card_draw(const struct stage_card *card, nanos age, struct canvas *canvas,
                struct backdrop *backdrop)
{
    int stage = stage_of(card);
    int spare_cols = canvas->grid.cols - PANEL_FRAME_COLS - ROOMY_COLS;
    /* A roomy card has blank rows, and a table of the stations. */
    int gap = canvas_is_tall(canvas) && spare_cols >= 0;
    bool speaks = speaker_of(card) != NO_CHARACTER;
    int indent = speaks && gap > 0 && canvas_is_painted(canvas) &&
                         spare_cols >= PORTRAIT_ROOM
                     ? PORTRAIT_ROOM
                     : 0;
    int table_rows = gap > 0 ? card->match.seats + 3 : 1;
    int rows = gap + STAMP_ROWS + gap + table_rows +
               speaks * (QUOTE_ROWS + gap) + ends_province(card) + 1;

    draw_scene(card, canvas, backdrop);

    struct box box =
        panel_open(canvas, indent + (gap > 0 ? ROOMY_COLS : LEAST_CARD_COLS),
                   rows, canvas->grid.rows * 2 / 5, stage_heading(stage).text);
    struct box words = {box.col + indent, box.row + gap, box.cols - indent,
                        STAMP_ROWS};
    int row = words.row + STAMP_ROWS + gap, last_row = box.row + box.rows - 1;

    if (indent > 0)
        draw_portrait(card, canvas, box.col, words.row);
    if (gap > 0)
        draw_table(card, canvas, words.col, row);
    else
        draw_stations(canvas, words.col + STATION_COLS - 1, row,
                      &card->match.tally[0]);
    if (speaks)
        draw_last_word(card, canvas, words, row + table_rows);
    if (ends_province(card))
        panel_text_centred(
            canvas, box, last_row - 1, INK_GOOD,
            road_ahead(canvas, journey_province(stage), box.cols).text);
    draw_summary(card, age, canvas, words);
    draw_choices(card, canvas, last_row);
}
