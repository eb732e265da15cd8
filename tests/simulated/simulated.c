#include "simulated/simulated.h"

#define REPEAT_GAP MILLISECONDS(33)

Suite *keys_suite(void), *stalls_suite(void), *touch_suite(void),
    *relays_suite(void), *choices_suite(void), *moving_suite(void),
    *freezes_suite(void), *guard_suite(void), *cursor_suite(void),
    *looks_suite(void);

struct terminal *
begin_game(struct setup setup, const char *arguments)
{
    fresh_home();

    struct terminal *terminal = touhu_start(setup, arguments);

    terminal_run_for(terminal, SECONDS(2));
    return terminal;
}

struct seat
saved_attempts(void)
{
    struct saved_game game = {0};
    struct home_entry *entries;
    struct match match;
    struct fault fault;
    struct home home;

    home_locate(&home);

    int count = home_list(&home, ANY_DAY, &entries);

    HOLDS(count == 0 ||
              home_load(&home, entries[count - 1], &game, &match, &fault),
          "%s", fault.text);
    free(entries);
    return game.record.seat[0];
}

int
saved_power(void)
{
    struct seat seat = saved_attempts();

    ck_assert(seat.attempts > 0 && !seat.attempt[seat.attempts - 1].fumbled);
    return seat.attempt[seat.attempts - 1].launch.power_hundredths;
}

bool
is_charging(struct terminal *terminal)
{
    return strstr(terminal_text(terminal, terminal->setup.rows - 1, 1),
                  "cancels");
}

static bool
meter_shows(struct terminal *terminal, int power)
{
    return is_charging(terminal) &&
           terminal_reading(terminal, "Power") >= power;
}

int
watch_meter(struct terminal *terminal, int power)
{
    WAIT_UNTIL(terminal, meter_shows(terminal, power));
    return terminal_reading(terminal, "Power");
}

int
repeat_until(struct terminal *terminal, const char *bytes, int power)
{
    for (int repeats = 0; !meter_shows(terminal, power); repeats++) {
        HOLDS(repeats < 100, "the meter never got there:\n%.3000s",
              terminal_screen(terminal));
        terminal_send(terminal, bytes);
        terminal_run_for(terminal, REPEAT_GAP);
    }
    return terminal_reading(terminal, "Power");
}

void
stall(struct terminal *terminal, bool down, bool up, nanos time)
{
    if (down)
        terminal->down.stalled_until = terminal_clock() + time;
    if (up)
        terminal->up.stalled_until = terminal_clock() + time;
}

void
tap(struct terminal *terminal, int col, int row)
{
    terminal_send(terminal, sentence("\033[<0;%d;%dM\033[<0;%d;%dm", col + 1,
                                     row + 1, col + 1, row + 1)
                                .text);
}

void
tap_on(struct terminal *terminal, const char *text)
{
    VTermPos place = terminal_find(terminal, text);

    tap(terminal, place.col, place.row);
}

int
main(void)
{
    return run_suites((Suite *[]){freezes_suite(), stalls_suite(),
                                  guard_suite(), cursor_suite(), moving_suite(),
                                  keys_suite(), touch_suite(), relays_suite(),
                                  choices_suite(), looks_suite(), NULL},
                      BUSY_SIDE_BY_SIDE);
}
