#include "widgets/gauge.h"

#include <math.h>

#include "paint/stroke.h"
#include "physics/flight.h"

#define LEFT 20
#define WIDTH 40
#define HEIGHT 520
#define LEAST_HEIGHT_ROWS 6
#define HIGHEST_ROW 5 /* the scores may cover the rows above this */
#define EIGHTHS 8

struct frame {
    int col, cols, bottom_row, rows;
};

/* The meter keeps its length, and climbs with the thrower as far as it can. */
static struct frame
frame_in(const struct viewport *viewport)
{
    struct frame frame = {
        .col = GREATER(viewport_col(viewport, LEFT), 1),
        .cols = (int)fmax(round(WIDTH * viewport->scale / DOTS_ACROSS), 1),
        .bottom_row = viewport->floor_row - 1,
        .rows = (int)fmax(round(HEIGHT * viewport->scale_up / DOTS_DOWN),
                          LEAST_HEIGHT_ROWS),
    };
    int climb = (int)lround(viewport->footing * viewport->scale_up / DOTS_DOWN);
    int room = viewport->floor_row - frame.rows - HIGHEST_ROW;

    frame.bottom_row -= CLAMP(room, 0, climb);
    return frame;
}

/* Returns the height of a power on the meter, in parts of a row. */
static int
level(const struct frame *frame, const struct gauge *gauge, int power,
      int parts)
{
    return (int)fixed_scale(GREATER(power - gauge->least, 0),
                            (int64_t)frame->rows * parts,
                            FULL_POWER - gauge->least);
}

/* Heights on the meter, in eighths of a row from its foot. */
struct levels {
    int filled, band_low, band_high;
    bool band_is_stale, over;
};

static enum ink
band_ink(const struct levels *levels, bool filled)
{
    if (levels->band_is_stale)
        return filled ? INK_STALE_BAND_FILLED : INK_STALE_BAND;
    return filled ? INK_BAND_FILLED : INK_BAND;
}

static enum ink
ink_at(const struct levels *levels, int eighth)
{
    bool in_band = eighth >= levels->band_low && eighth < levels->band_high;

    if (eighth >= levels->filled)
        return in_band ? band_ink(levels, false) : INK_METER_TRACK;
    return levels->over ? INK_METER_TOP
           : in_band    ? band_ink(levels, true)
                        : INK_METER_FILL;
}

/* Where the band starts or ends in a row, or EIGHTHS if it does neither. A band
 * that does both is stretched to the nearer end of the row. */
static int
band_edge(const struct levels *levels, int foot)
{
    int low = levels->band_low - foot, high = levels->band_high - foot;

    if (low > 0 && low < EIGHTHS && low + high >= EIGHTHS)
        return low;
    return high > 0 && high < EIGHTHS ? high : EIGHTHS;
}

/* A cell has only two colours, so the fill's edge wins over the band's. */
static void
paint_row(struct canvas *canvas, const struct frame *frame,
          const struct levels *levels, int up)
{
    int foot = up * EIGHTHS, edge = levels->filled - foot,
        row = frame->bottom_row - up;

    if (edge <= 0 || edge >= EIGHTHS)
        edge = band_edge(levels, foot);

    enum ink below = ink_at(levels, foot + edge - 1);
    enum ink above = edge < EIGHTHS ? ink_at(levels, foot + edge) : below;

    canvas_clear(canvas, frame->col, row, frame->cols, 1, above);
    for (int x = 0; x < frame->cols && edge < EIGHTHS; x++)
        canvas_put(canvas, frame->col + x, row, U'▁' + (uint32_t)edge - 1,
                   below);
}

/* A pale rule and two brass caps part the meter from any scene behind it. */
static void
paint_case(struct canvas *canvas, const struct frame *frame)
{
    int top = frame->bottom_row - frame->rows + 1, rule = frame->col - 1;

    canvas_clear(canvas, rule, top, 1, frame->rows, INK_PANEL);
    for (int row = top; row < frame->bottom_row; row++)
        canvas_put(canvas, rule, row, U'▁', INK_LABEL);
    for (int col = rule; col < frame->col + frame->cols; col++) {
        canvas_put(canvas, col, top - 1, U'▄', INK_KNOB);
        canvas_put(canvas, col, frame->bottom_row + 1, U'▀', INK_KNOB);
    }
}

