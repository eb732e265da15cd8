#include "widgets/hud.h"

#include "base/decimal.h"
#include "base/translate.h"
#include "widgets/clearing.h"
#include "widgets/panel.h"
#include "widgets/wrap.h"

#define FRAMED_PLAQUE_ROWS 20

/* The width of a figure's widest number, with the spaces around it. */
#define FIGURE_VALUE_COLS 8
#define FIGURES_COLS 38
#define LONG_WORD_COLS 8
/* A verdict leaves rows for the score, figures, readings, a seal and prompt. */
#define MOST_VERDICT_ROWS (LEAST_ROWS - 5)

int
hud_score(struct canvas *canvas, const char *label, const char *value,
          int value_cols, bool lit)
{
    canvas_cover(canvas, 0, 0, canvas->grid.cols, 1, INK_BAR);

    int start = canvas_text(canvas, 1, 0, INK_GOLD, label) + 1;
    int end = GREATER(canvas_text(canvas, start, 0, INK_GOLD, value),
                      start + value_cols);

    canvas_embolden(canvas, 0, 0, end + 1, lit);
    return end + (canvas->grid.cols > LEAST_COLS);
}

void
hud_badge(struct canvas *canvas, int col, int row, const char *text)
{
    int cols = canvas_text_width(canvas, text) + 2;

    canvas_cover(canvas, col, row, cols, 1, INK_BAR);
    canvas_text(canvas, col + 1, row, INK_GOLD, text);
    canvas_embolden(canvas, col, row, cols, true);
}

void
hud_passing_badge(struct canvas *canvas, int col, int row, const char *text)
{
    int end = col + canvas_text_width(canvas, text) + 2;

    for (int x = col; x < end && row > HUD_SECOND_LINE; x++)
        if (canvas_is_covered(canvas, x, row))
            return;
    hud_badge(canvas, col, row, text);
}

void
hud_label(struct canvas *canvas, const char *text)
{
    struct box box = {0, 2, canvas_text_width(canvas, text) + 2, 1};

    clearing_find(canvas, box.row, &box);
    hud_badge(canvas, box.col, box.row, text);
}

void
hud_keys(struct canvas *canvas, int col, int row, const char *keys)
{
    struct box box = {col, row, prompt_width(canvas, keys) + 2, 1};

    clearing_find(canvas, HUD_SECOND_LINE + 1, &box);
    panel_slip(canvas, box, INK_PANEL);
    prompt_put(canvas, box.col + 1, box.row, keys);
}

void
hud_throw_figures(struct canvas *canvas, int angle_tenths, int power_hundredths,
                  int speed_hundredths)
{
    const struct {
        const char *label, *unit;
        struct sentence value;
    } figures[] = {
        {_("Angle"), "°", decimal_format(angle_tenths, 1)},
        {_("Power"), "", decimal_format(power_hundredths, 2)},
        {_("Speed"), "", decimal_format(speed_hundredths, 2)},
    };
    int col = 1;

    canvas_cover(canvas, 0, 1, canvas->grid.cols, 1, INK_BAR);
    for (int i = 0; i < COUNT(figures); i++) {
        int label_end =
            canvas_text(canvas, col, 1, INK_QUIET, figures[i].label);
        int end = canvas_text(canvas, label_end + 1, 1, INK_LABEL,
                              figures[i].value.text);

        canvas_text(canvas, end, 1, INK_LABEL, figures[i].unit);
        col = label_end + FIGURE_VALUE_COLS;
    }
}

static int
reading_cols(const struct canvas *canvas, const struct reading *reading)
{
    int value_cols = canvas_text_width(canvas, reading->value.text);

    return canvas_text_width(canvas, reading->label) + (value_cols > 0) +
           value_cols + 2;
}

int
hud_readings_cols(const struct canvas *canvas, const struct reading *readings,
                  int count)
{
    int cols = 0;

    for (int i = 0; i < count; i++)
        cols += reading_cols(canvas, &readings[i]);
    return cols;
}

void
hud_readings(struct canvas *canvas, int line, const struct reading *readings,
             int count)
{
    int width = hud_readings_cols(canvas, readings, count);
    struct box box = {canvas->grid.cols - width, line, width, 1};

    /* With no room beside the figures, the readings go into the sky. */
    if (line == HUD_SECOND_LINE && box.col < FIGURES_COLS) {
        box.row++;
        clearing_find(canvas, box.row, &box);
    }

    int col = box.col, row = box.row;

    canvas_cover(canvas, col + (line == 0), row, width, 1, INK_BAR);
    for (int i = 0; i < count; col += reading_cols(canvas, &readings[i++])) {
        int end =
            canvas_text(canvas, col + 1, row, INK_LABEL, readings[i].label);

        canvas_text(canvas, end + 1, row, INK_VALUE, readings[i].value.text);
    }
}

