#include "hud/match_hud.h"

#include <stdlib.h>

#include "base/translate.h"
#include "rules/seats.h"
#include "scenery/fine_ways.h"
#include "scenery/players.h"
#include "scenery/twists.h"
#include "widgets/ladder.h"

#define SHORTEST_RUN 2

/* The chosen call has a mark as well as a colour. */
int
match_hud_draw_calls(struct canvas *canvas, int col, const int *offers,
                     const struct turn *turn)
{
    const struct field *field = &turn->tableau.field;
    const char *names[CALLS] = {N_("Mouth"),
                                fine_way_words[field->fine_way].call};
    int calls = field_has_fine_way(field) ? CALLS : 1;

    for (int call = 0; call < calls; call++) {
        bool chosen = call == (int)turn->attempt.call;
        int end = canvas_text(canvas, col + 1, 0, INK_TEXT, _(names[call]));

        if (offers != NULL)
            end = GREATER(canvas_text(canvas, end + 1, 0, INK_TEXT,
                                      decimal_format(offers[call], 0).text),
                          end + 3);
        end++;
        if (chosen)
            canvas_put(canvas, col, 0, canvas->display.unicode ? U'▸' : '>',
                       INK_TEXT);
        canvas_button(canvas, col, 0, end - col, call, chosen);
        col = end;
    }
    if (calls > 1 && !turn->scripted && canvas->grid.cols >= HUD_WIDE_COLS) {
        int end = canvas_text(canvas, col + 1, 0, INK_LABEL, _("Tab"));

        canvas_key(canvas, col + 1, 0, end - col - 1, KEY_CODE_TAB);
        col = end;
    }
    return col;
}

/* The HUD leads with the score of the person in turn, or else the owner's. */
static int
seat_in_focus(const struct match_driver *play)
{
    return seat_is_person(&play->game.record, play->driver.turn.seat)
               ? play->driver.turn.seat
               : record_find_seat(&play->game.record, OCCUPANT_OWNER);
}

struct reading
match_hud_wind(const struct field *field)
{
    int wind = field_wind_at(field, field->step) / WIND_STEP;

    return (struct reading){_("Wind"),
                            sentence("%s%d%s", wind < 0 ? "<" : "", abs(wind),
                                     wind > 0 ? ">" : "")};
}

void
match_hud_draw_arrow(struct canvas *canvas, const struct match *match,
                     int arrow)
{
    const struct reading readings[] = {
        {round_label(match, arrow / ARROWS_PER_ROUND), {""}},
        {_("Arrow"), sentence("%d/%d", arrow + 1, ARROWS)},
    };
    bool wide = canvas->grid.cols >= HUD_WIDE_COLS;

    hud_readings(canvas, 0, readings + !wide, COUNT(readings) - !wide);
}

void
match_hud_draw_standings(struct canvas *canvas, const struct match_driver *play)
{
    const struct record *record = &play->game.record;
    const struct match *match = &play->match;
    struct reading readings[MOST_SEATS + 2];
    struct sentence names[MOST_SEATS];
    int run = tally_run(&match->tally[seat_in_focus(play)]), count = 0;

    if (match->layout.rounds[play->arrow / match->round_arrows].windy)
        readings[count++] = match_hud_wind(&play->driver.turn.tableau.field);
    if (run >= SHORTEST_RUN &&
        (match->seats == 1 || canvas->grid.cols >= HUD_WIDE_COLS))
        readings[count++] = (struct reading){_("Run"), sentence("%d", run)};
    if (modes[record->mode].is_live)
        ladder_draw(canvas, record, match, play->driver.turn.seat,
                    canvas->grid.cols < HUD_WIDE_COLS,
                    (struct sentence[MOST_SEATS]){{""}});
    for (int seat = 0; seat < match->seats && !modes[record->mode].is_live;
         seat++) {
        if (match->seats == 1 && record->seat[seat].name[0] == '\0')
            continue;
        names[seat] = sentence("%s%s",
                               seat != play->driver.turn.seat ? ""
                               : canvas->display.unicode      ? "▸"
                                                              : ">",
                               player_name(record, seat).text);
        readings[count++] = (struct reading){
            names[seat].text, sentence("%d", match->tally[seat].score)};
    }
    hud_readings(canvas, HUD_SECOND_LINE, readings, count);
}

nanos
match_hud_draw(const struct match_driver *play, struct canvas *canvas)
{
    const struct match *match = &play->match;
    const struct turn *turn = &play->driver.turn;
    int focus = seat_in_focus(play);
    bool focus_scored = turn->celebration.seat == focus;
    struct turn_extras extras = {
        focus_scored ? HUD_SCORE_COL : canvas->grid.cols - 6,
        .names = match->seats > 1 ? &play->game.record : NULL};
    nanos stamp = turn_draw(&play->driver, extras, canvas);
    int col = hud_score(
        canvas, _("Score"), decimal_format(match->tally[focus].score, 0).text,
        3, focus_scored && celebration_lights_score(&turn->celebration));

    match_hud_draw_calls(canvas, col, play->offers, turn);
    match_hud_draw_arrow(canvas, match, play->arrow);
    match_hud_draw_standings(canvas, play);
    return stamp;
}
