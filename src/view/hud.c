#include "view/hud.h"

#include "base/decimal.h"
#include "base/translate.h"
#include "view/panel.h"

/* For a gauge's number at its widest, with the spaces around it. */
#define GAUGE_VALUE_COLS 8
#define MOST_NOTICE_ROWS 5

static int
draw_reading(struct canvas *canvas, int col, int row, const char *label,
             const char *value)
{
    if (*label)
        col = canvas_text(canvas, col, row, INK_LABEL, label) + 1;
    return canvas_text(canvas, col, row, INK_VALUE, value);
}

int
hud_label(struct canvas *canvas, int col, int row, enum ink ink,
          const char *text)
{
    int width = canvas_text_width(canvas, text) + 2;

    canvas_clear(canvas, col, row, width, 1, INK_BAR);
    canvas_text(canvas, col + 1, row, ink, text);
    return col + width;
}

void
hud_gauges(struct canvas *canvas, int angle_tenths, int power_hundredths,
           int speed_hundredths)
{
    const struct {
        const char *label, *unit;
        struct decimal value;
    } gauges[] = {
        {_("Angle"), "°", decimal_format(angle_tenths, 1)},
        {_("Power"), "", decimal_format(power_hundredths, 2)},
        {_("Speed"), "", decimal_format(speed_hundredths, 2)},
    };
    int col = 1;

    canvas_clear(canvas, 0, 0, canvas->grid.cols, 1, INK_BAR);
    for (int i = 0; i < COUNT(gauges); i++) {
        int end =
            draw_reading(canvas, col, 0, gauges[i].label, gauges[i].value.text);

        canvas_text(canvas, end, 0, INK_VALUE, gauges[i].unit);
        col += canvas_text_width(canvas, gauges[i].label) + GAUGE_VALUE_COLS;
    }
}

void
hud_readings(struct canvas *canvas, int line, const struct reading *readings,
             int count)
{
    int row = line + (canvas->grid.cols < HUD_WIDE_COLS), width = 0;

    for (int i = 0; i < count; i++)
        width += canvas_text_width(canvas, readings[i].label) +
                 (*readings[i].label != 0) +
                 canvas_text_width(canvas, readings[i].value.text) + 2;

    int col = canvas->grid.cols - width;

    canvas_clear(canvas, col, row, width, 1, INK_BAR);
    for (int i = 0; i < count; i++)
        col = draw_reading(canvas, col + 1, row, readings[i].label,
                           readings[i].value.text) +
              1;
}

void
hud_notice(struct canvas *canvas, const char *text, int key)
{
    int cols = canvas->grid.cols, rows = 0;

    for (const char *rest = text; *rest && rows < MOST_NOTICE_ROWS; rows++)
        rest = canvas_text_beyond(canvas, rest, cols);

    int first = canvas->grid.rows - 1 - rows;

    canvas_clear(canvas, 0, first, cols, rows, INK_PILLAR);
    for (int row = 0; row < rows; row++)
        canvas_key(canvas, 0, first + row, cols, key);
    canvas_centred(canvas, first, INK_VALUE, text);
    for (int row = 1; row < rows; row++) {
        text = canvas_text_beyond(canvas, text, cols);
        canvas_text(canvas, 0, first + row, INK_VALUE, text);
    }
}

void
hud_verdict(struct canvas *canvas, enum ink ink, const char *text)
{
    int width = canvas_text_width(canvas, text) + 2,
        row = canvas->grid.rows - 2;

    if (*text == '\0')
        return;
    canvas_clear(canvas, (canvas->grid.cols - width) / 2, row, width, 1,
                 INK_BAR);
    canvas_centred(canvas, row, ink, text);
}

void
hud_plaque(struct canvas *canvas, const char *chinese, const char *words,
           bool festive)
{
    bool both = canvas->display.unicode && *chinese;
    /* The plainest look also serves the slowest links, so it has no border. */
    bool framed = canvas->display.unicode || canvas->display.colours > 0;
    struct sentence plaque =
        sentence(framed ? "%s%s%s" : "%s%s** %s **", both ? chinese : "",
                 both ? "  " : "", words);
    struct box box = {.cols = LESSER(canvas_text_width(canvas, plaque.text) + 6,
                                     canvas->grid.cols),
                      .rows = 3};

    box.col = (canvas->grid.cols - box.cols) / 2;
    box.row = GREATER(viewport_row(&canvas->viewport, 700), 2);
    if (framed)
        panel_frame(canvas, box, festive ? INK_LACQUER : INK_PANEL);
    canvas_centred(canvas, box.row + 1, festive ? INK_GOLD : INK_VALUE,
                   plaque.text);
}

void
hud_too_small(struct canvas *canvas)
{
    int row = GREATER((canvas->grid.rows - 3) / 2, 0);

    canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows, INK_BAR);
    canvas_centred(canvas, row, INK_GOLD,
                   sentence(_("Needs %d x %d"), LEAST_COLS, LEAST_ROWS).text);
    canvas_centred(
        canvas, row + 1, INK_TEXT,
        sentence(_("Now %d x %d"), canvas->grid.cols, canvas->grid.rows).text);
    canvas_centred(canvas, row + 2, INK_TEXT, _("Paused: enlarge, or q"));
    canvas_key(canvas, 0, row + 2, canvas->grid.cols, 'q');
}
