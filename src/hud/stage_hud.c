#include "hud/stage_hud.h"

#include "base/translate.h"
#include "hud/match_hud.h"
#include "painting/people/portrait.h"
#include "rules/place_names.h"
#include "scenery/players.h"
#include "widgets/clearing.h"
#include "widgets/medals.h"
#include "widgets/panel.h"

/* A portrait leaves these rows free below it, for the pointer over a pot. */
#define POINTER_ROWS 2

struct sentence
stage_heading(int stage)
{
    return sentence("%d. %s", stage, stage_title(stage));
}

/* Returns the count of the opponent, or else the most that the best medal still
 * in reach allows. */
static struct reading
count_to_beat(const struct match_driver *play, bool is_wide,
              struct sentence *label)
{
    const struct match *match = &play->match;
    int stage = (int)play->game.record.seed;
    enum medal medal =
        GREATER(journey_medal(stage, match->tally[0].score), MEDAL_BRONZE);

    if (match->seats > 1) {
        *label = is_wide ? player_name(&play->game.record, 1)
                         : sentence("%s", _("Rival"));
        return (struct reading){label->text,
                                decimal_format(match->tally[1].score, 0)};
    }
    *label = is_wide ? sentence(_("%s up to"), medal_name(medal))
                     : sentence("%s", medal_name(medal));
    return (struct reading){label->text,
                            decimal_format(journey_count_for(stage, medal), 0)};
}

/* A rival's face goes with their remark, if the top right corner has room. */
static void
draw_speaker(const struct match_driver *play, struct canvas *canvas)
{
    const struct turn *turn = &play->driver.turn;
    int top = hud_row_under_readings(canvas);
    struct box frame = {canvas->grid.cols, top, PORTRAIT_LEAST_COLS + 2,
                        PORTRAIT_LEAST_ROWS + POINTER_ROWS};
    enum rival_line line;

    if (!canvas_is_painted(canvas) || !turn_is_idle(turn) || turn->scripted ||
        turn->last[0].coaching.is_judgement ||
        !match_driver_rival_speaks(play, play->arrow, &line) ||
        !clearing_find(canvas, top, &frame) || frame.row > top ||
        3 * frame.col < 2 * canvas->grid.cols)
        return;
    frame.rows -= POINTER_ROWS;
    panel_slip(canvas, frame, INK_BROCADE);
    portrait_paint(
        canvas,
        (struct box){frame.col + 1, frame.row, PORTRAIT_LEAST_COLS, frame.rows},
        player_costume(&play->game.record, 1),
        line == LINE_GREETING ? EXPRESSION_EAGER : EXPRESSION_WINKING);
}

nanos
stage_hud_draw(const struct match_driver *play, struct canvas *canvas)
{
    const struct match *match = &play->match;
    const struct turn *turn = &play->driver.turn;
    struct turn_extras extras = {
        HUD_SCORE_COL, .names = match->seats > 1 ? &play->game.record : NULL};
    nanos stamp = turn_draw(&play->driver, extras, canvas);
    int col =
        hud_score(canvas, _("Count"),
                  decimal_format(match->tally[0].score, 0).text, 2, false);
    struct reading readings[2],
        station = {_("Station"),
                   sentence("%d/%d", play->arrow + 1, STATIONS_A_STAGE)};
    struct sentence label;
    int count = 0;

    match_hud_draw_calls(canvas, col, NULL, turn);
    hud_readings(canvas, 0, &station, 1);
    if (match->layout.rounds[play->arrow].windy)
        readings[count++] = match_hud_wind(&turn->tableau.field);
    readings[count++] =
        count_to_beat(play, canvas->grid.cols >= HUD_WIDE_COLS, &label);
    hud_readings(canvas, HUD_SECOND_LINE, readings, count);
    draw_speaker(play, canvas);
    return stamp;
}
