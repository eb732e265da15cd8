#include "screens/banquet/podium.h"

#include "base/translate.h"
#include "scenery/players.h"
#include "widgets/hud.h"
#include "widgets/ladder.h"
#include "widgets/panel.h"

#define POT_X 1400
#define STEP_COLS 12
#define PANEL_COLS (PODIUM_STEPS * STEP_COLS)
/* The height of a podium in line art, with the winner and their name. */
#define LINE_PODIUM_ROWS 7
/* From this width on, a painted podium stands beside the scores. */
#define SIDE_BY_SIDE_COLS (2 * PANEL_COLS + PANEL_FRAME_COLS + 4)
#define LEAST_FIGURE_ROWS 4
/* A painted step rises by a row for each so many rows of the window. */
#define WINDOW_ROWS_PER_RISE 20

static void
put_centred(struct canvas *canvas, int col, int row, enum ink ink,
            const char *text)
{
    int spare = STEP_COLS - canvas_text_width(canvas, text);

    canvas_text_until(canvas, col + GREATER(spare / 2, 0), row, col + STEP_COLS,
                      ink, text);
}

static void
draw_step_in_lines(struct canvas *canvas, const struct record *record, int seat,
                   int place, int col, int floor_row)
{
    int top = floor_row - (PODIUM_STEPS + 1 - place);

    for (int row = top + 1; row <= floor_row; row++) {
        for (int x = 1; x < STEP_COLS - 1; x++)
            canvas_put(canvas, col + x, row,
                       x == 1 || x == STEP_COLS - 2 ? '|'
                       : row == top + 1             ? '\''
                                                    : ' ',
                       INK_BRONZE);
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

struct tableau
podium_tableau(struct view view, const struct record *record,
               const struct match *match)
{
    struct tableau tableau = tableau_plain(view, POT_X);
    int leader = match_leader(match);

    tableau.thrower = record->seat[leader].occupant;
    tableau.costume = player_costume(record, leader);
    tableau.attire = attire_of_record(record, leader);
    tableau.stance = STANCE_CHEERING;
    for (int i = 0; i < match->tally[leader].hits; i++)
        tableau_add_arrow(&tableau, &(struct flight){.fate = FATE_POT},
                          &tableau.field, leader);
    return tableau;
}

/* Finds the cells for a painted podium and its figures: left of the scores, or
 * else under them. */
static struct box
room_for_podium(const struct canvas *canvas, int floor_row, int seats)
{
    int cols = canvas->grid.cols;
    bool is_beside = cols >= SIDE_BY_SIDE_COLS;
    int width = is_beside ? cols * PANEL_COLS / SIDE_BY_SIDE_COLS /
                                PODIUM_STEPS * PODIUM_STEPS
                          : PANEL_COLS;
    int top = is_beside ? 1 : seats + 3;

    return (struct box){is_beside ? cols / 2 - width - 1 : (cols - width) / 2,
                        top, width, floor_row - top};
}

/* Stands the first three on a painted podium, if there is room for one. */
static void
add_podium(struct tableau *tableau, const struct canvas *canvas,
           const struct match *match, const int order[MOST_SEATS])
{
    struct viewport viewport =
        viewport_fit(canvas->grid.cols, canvas->grid.rows, tableau->framing);
    struct box room = room_for_podium(canvas, viewport.floor_row, match->seats);
    int rise_rows = GREATER(room.rows / WINDOW_ROWS_PER_RISE, 1);
    int figure_rows = room.rows - rise_rows * podium_rises(1);
    double col_width = DOTS_ACROSS / viewport.scale,
           row_height = DOTS_DOWN / viewport.scale_up;
    struct company *company = &tableau->company;

    if (figure_rows < LEAST_FIGURE_ROWS)
        return;
    *company = (struct company){
        COMPANY_ON_PODIUM, LESSER(match->seats, PODIUM_STEPS),
        .podium = {
            viewport_world(&viewport, (struct point){room.col * DOTS_ACROSS, 0})
                .x,
            room.cols * col_width / PODIUM_STEPS, rise_rows * row_height,
            figure_rows * row_height}};
    for (int i = 0; i < company->count; i++)
        company->diners[i] =
            (struct diner){order[i], .place = match_place(match, order[i])};
    if (canvas->grid.cols < SIDE_BY_SIDE_COLS)
        tableau->field.count = tableau->spent_count = 0;
}

/* Each name is written on its step, where it can hide no face. */
static void
label_steps(struct canvas *canvas, const struct record *record,
            const struct company *company)
{
    const struct podium *podium = &company->podium;
    const struct viewport *viewport = &canvas->viewport;

    for (int i = 0; i < company->count; i++) {
        const struct diner *diner = &company->diners[i];
        double middle =
            podium->left + (podium_step_of(i) + 0.5) * podium->step_width;
        int col = viewport_col(viewport, middle + 1) - STEP_COLS / 2;
        int row = viewport_row(
            viewport, podium->rise * (podium_rises(diner->place) - 1) - 1);

        put_centred(canvas, col, row, INK_GOLD,
                    sentence("%d %s", diner->place,
                             player_name(record, diner->seat).text)
                        .text);
    }
}

/* The scores make way for a painted podium. */
static struct box
open_scores(struct canvas *canvas, int rows, bool has_podium,
            const char *heading)
{
    if (!has_podium)
        return panel_open(canvas, PANEL_COLS, rows, (canvas->grid.rows - 3) / 2,
                          heading);
    if (canvas->grid.cols < SIDE_BY_SIDE_COLS)
        return panel_open(canvas, PANEL_COLS, rows, 1 + (rows + 2) / 2,
                          heading);

    struct box box =
        panel_place(canvas, PANEL_COLS, rows, canvas->viewport.floor_row / 3);

    box.col = (canvas->grid.cols * 3 / 2 - PANEL_COLS) / 2 - 1;
    panel_draw(canvas, box, canvas_text_cut(canvas, heading, box.cols).text);
    return box;
}

void
podium_draw(const struct record *record, const struct match *match,
            const int *wins, struct canvas *canvas, struct backdrop *backdrop)
{
    bool is_final = record->doubts == 0, is_painted = canvas_is_painted(canvas);
    struct tableau tableau = is_final
                                 ? podium_tableau(banquet_view, record, match)
                                 : tableau_plain(banquet_view, POT_X);
    int podium_rows =
        is_final && !is_painted &&
                canvas->grid.rows - 4 >= match->seats + LINE_PODIUM_ROWS
            ? LINE_PODIUM_ROWS
            : 0;
    int order[MOST_SEATS] = {0};

    ladder_order(match, order);
    if (is_final && is_painted)
        add_podium(&tableau, canvas, match, order);
    backdrop_draw(backdrop, canvas, &tableau, NULL);
    label_steps(canvas, record, &tableau.company);

    struct box box =
        open_scores(canvas, podium_rows + match->seats,
                    tableau.company.count > 0, title(record, match).text);

    for (int i = 0; i < match->seats; i++) {
        if (i < PODIUM_STEPS && podium_rows > 0)
            draw_step_in_lines(canvas, record, order[i],
                               match_place(match, order[i]),
                               box.col + podium_step_of(i) * STEP_COLS,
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
