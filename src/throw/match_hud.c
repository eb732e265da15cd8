#include "throw/match_hud.h"

#include <stdlib.h>

#include "base/translate.h"
#include "game/seats.h"
#include "scenery/venues.h"
#include "view/hud.h"
#include "view/players.h"

struct match_hud
match_hud_for(const struct match *match)
{
    struct match_hud hud = {.seat = match_turn(match),
                            .arrow = match_arrow(match)};

    for (int call = 0; call < CALLS; call++)
        hud.offers[call] = match_offer(match, (enum call)call);
    return hud;
}

static void
draw_calls(struct canvas *canvas, const struct match_hud *hud, enum call called)
{
    static const char *const names[CALLS] = {N_("Mouth"), N_("Ear")};
    bool wide = canvas->grid.cols >= HUD_WIDE_COLS;
    int row = wide ? 1 : 2, col = 0;

    if (wide)
        col = hud_label(canvas, col, row, INK_GOLD, _("Tab"));
    canvas_key(canvas, 0, row, col, KEY_CODE_TAB);
    for (int call = 0; call < CALLS; call++) {
        int end = hud_label(
            canvas, col, row, INK_LABEL,
            sentence("%s %-2d", _(names[call]), hud->offers[call]).text);

        canvas_button(canvas, col, row, end - col, call, call == (int)called);
        col = end;
    }
}

/* The word "Score" goes with the person whose turn it is, or else the owner. */
static int
seat_in_focus(const struct match_hud *hud, const struct record *record)
{
    return seat_is_person(record, hud->seat)
               ? hud->seat
               : record_find_seat(record, OCCUPANT_OWNER);
}

static void
draw_top_line(struct canvas *canvas, const struct match_hud *hud,
              const struct record *record, const struct match *match)
{
    enum venue venue =
        match->layout.rounds[hud->arrow / ARROWS_PER_ROUND].venue;
    int focus = seat_in_focus(hud, record);
    bool named = focus != hud->seat ||
                 record_find_seat(record, OCCUPANT_FRIEND) != NO_SEAT;
    const struct reading readings[] = {
        {"", sentence("%s", named ? player_name(record, hud->seat, false)
                                  : _(venue_looks[venue].name))},
        {_("Arrow"), sentence("%d/%d", hud->arrow + 1, ARROWS)},
        {_("Score"), sentence("%d", match->tally[focus].score)},
    };

    hud_readings(canvas, 0, readings, COUNT(readings));
}

static void
draw_second_line(struct canvas *canvas, const struct match_hud *hud,
                 const struct record *record, const struct match *match)
{
    int wind = match->layout.fields[hud->arrow].wind, count = 0;
    struct reading readings[MOST_SEATS];

    if (match->layout.rounds[hud->arrow / ARROWS_PER_ROUND].windy)
        readings[count++] = (struct reading){
            _("Wind"), sentence("%s%d%s", wind < 0 ? "<" : "",
                                abs(wind) / WIND_STEP, wind > 0 ? ">" : "")};
    for (int seat = 0; seat < match->seats; seat++)
        if (seat != seat_in_focus(hud, record))
            readings[count++] =
                (struct reading){player_name(record, seat, false),
                                 sentence("%d", match->tally[seat].score)};
    hud_readings(canvas, 1, readings, count);
}

void
match_hud_draw(struct canvas *canvas, const struct match_hud *hud,
               const struct record *record, const struct match *match,
               enum call called)
{
    draw_calls(canvas, hud, called);
    draw_top_line(canvas, hud, record, match);
    draw_second_line(canvas, hud, record, match);
}
