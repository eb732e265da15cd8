/* The settings, and what is known of this terminal. */
#include "base/translate.h"
#include "ui/report.h"
#include "ui/ui.h"
#include "widgets/hud.h"
#include "widgets/list.h"
#include "widgets/wrap.h"

#define PANEL_COLS 46
#define POT_X 1460
#define LAG_STEP_MS 10

/* The list has a row for each setting, and then one that measures the lag. */
struct settings_page {
    struct screen screen;
    enum setting settings[SETTINGS];
    int count, chosen;
};

static void
open_settings(struct screen *screen, const struct route *route)
{
    struct settings_page *page = (struct settings_page *)screen;

    (void)route;
    for (int place = 1; place <= SETTING_LAST_PLACE; place++)
        for (int i = 0; i < SETTINGS; i++)
            if (setting_rows[i].place == place)
                page->settings[page->count++] = (enum setting)i;
    /* The report is printed on exit, since text here cannot be selected. */
    screen->ui->exit_message.report_wanted = true;
}

/* The row for the lag stands for the lag of this way of connecting. */
static enum setting
in_use(const struct ui *ui, enum setting setting)
{
    return setting == SETTING_LAG ? preferences_lag_setting(ui->terminal.relay)
                                  : setting;
}

static void
change(struct ui *ui, enum setting setting, int direction)
{
    int value = preferences_value(&ui->preferences, setting),
        choices = setting_choices(setting);

    if (choices > 0)
        value = (value + direction + choices) % choices;
    else
        value = CLAMP(value + direction * LAG_STEP_MS, 0, SETTING_MOST_LAG_MS);
    ui_set(ui, setting, value);
}

static struct sentence
value_of(const struct ui *ui, enum setting setting)
{
    int value = preferences_value(&ui->preferences, in_use(ui, setting));

    if (setting_rows[setting].is_lag)
        return sentence(_("%d ms"), value);
    if (setting == SETTING_LANGUAGE)
        return sentence("%s", value == 0 ? _("by the locale")
                              : ui->canvas.display.unicode
                                  ? languages[value - 1].name
                                  : languages[value - 1].code);
    return sentence("%s", _(setting_rows[setting].shown[value]));
}

static void
draw_row(const void *owner, int row, struct canvas *canvas, struct box line)
{
    const struct settings_page *page = owner;
    bool is_setting = row < page->count;

    canvas_text(canvas, line.col + 1, line.row, INK_TEXT,
                is_setting ? _(setting_rows[page->settings[row]].label)
                           : _("Measure the lag"));
    if (is_setting)
        panel_text_right(canvas, line.col + line.cols - 1, line.row, INK_GOLD,
                         value_of(page->screen.ui, page->settings[row]).text);
}

static struct list
list_of(const struct settings_page *page)
{
    /* The frame, the description and the prompt take four rows. */
    return (struct list){page, page->count + 1, page->chosen,
                         .lines = page->screen.ui->canvas.grid.rows - 4,
                         .draw_item = draw_row};
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct settings_page *page = (struct settings_page *)screen;
    struct ui *ui = screen->ui;
    struct list list = list_of(page);
    enum action action = list_handle(&list, &ui->canvas, event);
    int direction = (action == ACTION_ENTER || action == ACTION_RIGHT) -
                    (action == ACTION_LEFT);

    page->chosen = list.chosen;
    if (direction != 0 && page->chosen < page->count)
        change(ui, in_use(ui, page->settings[page->chosen]), direction);
    else if (action == ACTION_ENTER)
        ui_go(ui, (struct route){SCREEN_TAP_ALONG, .then = SCREEN_SETTINGS});
    else if (action == ACTION_BACK)
        ui_go(ui, (struct route){.screen = SCREEN_TITLE});
}

static struct sentence
about_chosen(const struct settings_page *page)
{
    if (page->chosen == page->count)
        return sentence("%s", _("Tap along for ten seconds"));

    enum setting setting = page->settings[page->chosen];
    const char *flag =
        preferences_overridden_by(&page->screen.ui->preferences, setting);

    return flag != NULL ? sentence(_("For now, %s wins over this"), flag)
                        : sentence("%s", _(setting_rows[setting].about));
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct settings_page *page = (const struct settings_page *)screen;
    const struct ui *ui = screen->ui;
    const struct tableau tableau = tableau_plain(menu_view, POT_X);
    bool needs_command =
        ui->terminal.relay == RELAY_TMUX && report_lag_is_hidden(&ui->terminal);
    struct list list = list_of(page);
    int lines =
        LESSER(list.count + 1 + REPORT_LINES + needs_command, list.lines);

    backdrop_draw(&screen->ui->backdrop, canvas, &tableau, NULL);

    struct box box = panel_open(canvas, PANEL_COLS, lines,
                                (canvas->grid.rows - 2) / 2, _("Settings"));
    int row = list_draw(&list, canvas, box), end_col = box.col + box.cols;

    /* A blank line sets the report apart, if there is room for one. */
    row += lines > list.count + REPORT_LINES;
    for (int i = 0; i < REPORT_LINES && row < box.row + box.rows; i++) {
        struct sentence line = report_line(i, &ui->terminal, &canvas->display);
        const char *rest = line.text;
        bool can_wrap =
            box.row + box.rows - row > REPORT_LINES - i + needs_command;

        if (can_wrap && canvas_text_width(canvas, rest) >= box.cols)
            canvas_text(canvas, box.col + 1, row++, INK_LABEL,
                        wrap_line(canvas, &rest, box.cols - 1).text);
        canvas_text_until(canvas, box.col + 1, row++, end_col, INK_LABEL, rest);
        if (i == 0 && needs_command && row < box.row + box.rows)
            canvas_text(canvas, box.col + 1, row++, INK_GOLD, TMUX_COMMAND);
    }
    hud_verdict(canvas, INK_TEXT, about_chosen(page).text);
    prompt_draw(canvas,
                N_("{Arrows|Arrows} choose and change   {m} menu   {q} "
                   "quits, and prints this report"),
                N_("{Arrows|Arrows} choose, change  {m} menu  {q} quit"));
    return 0;
}

const struct screen_type settings_screen = {
    .size = sizeof(struct settings_page),
    .open = open_settings,
    .handle = handle,
    .draw = draw,
    .keys = {{N_("Up Down"), {N_("choose a setting"), N_("choose a setting")}},
             {N_("Left Right"),
              {N_("change it, as Enter and a click do"), N_("change it")}}},
};
