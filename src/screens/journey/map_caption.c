#include "screens/journey/map_caption.h"

#include <string.h>

#include "base/decimal.h"
#include "base/translate.h"
#include "hud/stage_hud.h"
#include "widgets/medals.h"
#include "widgets/panel.h"
#include "widgets/path.h"

/* From this width on, the caption has room for its full wording. */
#define WIDE_COLS 72
#define MOST_COLS 90

/* A pen writes one row of the caption, from left to right. */
struct pen {
    struct canvas *canvas;
    int col, end, row;
    bool is_wide;
};

/* In a tall window, a fourth row says who stands at the stage. */
int
map_caption_rows(const struct canvas *canvas)
{
    return canvas_is_tall(canvas) ? 4 : 3;
}

/* Writes a text and the space after it. */
static void
say(struct pen *pen, enum ink ink, const char *text)
{
    pen->col = 1 + canvas_text_until(pen->canvas, pen->col, pen->row, pen->end,
                                     ink, text);
}

static void
draw_title(const struct atlas *atlas, struct pen pen)
{
    const struct stage_progress *own = atlas_own(atlas);
    struct sentence station =
        sentence("%d/%d", own->run_stations + 1, STATIONS_A_STAGE);
    struct sentence state = {""};
    enum ink ink = INK_LABEL;

    say(&pen, INK_GOLD, stage_heading(atlas->stage).text);
    if (own->in_progress) {
        state = sentence("%s %s", _("Station"), station.text);
        ink = INK_GOOD;
    } else if (own->count != NO_COUNT) {
        state = sentence("%s", medal_name(own->medal));
        ink = medal_ink(own->medal);
    } else if (journey_has_rival(atlas->stage)) {
        state = sentence("%s", _("A rival waits"));
    }
    if (canvas_text_width(pen.canvas, state.text) > pen.end - pen.col)
        state = own->in_progress ? station : (struct sentence){""};
    panel_text_right(pen.canvas, pen.end, pen.row, ink, state.text);
}

static void
say_count(struct pen *pen, const char *label, int count)
{
    say(pen, INK_LABEL, label);
    say(pen, INK_VALUE,
        count != NO_COUNT ? decimal_format(count, 0).text : "-");
    pen->col += 2 * pen->is_wide;
}

static void
draw_own_counts(const struct atlas *atlas, struct pen pen)
{
    const struct stage_progress *own = atlas_own(atlas);

    if (own->count == NO_COUNT) {
        say(&pen, INK_LABEL,
            atlas->stage > atlas->progress.reached ? _("Not reached yet")
                                                   : _("You are here"));
        return;
    }
    say_count(&pen, pen.is_wide ? _("First pass") : _("First"), own->first);
    say_count(&pen, _("Best"), own->best[atlas->untimed]);
}

/* Writes, from the right, the highest count that earns each medal. */
static void
draw_medals(int stage, struct pen pen)
{
    for (enum medal medal = MEDAL_JADE; medal > MEDAL_NONE; medal--) {
        const char *symbol = medal_symbol(medal, pen.canvas->display.unicode);
        int count = journey_count_for(stage, medal);
        struct sentence text =
            pen.is_wide ? sentence("%s %s %d", symbol, medal_name(medal), count)
                        : sentence("%s%d", symbol, count);

        panel_text_right(pen.canvas, pen.end, pen.row, medal_ink(medal),
                         text.text);
        pen.end -= canvas_text_width(pen.canvas, text.text) + 1 + pen.is_wide;
    }
}

/* A seal is a name in white on red. */
static void
say_seal(struct pen *pen, const struct map_name *name, int end)
{
    struct canvas *canvas = pen->canvas;
    struct sentence text = map_name_text(name, canvas, end - pen->col - 1);
    int cols = canvas_text_width(canvas, text.text);

    if (canvas_is_painted(canvas)) {
        path_draw_tablet(canvas, pen->col, pen->row, cols, INK_VERMILION);
        say(pen, INK_PANEL, text.text);
    } else {
        int start = pen->col;

        say(pen, INK_LANTERN, text.text);
        for (int col = start; col < start + cols; col++)
            grid_at(&canvas->grid, col, pen->row)->style |= CELL_REVERSE;
    }
    pen->col += 2 * pen->is_wide;
}

static void
draw_seals(const struct atlas *atlas, struct pen pen)
{
    const struct holder *record = atlas_holder(atlas, HONOUR_RECORD);
    int middle = (pen.col + pen.end) / 2 - (pen.is_wide ? 0 : 2);

    if (atlas_holder(atlas, HONOUR_FIRST_FINISHER)->exists) {
        say(&pen, INK_LABEL, pen.is_wide ? _("First to finish") : _("1st"));
        say_seal(&pen, &atlas->holders[HONOUR_FIRST_FINISHER], middle);
    }
    if (record->exists) {
        say(&pen, INK_LABEL, sentence(_("Record %d"), record->count).text);
        say_seal(&pen, &atlas->holders[HONOUR_RECORD], pen.end + 1);
    } else if (atlas->road.is_done) {
        say(&pen, INK_QUIET, _("No record yet"));
    }
}

/* Names as many as fit, and counts the rest. */
static void
draw_crowd(const struct map_crowd *crowd, struct pen pen)
{
    int said = 0, end = pen.end - (int)strlen(" +9999");

    if (crowd->count == 0)
        return;
    say(&pen, INK_LABEL, _("Standing here"));
    for (; said < crowd->named; said++) {
        struct sentence name =
            map_name_text(&crowd->names[said], pen.canvas,
                          said == 0 ? end - pen.col : pen.end);

        if (pen.col + canvas_text_width(pen.canvas, name.text) > end)
            break;
        say(&pen, INK_TEXT, name.text);
        pen.col++;
    }
    if (said < crowd->count)
        say(&pen, INK_LABEL, sentence("+%d", crowd->count - said).text);
}

void
map_caption_draw(const struct atlas *atlas, struct canvas *canvas,
                 struct box box)
{
    int cols = LESSER(box.cols, MOST_COLS),
        col = box.col + (box.cols - cols) / 2;
    struct pen pen = {canvas, col, col + cols, box.row, cols >= WIDE_COLS};

    draw_title(atlas, pen);
    pen.row++;
    draw_own_counts(atlas, pen);
    draw_medals(atlas->stage, pen);
    pen.row++;
    draw_seals(atlas, pen);
    if (++pen.row < box.row + box.rows)
        draw_crowd(&atlas->crowds[(atlas->stage - 1) % STAGES_A_PROVINCE], pen);
}