static void
outline_row(struct canvas *canvas, const struct frame *frame,
            const struct levels *levels, int up)
{
    int foot = up * EIGHTHS, eighths = CLAMP(levels->filled - foot, 0, EIGHTHS),
        row = frame->bottom_row - up;
    bool in_band =
        levels->band_low < foot + EIGHTHS && levels->band_high > foot;
    bool unicode = canvas->display.unicode;
    uint32_t glyph = unicode ? U'▁' + (uint32_t)eighths - 1
                             : (uint32_t) " __..ooo#"[eighths];

    if (eighths == 0)
        glyph = in_band   ? (levels->band_is_stale ? '~' : '=')
                : unicode ? U'⠉'
                          : '-';

    enum ink ink = levels->over  ? INK_METER_TOP
                   : in_band     ? band_ink(levels, true)
                   : eighths > 0 ? INK_METER_FILL
                                 : INK_LABEL;

    canvas_clear(canvas, frame->col, row, frame->cols, 1, INK_METER_TRACK);
    for (int x = 0; x < (eighths > 0 || in_band ? frame->cols : 1); x++)
        canvas_put(canvas, frame->col + x, row, glyph, ink);
}

/* Marks the band at its side, so that it shows without colour. The mark of a
 * stale band is thinner. */
static void
draw_bracket(struct canvas *canvas, const struct frame *frame,
             const struct levels *levels)
{
    const int eighths_a_dot = EIGHTHS / DOTS_DOWN;
    bool stale = levels->band_is_stale;
    enum ink ink = stale                       ? INK_LABEL
                   : canvas_is_painted(canvas) ? INK_VALUE
                                               : INK_GOLD;

    for (int eighth = levels->band_low; eighth < levels->band_high; eighth++) {
        int y =
            (frame->bottom_row + 1) * DOTS_DOWN - 1 - eighth / eighths_a_dot;

        if (!canvas->display.unicode)
            canvas_put(canvas, frame->col - 1, y / DOTS_DOWN, stale ? ':' : '[',
                       ink);
        for (int x = stale; x < DOTS_ACROSS && canvas->display.unicode; x++)
            stroke_grid_dot(canvas, (frame->col - 1) * DOTS_ACROSS + x, y, ink);
    }
}

int
gauge_power_at(const struct viewport *viewport, int least, int col, int row)
{
    struct frame frame = frame_in(viewport);
    int up = frame.bottom_row - row;

    /* The target is a cell wider on each side, so that a finger can hit it. */
    if (col < frame.col - 1 || col > frame.col + frame.cols || up < 0 ||
        up >= frame.rows)
        return -1;
    return least + (FULL_POWER - least) * (2 * up + 1) / (2 * frame.rows);
}

void
gauge_draw(struct canvas *canvas, const struct gauge *gauge)
{
    struct frame frame = frame_in(&canvas->viewport);
    struct levels levels = {.filled =
                                level(&frame, gauge, gauge->power, EIGHTHS),
                            .band_is_stale = gauge->band_is_stale,
                            .over = gauge->over};

    if (gauge->band_high > 0) {
        levels.band_low =
            GREATER(level(&frame, gauge, gauge->band_low, EIGHTHS) - 1, 0);
        levels.band_high = level(&frame, gauge, gauge->band_high, EIGHTHS);
    }
    for (int up = 0; up < frame.rows; up++)
        (canvas_is_painted(canvas) ? paint_row : outline_row)(canvas, &frame,
                                                              &levels, up);
    if (canvas_is_painted(canvas))
        paint_case(canvas, &frame);
    else if (canvas->viewport.footing > 0) /* rock would hide the bracket */
        canvas_clear(canvas, frame.col - 1, frame.bottom_row - frame.rows + 1,
                     1, frame.rows, INK_BAR);
    draw_bracket(canvas, &frame, &levels);
    if (gauge->mark > 0)
        canvas_put(
            canvas, frame.col + frame.cols,
            frame.bottom_row -
                GREATER(level(&frame, gauge, gauge->mark, DOTS_DOWN) - 1, 0) /
                    DOTS_DOWN,
            canvas->display.unicode ? U'◂' : '<', INK_LABEL);
}
