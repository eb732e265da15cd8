/* The settings, and what is known of this terminal. */
#include "base/translate.h"
#include "ui/report.h"
#include "ui/ui.h"
#include "widgets/hud.h"
#include "widgets/keys.h"
#include "widgets/panel.h"

#define PANEL_COLS 46
#define POT_X 1460
#define LAG_STEP_MS 10

static const char *const looks[LOOKS] = {N_("the best there is"),
                                         N_("coloured lines"), N_("no colour"),
                                         N_("ASCII"), N_("ASCII, no colour")};
static const char *const blocks[] = {N_("by the terminal"), N_("sextants"),
                                     N_("quadrants")};
static const char *const motions[] = {N_("full"), N_("calm")};
static const char *const off_on[] = {N_("off"), N_("on")};

/* SETTING_LAG stands for the lag of this way of connecting. */
static const struct {
    const char *label, *about;
    enum setting setting;
    enum screen_name leads_to;
    const char *const *values;
} rows[] = {
    {N_("Language"), N_("English, if no other can be shown"),
     .setting = SETTING_LANGUAGE},
    {N_("Look"), N_("Plainer looks send fewer bytes"), SETTING_LOOK,
     .values = looks},
    {N_("Blocks"), N_("Sextants are finer, if the font has them"),
     SETTING_BLOCKS, .values = blocks},
    {N_("Motion"), N_("Calm has no sparks, rocking or close-ups"),
     SETTING_MOTION, .values = motions},
    {N_("Bell"), N_("It rings for a hit"), SETTING_BELL, .values = off_on},
    {N_("Mouse"), N_("Off, the terminal can select text"), SETTING_MOUSE,
     .values = off_on},
    {N_("Untimed"), N_("Set the power, then throw"), SETTING_UNTIMED,
     .values = off_on},
    {N_("Lag"), N_("A delay that the game cannot see"), .setting = SETTING_LAG},
    {N_("Measure the lag"), N_("Tap along for ten seconds"),
     .leads_to = SCREEN_TAP_ALONG},
};

struct settings_page {
    struct screen screen;
    int chosen;
};

static enum setting
setting_of(const struct ui *ui, int row)
{
    return rows[row].setting == SETTING_LAG
               ? preferences_lag_setting(ui->terminal.relay)
               : rows[row].setting;
}

static void
change(struct ui *ui, int row, int direction)
{
    enum setting setting = setting_of(ui, row);
    int value = preferences_value(&ui->preferences, setting),
        choices = setting_choices(setting);

    if (rows[row].leads_to != SCREEN_NONE)
        return;
    if (choices > 0)
        value = (value + direction + choices) % choices;
    else
        value = CLAMP(value + direction * LAG_STEP_MS, 0, SETTING_MOST_LAG_MS);
    ui_set(ui, setting, value);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct settings_page *page = (struct settings_page *)screen;
    struct ui *ui = screen->ui;
    enum action action = key_action(event);
    int button = canvas_button_pressed(&ui->canvas, event);

    if (button >= 0 && button < COUNT(rows)) {
        action = button == page->chosen || rows[button].leads_to != SCREEN_NONE
                     ? ACTION_ENTER
                     : ACTION_NONE;
        page->chosen = button;
    }
    if (action == ACTION_UP)
        page->chosen = (page->chosen + COUNT(rows) - 1) % COUNT(rows);
    else if (action == ACTION_DOWN || action == ACTION_SWITCH)
        page->chosen = (page->chosen + 1) % COUNT(rows);
    else if (action == ACTION_ENTER &&
             rows[page->chosen].leads_to != SCREEN_NONE)
        ui_go(ui, (struct route){rows[page->chosen].leads_to,
                                 .then = SCREEN_SETTINGS});
    else if (action == ACTION_ENTER || action == ACTION_RIGHT ||
             action == ACTION_LEFT)
        change(ui, page->chosen, action == ACTION_LEFT ? -1 : 1);
    else if (action == ACTION_BACK)
        ui_go(ui, (struct route){.screen = SCREEN_TITLE});
}

