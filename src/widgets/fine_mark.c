#include "widgets/fine_mark.h"

#define SEAL_COLS 3
#define HIGHEST_ROW 3 /* the HUD may cover the rows above this */

/* A seal's middle is some cells away from the one that holds a point. */
struct place {
    struct point at;
    int cols, rows;
};

uint32_t
fine_mark_star(const struct canvas *canvas)
{
    return canvas->display.unicode ? U'✦' : '*';
}

const char *
fine_mark_text(const struct canvas *canvas)
{
    return canvas->display.unicode ? "✦" : "*";
}

static void
draw_seal(struct canvas *canvas, struct place place, bool is_lit)
{
    const struct viewport *viewport = &canvas->viewport;
    const uint32_t glyphs[SEAL_COLS] = {
        is_lit ? '>' : '(', fine_mark_star(canvas), is_lit ? '<' : ')'};
    int col = viewport_col(viewport, place.at.x) + place.cols - SEAL_COLS / 2;
    int row = viewport_row(viewport, place.at.y) + place.rows;
    bool is_painted = canvas_is_painted(canvas);

    col = LESSER(col, canvas->grid.cols - SEAL_COLS);
    row = CLAMP(row, HIGHEST_ROW, viewport->floor_row - 1);
    canvas_clear(canvas, col, row, SEAL_COLS, 1, is_lit ? INK_BAND : INK_BAR);
    for (int i = 0; i < SEAL_COLS; i++) {
        struct cell *cell =
            canvas_put(canvas, col + i, row, glyphs[i],
                       is_painted && is_lit ? INK_LACQUER : INK_GOLD);

        if (cell != NULL)
            cell->tag = TAG_PUZZLE;
    }
    canvas_embolden(canvas, col, row, SEAL_COLS, !is_painted);
}

/* A seal keeps out of the arrow's way: it is on a body's side, or under it. A
 * turtle has neither, so its seal floats above. */
static struct place
place_on(const struct body *body)
{
    const struct prop *prop = &body->prop;
    struct bounds bounds = body_bounds(body);

    switch (body->kind) {
    case BODY_POT:
        return (struct place){.at = {body->pot.x, body->pot.stand + 45}};
    case BODY_ARCH:
        return (struct place){{prop->x, prop->y - prop->radius - 10}, 0, 1};
    case BODY_DRUM:
        return (struct place){.at = {prop->x, prop->y / 2.0}};
    case BODY_TURTLE:
        return (struct place){{prop->x, bounds.top + 1}, 0, -1};
    case BODY_GONG: {
        struct point end =
            point_of(vec_polar(UNITS(prop->radius), 10 * prop->tilt));

        if (end.y < prop->radius / 2.0)
            end = (struct point){0, 2 * GONG_HALF_THICKNESS};
        return (struct place){{prop->x - end.x, prop->y - end.y + 1}, 0, 1};
    }
    default:
        return (struct place){{prop->x, bounds.bottom + 1}, 0, 1};
    }
}

static struct place
place_beside_ear(const struct pot *pot, int side)
{
    return (struct place){{pot->x + side * (pot_corner(pot, 0).out - 1),
                           pot_rim_height(pot) - 20},
                          side * (SEAL_COLS / 2 + 1),
                          0};
}

static void
mark_body(struct canvas *canvas, const struct tableau *tableau, int index)
{
    const struct body *body = &tableau->field.bodies[index];
    bool has_two = tableau->field.fine_way == FINE_EAR;

    for (int side = has_two ? -1 : 1; side <= 1; side += 2) {
        struct place place =
            has_two ? place_beside_ear(&body->pot, side) : place_on(body);

        place.at.x += tableau_body_state(tableau, index).shift;
        draw_seal(canvas, place, tableau->lit == LIT_FINE);
    }
}

void
fine_mark_draw(struct canvas *canvas, const struct tableau *tableau)
{
    for (int i = 0; i < tableau->field.count && tableau->marks_fine_way; i++)
        if (tableau_makes_fine_way(tableau, i))
            mark_body(canvas, tableau, i);
}