void
hud_notice(struct canvas *canvas, const char *text, int key)
{
    int cols = canvas->grid.cols;
    struct paragraph notice =
        wrap_paragraph(canvas, text, cols, WRAP_MOST_ROWS);

    for (int i = 0; i < notice.rows; i++) {
        int row = canvas->grid.rows - 1 - notice.rows + i;

        canvas_cover(canvas, 0, row, cols, 1, INK_PILLAR);
        canvas_key(canvas, 0, row, cols, key);
        canvas_centred(canvas, row, INK_VALUE, notice.row[i].text);
    }
}

/* Rows of about one length read better than a full one and a stray word. */
static struct paragraph
wrap_evenly(const struct canvas *canvas, const char *text)
{
    struct paragraph full =
        wrap_paragraph(canvas, text, canvas->grid.cols, MOST_VERDICT_ROWS);

    if (full.rows != 2)
        return full;

    struct paragraph even = wrap_paragraph(
        canvas, text,
        LESSER(canvas_text_width(canvas, text) / 2 + LONG_WORD_COLS, full.cols),
        WRAP_MOST_ROWS);

    return even.rows == 2 ? even : full;
}

void
hud_verdict(struct canvas *canvas, enum ink ink, const char *text)
{
    struct paragraph verdict = wrap_evenly(canvas, text);

    for (int i = 0; i < verdict.rows; i++) {
        int width = canvas_text_width(canvas, verdict.row[i].text) + 2,
            row = canvas->grid.rows - 1 - verdict.rows + i;

        canvas_cover(canvas, (canvas->grid.cols - width) / 2, row, width, 1,
                     INK_BAR);
        canvas_centred(canvas, row, ink, verdict.row[i].text);
    }
}

int
hud_row_under_readings(const struct canvas *canvas)
{
    return canvas->grid.cols >= HUD_WIDE_COLS ? 2 : 3;
}

static struct sentence
plaque_text(const struct canvas *canvas, const char *chinese, const char *words,
            enum plaque kind, bool framed)
{
    bool both = canvas->display.unicode && *chinese;
    const char *stars = kind == PLAQUE_GRAND                ? "***"
                        : kind == PLAQUE_FESTIVE && !framed ? "*"
                                                            : "";
    const char *gap = *stars ? " " : "";

    return sentence("%s%s%s%s%s%s%s", stars, gap, both ? _(chinese) : "",
                    both ? "  " : "", words, gap, stars);
}

/* Returns whether the plaque hides nothing where it hangs. */
static bool
hang_plaque(const struct canvas *canvas, int cols, int rows, struct box *box)
{
    int top = hud_row_under_readings(canvas);

    cols = LESSER(cols, canvas->grid.cols);
    *box = (struct box){(canvas->grid.cols - cols) / 2,
                        GREATER(viewport_row(&canvas->viewport, 760), top) +
                            (rows == 1),
                        cols, rows};
    return clearing_find(canvas, top, box);
}

/* The plainest look also serves the slowest links, so it has no border. */
static bool
may_frame_plaque(const struct canvas *canvas, enum plaque kind)
{
    return canvas->grid.rows >= FRAMED_PLAQUE_ROWS &&
           (kind == PLAQUE_PLAIN
                ? canvas_is_painted(canvas)
                : canvas->display.unicode || canvas->display.colours > 0);
}

void
hud_plaque(struct canvas *canvas, const char *chinese, const char *words,
           enum plaque kind)
{
    struct sentence text = plaque_text(canvas, chinese, words, kind, true);
    /* Letters do not grow with the window, so the plaque's margin does. */
    int margin = (int)kind * (int)(canvas->viewport.scale / ROOMY_SCALE);
    enum ink ground = kind == PLAQUE_PLAIN ? INK_PANEL : INK_LACQUER;
    struct box box;

    if (may_frame_plaque(canvas, kind) &&
        hang_plaque(canvas,
                    canvas_text_width(canvas, text.text) + 6 + 12 * margin,
                    3 + 2 * margin, &box)) {
        panel_frame(canvas, box, ground);
    } else {
        text = plaque_text(canvas, chinese, words, kind, false);
        hang_plaque(canvas, canvas_text_width(canvas, text.text) + 2, 1, &box);
        panel_slip(canvas, box, ground);
    }
    panel_text_centred(canvas, box, box.row + box.rows / 2,
                       kind == PLAQUE_PLAIN ? INK_TEXT : INK_GOLD, text.text);
    if (kind == PLAQUE_GRAND)
        canvas_embolden(canvas, box.col, box.row + box.rows / 2, box.cols,
                        false);
}

void
hud_too_small(struct canvas *canvas)
{
    int row = GREATER((canvas->grid.rows - 3) / 2, 0);

    canvas_cover(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows, INK_BAR);
    canvas_centred(canvas, row, INK_GOLD,
                   sentence(_("Needs %d x %d"), LEAST_COLS, LEAST_ROWS).text);
    canvas_centred(
        canvas, row + 1, INK_TEXT,
        sentence(_("Now %d x %d"), canvas->grid.cols, canvas->grid.rows).text);
    canvas_centred(canvas, row + 2, INK_TEXT, _("Paused: enlarge, or q"));
    canvas_key(canvas, 0, row + 2, canvas->grid.cols, 'q');
}