/* Text on this screen cannot be selected while we hold the mouse. */
static void
prepare(struct screen *screen)
{
    screen->ui->exit_message.report_wanted = true;
}

static struct sentence
value_of(const struct ui *ui, int row)
{
    int value = preferences_value(&ui->preferences, setting_of(ui, row));

    if (rows[row].leads_to != SCREEN_NONE)
        return (struct sentence){""};
    if (rows[row].setting == SETTING_LANGUAGE)
        return sentence("%s", value == 0 ? _("by the locale")
                              : ui->canvas.display.unicode
                                  ? languages[value - 1].name
                                  : languages[value - 1].code);
    return rows[row].values != NULL ? sentence("%s", _(rows[row].values[value]))
                                    : sentence(_("%d ms"), value);
}

static struct sentence
about(const struct ui *ui, int row)
{
    const char *flag =
        preferences_overridden_by(&ui->preferences, rows[row].setting);

    if (flag != NULL && rows[row].leads_to == SCREEN_NONE)
        return sentence(_("For now, %s wins over this"), flag);
    return sentence("%s", _(rows[row].about));
}

static nanos
draw(const struct screen *screen, struct canvas *canvas,
     struct backdrop *backdrop)
{
    const struct settings_page *page = (const struct settings_page *)screen;
    const struct ui *ui = screen->ui;
    const struct stage stage = stage_plain(&garden_scenery, POT_X);
    bool needs_command =
        ui->terminal.relay == RELAY_TMUX && report_lag_is_hidden(&ui->terminal);
    /* The frame, the chosen row's description and the prompt take four rows. */
    int lines = LESSER(COUNT(rows) + 1 + REPORT_LINES + needs_command,
                       canvas->grid.rows - 4);

    stage_draw(canvas, &stage, backdrop);

    struct box box = panel_open(canvas, PANEL_COLS, lines,
                                (canvas->grid.rows - 2) / 2, _("Settings"));
    int row = box.row, end_col = box.col + box.cols;
    int first = GREATER(page->chosen - lines + 1, 0);

    for (int i = first; i < LESSER(first + lines, COUNT(rows)); i++, row++) {
        canvas_text(canvas, box.col + 1, row, INK_TEXT, _(rows[i].label));
        panel_text_right(canvas, end_col - 1, row, INK_GOLD,
                         value_of(ui, i).text);
        canvas_choice(canvas, box.col, row, box.cols, i, i == page->chosen);
    }
    row += lines > COUNT(rows) + REPORT_LINES;
    for (int i = 0; i < REPORT_LINES && row < box.row + box.rows; i++) {
        canvas_text_until(canvas, box.col + 1, row++, end_col, INK_LABEL,
                          report_line(i, &ui->terminal, &canvas->display).text);
        if (i == 0 && needs_command && row < box.row + box.rows)
            canvas_text(canvas, box.col + 1, row++, INK_GOLD, TMUX_COMMAND);
    }
    hud_verdict(canvas, INK_TEXT, about(ui, page->chosen).text);
    prompt_draw(canvas,
                (struct phrase){
                    N_("{Arrows|Arrows} choose and change   {m} menu   {q} "
                       "quits, and prints this report"),
                    N_("{Arrows|Arrows} choose, change  {m} menu  {q} quit")});
    return 0;
}

static void
explain(const struct screen *screen, struct help *help)
{
    static const struct help_line lines[] = {
        {N_("Up Down"), {N_("choose a setting"), N_("choose a setting")}},
        {N_("Left Right"),
         {N_("change it, as Enter and a click do"), N_("change it")}},
    };

    (void)screen;
    help_add(help, lines, COUNT(lines));
}

const struct screen_type settings_screen = {
    .size = sizeof(struct settings_page),
    .handle = handle,
    .prepare = prepare,
    .draw = draw,
    .explain = explain,
};
