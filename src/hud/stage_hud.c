#include "hud/stage_hud.h"

#include "base/translate.h"
#include "hud/match_hud.h"
#include "scenery/players.h"
#include "widgets/medals.h"

/* Shows the count of the opponent, or else the most that the best medal still
 * in reach allows. */
static struct reading
count_to_beat(const struct match_driver *play, struct sentence *label)
{
    const struct match *match = &play->match;
    int stage = (int)play->game.record.seed;
    enum medal medal =
        GREATER(journey_medal(stage, match->tally[0].score), MEDAL_BRONZE);

    if (match->seats > 1) {
        *label = player_name(&play->game.record, 1);
        return (struct reading){label->text,
                                decimal_format(match->tally[1].score, 0)};
    }
    return (struct reading){medal_name(medal),
                            decimal_format(journey_count_for(stage, medal), 0)};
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
    readings[count++] = count_to_beat(play, &label);
    hud_readings(canvas, HUD_SECOND_LINE, readings, count);
    return stamp;
}
