#include "widgets/list.h"

#include "base/translate.h"

#define LEAP_ITEMS 20
#define PAGE_BUTTON_COLS 5

/* The buttons below these are the items of the page that is shown. */
enum { BUTTON_PAGE_UP = LIST_BUTTONS - 2, BUTTON_PAGE_DOWN };

static struct sentence
heading_of(const struct list *list, int item)
{
    return list->heading != NULL ? list->heading(list->owner, item)
                                 : (struct sentence){""};
}

/* Returns the item after the page that starts at `first`. */
static int
page_end(const struct list *list, int first)
{
    int room = LESSER(list->lines * GREATER(list->columns, 1), BUTTON_PAGE_UP);
    int item = first;

    for (; item < list->count; item++) {
        room -= 1 + (heading_of(list, item).text[0] != '\0');
        if (room < 0 && item > first)
            break;
    }
    return item;
}

static int
page_start(const struct list *list, int item)
{
    int first = 0;

    for (int end; (end = page_end(list, first)) <= item && end < list->count;)
        first = end;
    return first;
}

int
list_first_shown(const struct list *list)
{
    return page_start(list, list->chosen);
}

/* A move that does not wrap round stops at the first or last item. */
static enum action
move_by(struct list *list, int items, bool wraps)
{
    int last = list->count - 1, target = list->chosen + items;
    bool wants_more = list->has_more && items > 0 && list->chosen == last;

    list->chosen = wraps && !list->has_more
                       ? (target % list->count + list->count) % list->count
                       : CLAMP(target, 0, last);
    return wants_more ? ACTION_DOWN : ACTION_NONE;
}

static enum action
use_button(struct list *list, int button, bool pressed)
{
    int first = list_first_shown(list), end = page_end(list, first);
    int item = first + button;
    bool opens = pressed && (item == list->chosen || list->opens_at_once);

    if (pressed && button == BUTTON_PAGE_DOWN)
        return move_by(list, end - list->chosen, false);
    if (pressed && button == BUTTON_PAGE_UP)
        list->chosen = page_start(list, first - 1);
    if (item >= end)
        return ACTION_NONE;
    list->chosen = item;
    return opens ? ACTION_ENTER : ACTION_NONE;
}

enum action
list_handle(struct list *list, const struct canvas *canvas,
            const struct event *event)
{
    int line = GREATER(list->columns, 1), sideways = list->columns > 1;
    const int steps[ACTIONS] = {
        [ACTION_UP] = -line,       [ACTION_DOWN] = line,
        [ACTION_LEFT] = -sideways, [ACTION_RIGHT] = sideways,
        [ACTION_SWITCH] = 1,
    };
    enum action action = key_action(event);
    int button = canvas_button_at(canvas, event->col, event->row);
    bool pressed = event->type == EVENT_PRESS;

    if (list->count == 0)
        return action == ACTION_ENTER ? ACTION_NONE : action;
    if (button >= 0 && (pressed || event->type == EVENT_POINT))
        return use_button(list, button, pressed);
    if (action == ACTION_MUCH_MORE || action == ACTION_MUCH_LESS)
        return move_by(
            list, action == ACTION_MUCH_MORE ? LEAP_ITEMS : -LEAP_ITEMS, false);
    return steps[action] != 0 ? move_by(list, steps[action], true) : action;
}

static void
draw_page_button(struct canvas *canvas, int col, int row, const char *arrow,
                 int button)
{
    canvas_text(canvas, col + 1, row, INK_GOLD, arrow);
    canvas_button(canvas, col, row, PAGE_BUTTON_COLS, button, false);
}

void
list_draw_position(const struct list *list, struct canvas *canvas,
                   struct box box)
{
    int first = list_first_shown(list);
    bool more_above = first > 0,
         more_below = page_end(list, first) < list->count || list->has_more;
    bool unicode = canvas->display.unicode;
    int edge = box.row + box.rows;

    if (more_above)
        draw_page_button(canvas, box.col, edge, unicode ? " ▴ " : " ^ ",
                         BUTTON_PAGE_UP);
    if (more_below)
        draw_page_button(canvas, box.col + box.cols - PAGE_BUTTON_COLS, edge,
                         unicode ? " ▾ " : " v ", BUTTON_PAGE_DOWN);
    if (list->has_more && list->chosen == list->count - 1)
        panel_text_centred(canvas, box, edge, INK_GOLD, _(" Down shows more "));
    else if (more_above || more_below)
        panel_text_centred(canvas, box, edge, INK_LABEL,
                           sentence(" %d/%d%s ", list->chosen + 1, list->count,
                                    list->has_more ? "+" : "")
                               .text);
}

int
list_draw(const struct list *list, struct canvas *canvas, struct box box)
{
    int first = list_first_shown(list), end = page_end(list, first);
    int columns = GREATER(list->columns, 1);
    struct box place = {box.col, box.row - 1, box.cols / columns, 1};

    for (int item = first; item < end; item++) {
        struct sentence heading = heading_of(list, item);

        if (heading.text[0] != '\0')
            canvas_centred(canvas, ++place.row, INK_GOLD, heading.text);
        place.row += item % columns == 0;
        place.col = box.col + item % columns * place.cols;
        list->draw_item(list->owner, item, canvas, place);
        canvas_choice(canvas, place.col, place.row, place.cols, item - first,
                      item == list->chosen);
    }
    list_draw_position(list, canvas, box);
    return place.row + 1;
}
