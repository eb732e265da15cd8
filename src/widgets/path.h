/*
 * A list whose items are numbered stops on a path through a painted map. The
 * list's `columns` is the stops on each leg of the path, and its `lines` is the
 * legs on a page. Only the painted looks can show it.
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

/* How many legs a page shows in a box. The number divides `most`. */
int path_legs(struct box box, int most);
/* Paints the page of the chosen stop, unless it is painted already. */
void path_prepare(struct path *path, const struct list *list,
                  const struct display *display, struct box box);
/* Like list_handle(), but the arrow keys go the way that they point. */
enum action path_handle(struct list *list, const struct canvas *canvas,
                        const struct event *event);
/* The list's draw_item() is given four cells under each stop's number. */
void path_draw(const struct path *path, const struct list *list,
               struct canvas *canvas);
void path_free(struct path *path);

#endif
