/*
 * A list whose items are numbered stops on a path through a painted map. The
 * path bends to and fro, and a leg is the stretch between two bends. The list's
 * `columns` is the stops on a leg, and its `lines` is the legs on a page. Only
 * the painted looks (colour and ink) can show it.
 */
#ifndef WIDGETS_PATH_H
#define WIDGETS_PATH_H

#include "painting/map.h"
#include "widgets/list.h"

/* A path starts as all zero. It keeps the painting of the current page. */
struct path {
    struct box box;
    struct map_shape shape;
    struct display display;
    struct surface painting;
};

/* Returns how many legs fit on a page in `box`. The number divides `most`, so
 * that every page is full. */
int path_legs(struct box box, int most);
/* Paints the page of the chosen stop, unless it is painted already. */
void path_prepare(struct path *path, const struct list *list,
                  const struct display *display, struct box box);
/* Like list_handle(), but the arrow keys go the way that they point. */
enum action path_handle(struct list *list, const struct canvas *canvas,
                        const struct event *event);
/* Draws the prepared page. The list's draw_item() is given four cells under
 * each stop's number. */
void path_draw(const struct path *path, const struct list *list,
               struct canvas *canvas);
/* Draws a blank tablet for `cols` columns of text, with a margin of half a cell
 * on each side of them. */
void path_draw_tablet(struct canvas *canvas, int col, int row, int cols,
                      enum ink ground);
void path_free(struct path *path);

#endif
