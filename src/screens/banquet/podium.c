#include "screens/banquet/podium.h"

#include "base/translate.h"
#include "scenery/players.h"
#include "widgets/hud.h"
#include "widgets/ladder.h"
#include "widgets/panel.h"

#define POT_X 1400
#define STEP_COLS 12
#define STEPS 3
#define PANEL_COLS (STEPS * STEP_COLS)
/* The rows of the highest step, with the figure and the name on it. */
#define PODIUM_ROWS 7

static void
put_centred(struct canvas *canvas, int col, int row, enum ink ink,
            const char *text)
{
    int spare = STEP_COLS - canvas_text_width(canvas, text);

    canvas_text_until(canvas, col + GREATER(spare / 2, 0), row, col + STEP_COLS,
                      ink, text);
}

static void
draw_step(struct canvas *canvas, const struct record *record, int seat,
          int place, int col, int floor_row)
{
    static const enum ink metals[STEPS] = {INK_BRONZE, INK_STONE, INK_WOOD};
    int top = floor_row - (STEPS + 1 - place);

    for (int row = top + 1; row <= floor_row; row++) {
        canvas_clear(canvas, col + 1, row, STEP_COLS - 2, 1, metals[place - 1]);
        if (!canvas_is_painted(canvas))
            put_centred(canvas, col, row, INK_BRONZE,
                        row == top + 1 ? "|''''''''|" : "|        |");
    }
    put_centred(canvas, col, floor_row, INK_VALUE,
                decimal_format(place, 0).text);
    put_centred(canvas, col, top - 2, player_feather(seat),
                player_name(record, seat).text);
    put_centred(canvas, col, top - 1, INK_SKIN, place == 1 ? "\\o/" : " o ");
    put_centred(canvas, col, top, player_feather(seat), "/_\\");
}

static void
draw_row(struct canvas *canvas, const struct record *record,
         const struct match *match, int seat, int wins, struct box line)
{
    const struct tally *tally = &match->tally[seat];

    canvas_text(canvas, line.col, line.row, INK_LABEL,
                record->doubts != 0
                    ? "?"
                    : decimal_format(match_place(match, seat), 0).text);
    canvas_text_until(canvas, line.col + 2, line.row, line.col + 15,
                      player_feather(seat), ladder_name(record, seat).text);
    panel_text_right(
        canvas, line.col + 21, line.row,
        tally->hits == ARROWS ? INK_GOLD : INK_LABEL,
        sentence("%d/%d", tally->hits, record_known_arrows(record, match, seat))
            .text);
    panel_text_right(canvas, line.col + 26, line.row, INK_VALUE,
                     decimal_format(tally->score, 0).text);
    if (wins > 0)
        panel_text_right(
            canvas, line.col + line.cols, line.row, INK_GOLD,
            sentence(translate_count("%d win", "%d wins", wins), wins).text);
}

static struct sentence
who_drinks(const struct record *record, const struct match *match,
           const int order[MOST_SEATS], bool unicode)
{
    int last = order[match->seats - 1];
    struct sentence cup =
        unicode ? sentence("%s \\_/", _("罚酒")) : sentence("\\_/");

    if (match_place(match, last) == 1)
        return sentence("%s", _("A tie: everyone drinks"));
    if (match_place(match, last) == match_place(match, order[match->seats - 2]))
        return sentence("%s %s", cup.text, _("The last share the cup of wine"));
    return sentence(
        "%s %s", cup.text,
        sentence(_("%s drinks the cup of wine"), player_name(record, last).text)
            .text);
}

/* Names the record's first doubt, since causes are listed before effects. */
static const char *
cause_of_doubt(const struct record *record)
{
    static const char *const causes[DOUBTS] = {
        [DOUBT_EARLY] = N_("Saved before the match had ended"),
        [DOUBT_UNWRITTEN] = N_("Writing to the shared folder failed"),
        [DOUBT_CLOCK] = N_("A player's clock was far ahead"),
        [DOUBT_DISPUTED] = N_("The screens differ on what was thrown"),
        [DOUBT_UNCONFIRMED] = N_("The end could not be confirmed")};
    int doubt = 0;

    while (doubt < DOUBTS - 1 && !(record->doubts & DOUBT_BIT(doubt)))
        doubt++;
    return _(causes[doubt]);
}

static struct sentence
title(const struct record *record, const struct match *match)
{
    if (record->doubts != 0)
        return sentence("%s", _("Result in doubt"));
    if (match_winner(match) == NO_SEAT)
        return sentence("%s", _("A tie"));
    return player_victory(record, match_winner(match));
}

struct stage
podium_stage(struct view view, const struct record *record,
             const struct match *match)
{
    struct stage stage = stage_plain(view, POT_X);
    int leader = match_leader(match);

    stage.thrower = record->seat[leader].occupant;
    stage.stance = STANCE_CHEERING;
    for (int i = 0; i < match->tally[leader].hits; i++)
        stage_add_arrow(&stage, &(struct flight){.fate = FATE_POT},
                        &stage.field, leader);
    return stage;
}

void
podium_draw(const struct record *record, const struct match *match,
            const int *wins, struct canvas *canvas, struct backdrop *backdrop)
{
    static const int columns[STEPS] = {1, 0, 2};
    bool is_final = record->doubts == 0;
    struct stage stage = is_final ? podium_stage(banquet_view, record, match)
                                  : stage_plain(banquet_view, POT_X);
    int podium_rows =
        is_final && canvas->grid.rows - 4 >= match->seats + PODIUM_ROWS
            ? PODIUM_ROWS
            : 0;
    int order[MOST_SEATS] = {0};

    ladder_order(match, order);
    backdrop_draw(backdrop, canvas, &stage, NULL);

    struct box box =
        panel_open(canvas, PANEL_COLS, podium_rows + match->seats,
                   (canvas->grid.rows - 3) / 2, title(record, match).text);

    for (int i = 0; i < match->seats; i++) {
        if (i < STEPS && podium_rows > 0)
            draw_step(canvas, record, order[i], match_place(match, order[i]),
                      box.col + columns[i] * STEP_COLS,
                      box.row + podium_rows - 2);
        draw_row(canvas, record, match, order[i],
                 wins != NULL ? wins[order[i]] : 0,
                 (struct box){box.col, box.row + podium_rows + i, box.cols, 1});
    }
    hud_verdict(
        canvas, INK_TEXT,
        is_final
            ? who_drinks(record, match, order, canvas->display.unicode).text
            : cause_of_doubt(record));
}
