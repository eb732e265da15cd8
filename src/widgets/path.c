#include "widgets/path.h"

#include <string.h>

#include "base/decimal.h"

#define LEAST_LEG_ROWS 3
#define TABLET_COLS 4

int
path_legs(struct box box, int most)
{
    int legs = CLAMP(box.rows / LEAST_LEG_ROWS, 1, most);

    /* Every page is full, so that the last one is no stub of a path. */
    while (most % legs != 0)
        legs--;
    return legs;
}

static int
stops_shown(const struct list *list)
{
    return LESSER(list->count - list_first_shown(list),
                  list->lines * list->columns);
}

void
path_prepare(struct path *path, const struct list *list,
             const struct display *display, struct box box)
{
    struct map_shape shape = {box.cols, box.rows, list->lines, list->columns,
                              (uint32_t)list_first_shown(list) + 1};

    path->box = box;
    if (memcmp(&shape, &path->shape, sizeof shape) == 0 &&
        canvas_paints_alike(display, &path->display))
        return;
    path->shape = shape;
    /* If memory ran out, the next call tries again. */
    path->display =
        map_paint(&path->painting, *display, &shape, stops_shown(list))
            ? *display
            : (struct display){0};
}

/* Each page starts to the right, and every other leg comes back. */
static bool
runs_right(const struct list *list, int stop)
{
    return stop / list->columns % list->lines % 2 == 0;
}

/* Returns the stop straight above the chosen one, or below it for -1. */
static int
stop_beyond(const struct list *list, int legs)
{
    int step = list->chosen % list->columns;
    int start = list->chosen - step + legs * list->columns;

    if (start < 0 || start >= list->count)
        return list->chosen;
    return start + (runs_right(list, start) == runs_right(list, list->chosen)
                        ? step
                        : list->columns - 1 - step);
}

enum action
path_handle(struct list *list, const struct canvas *canvas,
            const struct event *event)
{
    enum action action = key_action(event);
    int stop = list->chosen;

    if (action == ACTION_UP || action == ACTION_DOWN)
        stop = stop_beyond(list, action == ACTION_UP ? 1 : -1);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        stop += (action == ACTION_RIGHT) == runs_right(list, stop) ? 1 : -1;
    else
        return list_handle(list, canvas, event);
    list->chosen = CLAMP(stop, 0, list->count - 1);
    return ACTION_NONE;
}

void
path_draw_tablet(struct canvas *canvas, int col, int row, int cols,
                 enum ink ground)
{
    canvas_put(canvas, col - 1, row, U'▐', ground);
    canvas_put(canvas, col + cols, row, U'▌', ground);
    canvas_cover(canvas, col, row, cols, 1, ground);
}

static void
draw_stop(const struct path *path, const struct list *list,
          struct canvas *canvas, int button)
{
    int stop = list_first_shown(list) + button;
    struct map_place place = map_stop(&path->shape, button);
    int col = path->box.col + place.col - TABLET_COLS / 2,
        row = path->box.row + place.row;
    bool chosen = stop == list->chosen;
    enum ink ground = chosen ? INK_VERMILION : INK_BROCADE;
    struct sentence number = decimal_format(stop + 1, 0);
    int cols = GREATER(canvas_text_width(canvas, number.text), 2);

    path_draw_tablet(canvas, col + 1, row, cols, ground);
    panel_text_right(canvas, col + 1 + cols, row, INK_PANEL, number.text);
    list->draw_item(list->owner, stop, canvas,
                    (struct box){col, row + 1, TABLET_COLS, 1});
    /* A finger needs more than the tablet to aim at. */
    for (int y = row; y <= row + 1; y++)
        canvas_button(canvas, col - 1, y, TABLET_COLS + 2, button, false);
    canvas_choice(canvas, col + 1, row, cols, button, chosen);
}

void
path_draw(const struct path *path, const struct list *list,
          struct canvas *canvas)
{
    canvas_paste(canvas, path->box, &path->painting.grid);
    for (int button = 0; button < stops_shown(list); button++)
        draw_stop(path, list, canvas, button);
    list_draw_position(list, canvas, path->box);
}

void
path_free(struct path *path)
{
    surface_free(&path->painting);
}
