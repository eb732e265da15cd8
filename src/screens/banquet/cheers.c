#include "screens/banquet/cheers.h"

#include "base/translate.h"
#include "widgets/hud.h"
#include "widgets/panel.h"

#define SHOWN_FOR SECONDS(3)

const struct help_line cheer_phrases[CHEER_PHRASES] = {
    {"1", {N_("Well thrown!"), N_("Well thrown!")}},
    {"2", {N_("So close!"), N_("So close!")}},
    {"3", {N_("Good luck!"), N_("Good luck!")}},
    {"4", {N_("Drink up!"), N_("Drink up!")}},
    {"5", {N_("One more?"), N_("One more?")}},
};

bool
cheers_handle(struct banquet_table *table, const struct event *event,
              struct clocks clocks)
{
    if (event->type != EVENT_KEY || event->key < '1' ||
        event->key >= '1' + CHEER_PHRASES)
        return false;
    table_cheer(table, event->key - '1', clocks);
    return true;
}

void
cheers_listen(struct cheers *cheers, struct banquet_table *table,
              struct clocks clocks)
{
    const struct member *member;

    while ((member = table_next_cheer(table, clocks.unix_time)) != NULL) {
        for (int i = CHEERS_IN_SIGHT - 1; i > 0; i--) {
            cheers->lines[i] = cheers->lines[i - 1];
            cheers->until[i] = cheers->until[i - 1];
        }
        cheers->lines[0] =
            sentence(_("%s: %s"), member->shown_name,
                     _(cheer_phrases[member->seat_file.phrase].text.full));
        cheers->until[0] = clocks.now + SHOWN_FOR;
    }
}

void
cheers_draw(const struct cheers *cheers, nanos now, struct canvas *canvas)
{
    for (int i = 0; i < CHEERS_IN_SIGHT && now < cheers->until[i]; i++) {
        int cols = canvas_text_width(canvas, cheers->lines[i].text) + 2,
            row = hud_row_under_readings(canvas) + i;

        canvas_cover(canvas, canvas->grid.cols - cols, row, cols, 1,
                     INK_LACQUER);
        panel_text_right(canvas, canvas->grid.cols - 1, row, INK_GOLD,
                         cheers->lines[i].text);
    }
}
