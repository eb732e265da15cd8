#include "widgets/calendar.h"

#include "base/date.h"
#include "base/translate.h"
#include "widgets/panel.h"

#define DAY_COLS (CALENDAR_COLS / DAYS_A_WEEK)
#define ARROW_COLS 3

static bool
has_earlier(const struct calendar *calendar)
{
    return date_month(calendar->shown) > calendar->first;
}

static bool
has_later(const struct calendar *calendar)
{
    return date_next_month(calendar->shown) <= calendar->last;
}

void
calendar_handle(struct calendar *calendar, const struct event *event)
{
    if (event->type != EVENT_KEY)
        return;
    if (event->key == calendar->earlier_key && has_earlier(calendar))
        calendar->shown = date_month(calendar->shown) - 1;
    else if (event->key == calendar->later_key && has_later(calendar))
        calendar->shown = date_next_month(calendar->shown);
}

int
calendar_day_pressed(const struct calendar *calendar,
                     const struct canvas *canvas, const struct event *event)
{
    int button = canvas_button_pressed(canvas, event);

    return button >= 0 ? date_month(calendar->shown) + button : -1;
}

static void
draw_arrow(struct canvas *canvas, int col, int row, uint32_t arrow, int key)
{
    canvas_put(canvas, col + 1, row, arrow, INK_GOLD);
    canvas_key(canvas, col, row, ARROW_COLS, key);
}

void
calendar_draw_month(const struct calendar *calendar, struct canvas *canvas,
                    struct box box)
{
    static const char *const months[] = {
        N_("January"),   N_("February"), N_("March"),    N_("April"),
        N_("May"),       N_("June"),     N_("July"),     N_("August"),
        N_("September"), N_("October"),  N_("November"), N_("December")};
    bool unicode = canvas->display.unicode;
    int date = date_number(calendar->shown);

    /* TRANSLATORS: a month's name, and a year. */
    panel_text_centred(
        canvas, box, box.row, INK_TEXT,
        sentence(_("%s %d"), _(months[date / 100 % 100 - 1]), date / 10000)
            .text);
    if (has_earlier(calendar))
        draw_arrow(canvas, box.col, box.row, unicode ? U'◂' : '<',
                   calendar->earlier_key);
    if (has_later(calendar))
        draw_arrow(canvas, box.col + box.cols - ARROW_COLS, box.row,
                   unicode ? U'▸' : '>', calendar->later_key);
}

void
calendar_draw(const struct calendar *calendar, struct canvas *canvas, int col,
              int row)
{
    static const char *const weekdays[DAYS_A_WEEK] = {
        N_("Mo"), N_("Tu"), N_("We"), N_("Th"), N_("Fr"), N_("Sa"), N_("Su")};
    int start = date_month(calendar->shown), end = date_next_month(start);

    calendar_draw_month(calendar, canvas,
                        (struct box){col, row, CALENDAR_COLS, 1});
    for (int i = 0; i < DAYS_A_WEEK; i++)
        panel_text_right(canvas, col + (i + 1) * DAY_COLS - 1, row + 1,
                         INK_LABEL, _(weekdays[i]));
    for (int day = start; day < end; day++) {
        struct day_mark mark =
            calendar->mark(calendar->owner, day, canvas->display.unicode);
        int place = date_weekday(start) + day - start;
        int x = col + place % DAYS_A_WEEK * DAY_COLS + 1;
        int y = row + 2 + place / DAYS_A_WEEK;

        panel_text_right(canvas, x + 2, y,
                         mark.symbol != NULL ? INK_TEXT : INK_QUIET,
                         sentence("%d", day - start + 1).text);
        if (mark.symbol != NULL)
            canvas_text(canvas, x + 2, y, mark.ink, mark.symbol);
        if (day <= calendar->last)
            canvas_button(canvas, x - 1, y, DAY_COLS, day - start, false);
        if (day == calendar->chosen)
            canvas_embolden(canvas, x, y, 2, true);
    }
}
