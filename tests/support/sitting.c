#include "support/sitting.h"

#include "app/start.h"
#include "base/date.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "support/support.h"
#include "term/buffer.h"
#include "term/charset.h"
#include "term/sequence.h"
#include "widgets/gauge.h"

#define MOST_WORDS 16
#define METER_COL 1

struct ui ui;
bool sitting_is_drawing;
void (*sitting_on_frame)(void);
static nanos stamp;

static void
show_frame(void)
{
    ui_prepare(&ui);
    sitting_is_drawing = true;
    stamp = ui_draw(&ui).time;
    sitting_is_drawing = false;
    if (sitting_on_frame != NULL)
        sitting_on_frame();
    ui_after_frame(&ui);
}

static void
advance(nanos seen)
{
    ui_advance(&ui, &(struct link_status){.seen = seen, .heard = ui.clock.now});
}

void
sitting_start(struct display display, const char *arguments)
{
    static struct sentence line; /* it lasts, as a command line does */
    const char *words[MOST_WORDS] = {"touhu"};
    struct invocation invocation;
    struct saved_game stored;
    struct fault fault;
    int count = 1;

    line = sentence("%s", arguments);
    for (char *word = strtok(line.text, " ");
         word != NULL && count < MOST_WORDS; word = strtok(NULL, " "))
        words[count++] = word;
    HOLDS(charset_choose_locale(), "no UTF-8 locale");
    site_follow(cli_shared_path());
    HOLDS(cli_parse(count, words, &invocation, &fault) &&
              start_load(&invocation, &stored, &fault),
          "%s", fault.text);
    ui_close(&ui);
    ui =
        (struct ui){.storage.shared_path = getenv("TOUHU_SCORES"),
                    .preferences = invocation.guest_command
                                       ? preferences_from(&invocation.flags)
                                       : preferences_of_user(&invocation.flags),
                    .clock.unix_time = (int64_t)SOME_DAY * SECONDS_PER_DAY +
                                       SECONDS_PER_DAY / 2};
    home_locate(&ui.storage.home);
    start_ui(&ui, &invocation, &stored, &display);
    show_frame();
}

void
sitting_go(struct route route)
{
    ui_go(&ui, route);
    advance(stamp);
    show_frame();
}

void
sitting_end(void)
{
    ui_catch_up(&ui);
    ui_close(&ui);
}

void
sitting_send(struct event event)
{
    event.seen = stamp;
    ui_handle(&ui, &event);
    show_frame();
}

void
sitting_press(int key)
{
    sitting_send(sequence_character((uint32_t)key));
}

void
sitting_type(const char *text)
{
    while (*text)
        sitting_press((int)utf8_next(&text));
}

void
sitting_click(int col, int row)
{
    sitting_send((struct event){.type = EVENT_PRESS, .col = col, .row = row});
    sitting_send((struct event){.type = EVENT_RELEASE, .col = col, .row = row});
}

/* False if nothing is due by then. */
static bool
step_by(nanos end)
{
    nanos due = ui_deadline(&ui);

    if (due == NEVER || due > end)
        return false;
    ui_pass_time(&ui, GREATER(due - ui.clock.now, 0));
    advance(stamp);
    show_frame();
    return true;
}

void
sitting_wait(nanos time)
{
    nanos end = ui.clock.now + time;

    while (step_by(end))
        continue;
    ui_pass_time(&ui, end - ui.clock.now);
}

void
sitting_press_later(int key)
{
    sitting_wait(SECONDS(1));
    sitting_press(key);
}

void
sitting_answer(const char *text)
{
    sitting_wait(SECONDS(1));
    sitting_type(text);
    sitting_press(KEY_CODE_ENTER);
}

void
sitting_settle(void)
{
    while (step_by(NEVER))
        continue;
}

/* In hundredths. */
static int
reading(const char *word)
{
    const char *found = strstr(sitting_text(), word);

    HOLDS(found != NULL, "no %s on:\n%.3000s", word, sitting_text());
    return (int)(strtod(found + strlen(word), NULL) * 100 + 0.5);
}

