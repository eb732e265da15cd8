#include "widgets/ladder.h"

#include "base/translate.h"
#include "scenery/players.h"
#include "scenery/tableau.h"
#include "widgets/hud.h"
#include "widgets/panel.h"

#define BRIEF_ROWS 2

void
ladder_order(const struct match *match, int order[MOST_SEATS])
{
    for (int place = 1, count = 0; place <= match->seats; place++)
        for (int seat = 0; seat < match->seats; seat++)
            if (match_place(match, seat) == place)
                order[count++] = seat;
}

struct sentence
ladder_name(const struct record *record, int seat)
{
    return sentence("%s%s", record->seat[seat].untimed ? "*" : "",
                    player_name(record, seat).text);
}

int
ladder_room(const struct canvas *canvas)
{
    int above_head = viewport_row(&canvas->viewport,
                                  THROWER_HEAD_TOP + canvas->viewport.footing) -
                     LADDER_TOP_ROW;

    return canvas_is_tall(canvas) ? GREATER(above_head, BRIEF_ROWS)
                                  : BRIEF_ROWS;
}

void
ladder_draw(struct canvas *canvas, const struct record *record,
            const struct match *match, int focus, bool brief,
            const struct sentence marks[MOST_SEATS])
{
    int order[MOST_SEATS] = {0}, row = LADDER_TOP_ROW;
    int room = brief ? BRIEF_ROWS
                     : GREATER(ladder_room(canvas) - (record->doubts != 0),
                               BRIEF_ROWS);
    int room_for_others = room - (focus != NO_SEAT);

    ladder_order(match, order);
    for (int i = 0; i < match->seats; i++) {
        int seat = order[i];

        if (seat != focus && room_for_others-- <= 0)
            continue;
        canvas_cover(canvas, 0, row, LADDER_COLS, 1, INK_BAR);
        if (seat == focus)
            canvas_put(canvas, 0, row, canvas->display.unicode ? U'▸' : '>',
                       INK_VALUE);
        canvas_text_until(canvas, 1, row, LADDER_COLS - 9, player_feather(seat),
                          ladder_name(record, seat).text);
        panel_text_right(canvas, LADDER_COLS - 5, row, INK_VALUE,
                         decimal_format(match->tally[seat].score, 0).text);
        canvas_text(canvas, LADDER_COLS - 4, row++, INK_GOLD, marks[seat].text);
    }
    if (record->doubts != 0)
        hud_badge(canvas, 0, row, _("Result in doubt"));
}
