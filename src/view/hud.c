#include "view/hud.h"

#include <stdio.h>
#include <string.h>

#include "base/decimal.h"
#include "view/panel.h"

static int
draw_reading(struct canvas *canvas, int col, int row, const char *label,
             const char *value)
{
    if (*label)
        col = canvas_text(canvas, col, row, INK_LABEL, label) + 1;
    return canvas_text(canvas, col, row, INK_VALUE, value);
}

void
hud_gauges(struct canvas *canvas, int angle_tenths, int power_hundredths,
           int speed_hundredths)
{
    const int spacing = 13;

    canvas_clear(canvas, 0, 0, canvas->grid.cols, 1, INK_BAR);
    canvas_text(canvas,
                draw_reading(canvas, 1, 0, "Angle",
                             decimal_format(angle_tenths, 1).text),
                0, INK_VALUE, "°");
    draw_reading(canvas, 1 + spacing, 0, "Power",
                 decimal_format(power_hundredths, 2).text);
    draw_reading(canvas, 1 + 2 * spacing, 0, "Speed",
                 decimal_format(speed_hundredths, 2).text);
}

void
hud_readings(struct canvas *canvas, int line, const struct reading *readings,
             int count)
{
    int row = line + (canvas->grid.cols < HUD_WIDE_COLS), width = 0;

    for (int i = 0; i < count; i++)
        width += canvas_text_width(canvas, readings[i].label) +
                 (*readings[i].label != 0) +
                 canvas_text_width(canvas, readings[i].value) + 2;

    int col = canvas->grid.cols - width;

    canvas_clear(canvas, col, row, width, 1, INK_BAR);
    for (int i = 0; i < count; i++)
        col = draw_reading(canvas, col + 1, row, readings[i].label,
                           readings[i].value) +
              1;
}

static int
phrase_width(const struct canvas *canvas, const char *text)
{
    int width = canvas_text_width(canvas, text);

    for (; (text = strpbrk(text, "{}")) != NULL; text++)
        width--;
    return width;
}

void
hud_prompt(struct canvas *canvas, struct phrase phrase)
{
    int cols = canvas->grid.cols, row = canvas->grid.rows - 1;
    const char *text =
        phrase_width(canvas, phrase.full) <= cols ? phrase.full : phrase.brief;
    int col = GREATER((cols - phrase_width(canvas, text)) / 2, 0);

    canvas_clear(canvas, 0, row, cols, 1, INK_BAR);
    while (*text) {
        char run[160] = "";
        size_t length = LESSER(strcspn(text, "{}"), sizeof run - 1);

        memcpy(run, text, length);
        text += length;
        col = canvas_text(canvas, col, row, *text == '}' ? INK_GOLD : INK_TEXT,
                          run);
        text += *text != '\0';
    }
}

void
hud_notice(struct canvas *canvas, const char *text)
{
    int cols = canvas->grid.cols,
        rows = (canvas_text_width(canvas, text) + cols - 1) / cols;
    int first = canvas->grid.rows - 1 - rows;

    canvas_clear(canvas, 0, first, cols, rows, INK_PILLAR);
    canvas_centred(canvas, first, INK_VALUE, text);
    /* Each further row starts a width to the left, and so shows the rest. */
    for (int row = 1; row < rows; row++)
        canvas_text(canvas, -row * cols, first + row, INK_VALUE, text);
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
hud_plaque(struct canvas *canvas, const char *chinese, const char *english,
           bool festive)
{
    bool both = canvas->display.unicode && *chinese;
    char text[160];
    /* The plainest form is also for the slowest links, where a frame is dear.
     */
    bool framed = canvas->display.unicode || canvas->display.colours > 0;

    snprintf(text, sizeof text, framed ? "%s%s%s" : "%s%s** %s **",
             both ? chinese : "", both ? "  " : "", english);

    struct box box = {
        .cols = LESSER(canvas_text_width(canvas, text) + 6, canvas->grid.cols),
        .rows = 3};

    box.col = (canvas->grid.cols - box.cols) / 2;
    box.row = GREATER(viewport_row(&canvas->viewport, 700), 2);
    if (framed)
        panel_frame(canvas, box, festive ? INK_LACQUER : INK_PANEL);
    canvas_centred(canvas, box.row + 1, festive ? INK_GOLD : INK_VALUE, text);
}

void
hud_too_small(struct canvas *canvas)
{
    int row = GREATER((canvas->grid.rows - 3) / 2, 0);
    char text[64];

    canvas_clear(canvas, 0, 0, canvas->grid.cols, canvas->grid.rows, INK_BAR);
    snprintf(text, sizeof text, "Needs %d x %d", LEAST_COLS, LEAST_ROWS);
    canvas_centred(canvas, row, INK_GOLD, text);
    snprintf(text, sizeof text, "Now %d x %d", canvas->grid.cols,
             canvas->grid.rows);
    canvas_centred(canvas, row + 1, INK_TEXT, text);
    canvas_centred(canvas, row + 2, INK_TEXT, "Paused: enlarge, or q");
}
