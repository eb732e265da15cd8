#include "view/gauge.h"

#include <math.h>

#include "physics/flight.h"
#include "view/stroke.h"

#define LEFT 20
#define WIDTH 40
#define HEIGHT 520
#define LEAST_HEIGHT_ROWS 6
#define EIGHTHS 8

struct frame {
    int col, cols, bottom_row, rows;
};

/* How far up a power lies, counted in parts of a row. */
static int
level(const struct frame *frame, const struct gauge *gauge, int power,
      int parts)
{
    return (int)fixed_scale(GREATER(power - gauge->least, 0),
                            (int64_t)frame->rows * parts,
                            FULL_POWER - gauge->least);
}

static uint32_t
fill_glyph(const struct canvas *canvas, int eighths)
{
    if (eighths == 0)
        return canvas->display.unicode ? U'⠉' : '-';
    if (canvas->display.unicode)
        return U'▁' + (uint32_t)eighths - 1;
    return (uint32_t) "__..ooo#"[eighths - 1];
}

static void
draw_bar(struct canvas *canvas, const struct frame *frame,
         const struct gauge *gauge)
{
    int filled = level(frame, gauge, gauge->power, EIGHTHS);

    for (int i = 0; i < frame->rows; i++) {
        int eighths = CLAMP(filled - i * EIGHTHS, 0, EIGHTHS);
        int row = frame->bottom_row - i;
        enum ink ink = gauge->over || i * 6 >= frame->rows * 5 ? INK_METER_TOP
                       : i * 2 >= frame->rows                  ? INK_METER_HIGH
                                                               : INK_METER_LOW;
        bool solid = eighths == EIGHTHS && canvas_is_painted(canvas);

        canvas_clear(canvas, frame->col, row, frame->cols, 1,
                     solid ? ink : INK_METER_TRACK);
        /* An empty row shows one tick of the scale. */
        for (int x = 0; x < (eighths > 0 ? frame->cols : 1) && !solid; x++)
            canvas_put(canvas, frame->col + x, row, fill_glyph(canvas, eighths),
                       eighths > 0 ? ink : INK_LABEL);
    }
}

static void
draw_band_dots(struct canvas *canvas, const struct frame *frame, int dots_up)
{
    int col = frame->col - 1;
    int y = (frame->bottom_row + 1) * DOTS_DOWN - GREATER(dots_up, 1);

    if (!canvas->display.unicode) {
        canvas_put(canvas, col, y / DOTS_DOWN, '[', INK_GOOD);
        return;
    }
    for (int x = 0; x < DOTS_ACROSS; x++)
        stroke_grid_dot(canvas, col * DOTS_ACROSS + x, y, INK_GOOD);
}

static struct frame
frame_in(const struct viewport *viewport)
{
    return (struct frame){
        .col = GREATER(viewport_col(viewport, LEFT), 1),
        .cols = (int)fmax(round(WIDTH * viewport->scale / DOTS_ACROSS), 1),
        .bottom_row = viewport->floor_row - 1,
        .rows = (int)fmax(round(HEIGHT * viewport->scale / DOTS_DOWN),
                          LEAST_HEIGHT_ROWS),
    };
}

int
gauge_power_at(const struct viewport *viewport, int least, int col, int row)
{
    struct frame frame = frame_in(viewport);
    int up = frame.bottom_row - row;

    /* With a cell to spare on each side, for a finger. */
    if (col < frame.col - 1 || col > frame.col + frame.cols || up < 0 ||
        up >= frame.rows)
        return -1;
    return least + (FULL_POWER - least) * (2 * up + 1) / (2 * frame.rows);
}

void
gauge_draw(struct canvas *canvas, const struct gauge *gauge)
{
    struct frame frame = frame_in(&canvas->viewport);

    draw_bar(canvas, &frame, gauge);
    if (gauge->band_high > 0)
        for (int up = level(&frame, gauge, gauge->band_low, DOTS_DOWN);
             up <= level(&frame, gauge, gauge->band_high, DOTS_DOWN); up++)
            draw_band_dots(canvas, &frame, up);
    if (gauge->mark > 0)
        canvas_put(
            canvas, frame.col + frame.cols,
            frame.bottom_row -
                GREATER(level(&frame, gauge, gauge->mark, DOTS_DOWN) - 1, 0) /
                    DOTS_DOWN,
            canvas->display.unicode ? U'◂' : '<', INK_VALUE);
}
