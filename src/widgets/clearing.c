#include "widgets/clearing.h"

#include <limits.h>
#include <stdlib.h>

#include "base/macros.h"
#include "scenery/wind.h"

/* Hiding one cell of a panel is as bad as hiding this many of the puzzle. */
#define PANEL_WORTH 100
/* This much of the streamer stays in sight on each side of its pole. */
#define STREAMER_ROOM 120

static void
mark(struct canvas *canvas, struct bounds bounds)
{
    const struct viewport *viewport = &canvas->viewport;

    for (int row = viewport_row(viewport, bounds.top - 1);
         row <= viewport_row(viewport, bounds.bottom + 1); row++) {
        for (int col = viewport_col(viewport, bounds.left);
             col <= viewport_col(viewport, bounds.right); col++) {
            struct cell *cell = grid_at(&canvas->grid, col, row);

            if (cell != NULL)
                cell->tag = TAG_PUZZLE;
        }
    }
}

/* A gate's wall has no top, and only its opening needs to be seen. */
static struct bounds
bounds_in_sight(const struct body *body)
{
    const struct prop *prop = &body->prop;

    if (body->kind != BODY_GATE)
        return body_bounds(body);
    return (struct bounds){prop->x - prop->radius, prop->y - prop->radius,
                           prop->x + prop->radius, prop->y + prop->radius};
}

/* The room for the streamer is the same in every gust, so panels keep still. */
static void
mark_streamer(struct canvas *canvas, const struct field *field)
{
    struct streamer streamer;

    if (!wind_streamer(field, &streamer))
        return;

    int x = (int)streamer.spine[0].x, y = (int)streamer.spine[0].y;

    mark(canvas, (struct bounds){x - STREAMER_ROOM, y - STREAMER_WIDTH,
                                 x + STREAMER_ROOM, y});
}

void
clearing_mark_puzzle(struct canvas *canvas, const struct field *field)
{
    int footing = field_footing(field);
    /* From a ledge, the arrow in the hand reaches up among the panels. */
    int front = footing > 0 ? HAND_X + ARROW_LENGTH / 2 : 260;
    const struct bounds meter = {0, 0, 80, footing + 520},
                        thrower = {80, footing, front, footing + 380};

    mark(canvas, meter);
    mark(canvas, thrower);
    mark_streamer(canvas, field);
    for (int i = 0; i < field->count; i++)
        if (field->bodies[i].kind != BODY_RAFTERS &&
            field->bodies[i].kind != BODY_LEDGE)
            mark(canvas, bounds_in_sight(&field->bodies[i]));
}

/* How much one column of a box would hide. */
static int
hidden_in_column(const struct canvas *canvas, int col, int top, int rows)
{
    int hidden = 0;

    for (int row = top; row < top + rows; row++) {
        const struct cell *cell = grid_at(&canvas->grid, col, row);

        if (cell != NULL)
            hidden +=
                cell->tag >= TAG_PANEL ? PANEL_WORTH : cell->tag == TAG_PUZZLE;
    }
    return hidden;
}

bool
clearing_find(const struct canvas *canvas, int top_row, struct box *box)
{
    const struct box wish = *box;
    int last_row = GREATER(canvas->grid.rows - 2 - wish.rows, top_row);
    int least = INT_MAX, nearest = INT_MAX;

    for (int row = top_row; row <= last_row; row++) {
        /* A row is twice as high as a column is wide. */
        int down = 2 * abs(row - wish.row), hidden = 0;

        if (least == 0 && down >= nearest)
            break;
        for (int col = 1 - wish.cols; col + wish.cols <= canvas->grid.cols;
             col++) {
            int distance = down + abs(col - wish.col);

            hidden +=
                hidden_in_column(canvas, col + wish.cols - 1, row, wish.rows) -
                hidden_in_column(canvas, col - 1, row, wish.rows);
            if (col < 0 || hidden > least ||
                (hidden == least && distance >= nearest))
                continue;
            *box = (struct box){col, row, wish.cols, wish.rows};
            least = hidden;
            nearest = distance;
        }
    }
    return least == 0;
}