void
sitting_aim(int angle_tenths)
{
    for (int turn; (turn = angle_tenths - reading(_("Angle")) / 10) != 0;)
        sitting_press(turn >= 10    ? 'k'
                      : turn <= -10 ? 'j'
                      : turn > 0    ? 'h'
                                    : 'l');
}

void
sitting_charge(struct launch launch)
{
    sitting_aim(launch.angle_tenths);
    sitting_send(
        (struct event){.type = EVENT_KEY, .key = ' ', .up_coming = true});
    while (reading(_("Power")) < launch.power_hundredths)
        HOLDS(step_by(NEVER), "the meter has stopped:\n%.3000s",
              sitting_text());
}

void
sitting_release(void)
{
    sitting_send((struct event){.type = EVENT_KEY_UP, .key = ' '});
    step_by(ui.clock.now);
}

void
sitting_throw(struct launch launch)
{
    sitting_charge(launch);
    sitting_release();
    sitting_settle();
    sitting_wait(SECONDS(1)); /* or the next key would count as mashing */
}

static struct event
any_event(struct rng *rng)
{
    static const uint32_t keys[] = U"\r\r\r  \tp?jjkhrin<>\033壶";
    struct event event = {
        .type = (enum event_type)rng_between(rng, EVENT_POINT, EVENT_CANCEL)};

    if (rng_between(rng, 0, 1))
        return sequence_character(
            rng_between(rng, 0, 150)
                ? keys[rng_between(rng, 0, COUNT(keys) - 2)]
                : 'm');
    event.col = rng_between(rng, -3, ui.canvas.grid.cols + 3);
    event.row = rng_between(rng, -3, ui.canvas.grid.rows + 3);
    return event;
}

void
sitting_play_at_random(struct rng *rng)
{
    struct event event = any_event(rng);

    event.seen = ui.clock.now;
    ui_handle(&ui, &event);
    ui_pass_time(&ui, MILLISECONDS(rng_between(rng, 0, 600)));
    advance(ui.clock.now);
    show_frame();
}

const char *
sitting_text(void)
{
    static struct buffer text;
    const struct grid *grid = &ui.canvas.grid;

    text.length = 0;
    for (int i = 0; i < grid->cols * grid->rows; i++) {
        const struct cell *cell = &grid->cells[i];
        char character[16] = "";

        if (cell->glyph != GLYPH_COVERED)
            utf8_append(character, sizeof character, cell->glyph);
        for (int mark = 0; mark < COUNT(cell->marks) && cell->marks[mark];
             mark++)
            utf8_append(character, sizeof character, cell->marks[mark]);
        buffer_add_text(&text, character);
        if ((i + 1) % grid->cols == 0)
            buffer_add_text(&text, "\n");
    }
    buffer_add(&text, "", 1);
    return text.bytes;
}

int
sitting_meter_row(enum ink ink)
{
    colour wanted =
        colour_shown(ink_colours[ink].painted, ui.canvas.display.colours);

    for (int row = 2; row < ui.canvas.grid.rows - 2; row++) {
        const struct cell *cell = grid_at(&ui.canvas.grid, METER_COL, row);

        if (gauge_power_at(&ui.canvas.viewport, 0, METER_COL, row) >= 0 &&
            (cell->bg == wanted || (cell->fg == wanted && cell->glyph != ' ')))
            return row;
    }
    return -1;
}

void
sitting_miss(int arrows)
{
    const struct screen_type *type = ui.navigation.screen->type;

    for (int i = 0; i < arrows && ui.navigation.screen->type == type; i++) {
        sitting_wait(SECONDS(1));
        sitting_charge((struct launch){100, 630});
        sitting_release();
        sitting_wait(SECONDS(9));
    }
}

void
sitting_click_on(const char *text)
{
    const char *screen = sitting_text(), *found = strstr(screen, text);
    int col = 0, row = 0;

    CONTAINS(screen, text);
    while (screen < found) {
        bool ends_row = utf8_next(&screen) == '\n';

        row += ends_row;
        col = ends_row ? 0 : col + 1;
    }
    sitting_click(col, row);
}
