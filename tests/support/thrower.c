#include "support/thrower.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/fixtures.h"

const struct gesture by_mouse = {"mouse", BUTTON_DOWN, BUTTON_UP};
const struct gesture by_key_up = {"key-up", SPACE_DOWN, SPACE_UP};
const struct gesture by_taps = {"second tap", " ", " "};
const struct gesture by_enter = {"Enter", " ", "\r"};

struct watch {
    int wanted, seen;
};

struct terminal *
touhu_start_without_waiting(struct setup setup, const char *arguments)
{
    const char *program = getenv("TOUHU_PROGRAM");
    char command[2048];

    snprintf(command, sizeof command, "%s %s", program ? program : "./touhu",
             arguments);

    struct terminal *terminal = terminal_start(setup, command);

    /*
     * A pty hands a frame over in pieces, and a test that has waited for one
     * part looks at the rest. A relay keeps the frames' requests to itself.
     */
    terminal->whole_frames = setup.relay == RELAY_NONE;
    return terminal;
}

struct terminal *
touhu_start(struct setup setup, const char *arguments)
{
    struct terminal *terminal = touhu_start_without_waiting(setup, arguments);

    /* Nothing that comes before the first frame writes below the top row. */
    WAIT_UNTIL(terminal, strspn(terminal_text(terminal, 1, INT16_MAX), " \n") <
                             terminal->text.length - 1);
    return terminal;
}

static bool
prompt_says(struct terminal *terminal, const char *text)
{
    return strstr(terminal_text(terminal, terminal->setup.rows - 1, 1), text) !=
           NULL;
}

static bool
is_ready(struct terminal *terminal)
{
    return prompt_says(terminal, "Space") && prompt_says(terminal, "keys");
}

void
wait_until_ready(struct terminal *terminal)
{
    WAIT_UNTIL(terminal, is_ready(terminal));
}

void
aim_at(struct terminal *terminal, int angle_tenths)
{
    int turn = angle_tenths - terminal_reading(terminal, "Angle") / 10;

    terminal_send(terminal, UP DOWN);
    for (; abs(turn) >= 10; turn += turn > 0 ? -10 : 10)
        terminal_send(terminal, turn > 0 ? UP : DOWN);
    for (; turn != 0; turn += turn > 0 ? -1 : 1)
        terminal_send(terminal, turn > 0 ? LEFT : RIGHT);
    WAIT_UNTIL(terminal,
               terminal_reading(terminal, "Angle") == 10 * angle_tenths);
}

static void
stop_answering_at_power(struct terminal *terminal, void *context)
{
    struct watch *watch = context;

    if (watch->seen == 0 && prompt_says(terminal, "cancels") &&
        terminal_reading(terminal, "Power") >= watch->wanted) {
        watch->seen = terminal_reading(terminal, "Power");
        terminal->withholding = true;
    }
}

/* On a busy machine, a press that follows the prompt at once can overtake the
 * answer to its frame. If `obeys`, it presses again when the game says so. */
static int
charge_and_watch(struct terminal *terminal, const struct gesture *gesture,
                 int power, bool obeys)
{
    struct watch watch = {power, 0};

    obeys &= !terminal_shows(terminal, "Too soon");
    terminal->on_frame = stop_answering_at_power;
    terminal->context = &watch;
    terminal_send(terminal, gesture->press);
    WAIT_UNTIL(terminal, watch.seen > 0 ||
                             (obeys && terminal_shows(terminal, "Too soon")));
    if (watch.seen == 0) {
        terminal_send(terminal, gesture->release);
        wait_until_ready(terminal);
        terminal_send(terminal, gesture->press);
        WAIT_UNTIL(terminal, watch.seen > 0);
    }
    terminal->on_frame = NULL;
    terminal->context = NULL;
    return watch.seen;
}

int
charge_to(struct terminal *terminal, const struct gesture *gesture, int power)
{
    return charge_and_watch(terminal, gesture, power, false);
}

bool
let_go(struct terminal *terminal, const struct gesture *gesture)
{
    terminal_send(terminal, gesture->release);
    terminal_give_replies(terminal);
    WAIT_UNTIL(terminal, !prompt_says(terminal, "cancels"));
    return !terminal_shows(terminal, "The link stalled");
}

int
throw_at_least(struct terminal *terminal, const struct gesture *gesture,
               int power)
{
    for (;;) {
        int seen = charge_to(terminal, gesture, power);

        if (let_go(terminal, gesture))
            return seen;
        wait_until_ready(terminal);
    }
}

void
throw_exactly(struct terminal *terminal, const struct gesture *gesture,
              struct launch launch)
{
    for (;;) {
        wait_until_ready(terminal);
        aim_at(terminal, launch.angle_tenths);
        if (charge_and_watch(terminal, gesture, launch.power_hundredths,
                             true) != launch.power_hundredths) {
            terminal_send(terminal, RIGHT_CLICK);
            let_go(terminal, &by_mouse);
        } else if (let_go(terminal, gesture)) {
            return;
        }
    }
}
