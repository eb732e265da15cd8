#include "banquet/hall.h"

#include "base/entropy.h"
#include "site/accounts.h"

#define OPENING_TIME 1798221600

struct hall hall;

int
entropy_read(uint64_t *bits)
{
    *bits = rng_next(&hall.rng);
    return 0;
}

struct account_name
account_name(int64_t uid)
{
    struct account_name name;

    snprintf(name.text, sizeof name.text, "user%d", (int)uid);
    return name;
}

void
hall_begin(uint64_t seed, nanos lateness)
{
    for (int i = 0; i < MOST_WINDOWS; i++)
        window_kill(&hall.windows[i]);
    folder_empty();
    hall.now = hall.full_for = 0;
    hall.lateness = lateness;
    hall.rng = (struct rng){seed};
}

int64_t
hall_unix_time(void)
{
    return OPENING_TIME + hall.now / SECONDS(1);
}

struct clocks
window_use(struct window *window)
{
    hall.uid = window->identity.player.uid;
    return (struct clocks){hall.now - window->time_lost,
                           hall_unix_time() + window->seconds_ahead};
}

struct window *
window_open(struct player player, const char *label, bool watching)
{
    struct window *window = hall.windows;
    struct fault fault;

    while (window->is_open)
        REQUIRE(++window < hall.windows + MOST_WINDOWS, "too many windows");
    *window = (struct window){
        .identity.player = player, .is_open = true, .delay = SECONDS(2)};
    if (player.id != 0)
        text_append(window->identity.guest, NAME_SIZE, "Guest %d",
                    (int)(player.id % 100));
    HOLDS(table_join(&window->table, "", label, &window->identity, watching,
                     window_use(window), &fault),
          "%s", fault.text);
    return window;
}

void
window_leave(struct window *window)
{
    table_leave(&window->table, window_use(window));
    window->is_open = false;
}

void
window_drop_out(struct window *window)
{
    table_drop_out(&window->table, window_use(window));
    window->is_open = false;
}

void
window_kill(struct window *window)
{
    roster_free(&window->table.roster);
    window->is_open = false;
}

bool
window_poll(struct window *window)
{
    if (!window->is_open)
        return false;
    if (hall.now < window->stopped_until) {
        window->time_lost += TICK;
        return false;
    }
    table_poll(&window->table, window->charging, window_use(window));
    return true;
}

struct attempt
any_throw(void)
{
    const struct meter *meter = &rules_newest()->meter;
    int angle = rng_between(&hall.rng, 350, 650);
    int step = rng_between(&hall.rng, 1, meter_last_step(meter) / 2);

    return (struct attempt){.launch = {angle, meter_power(meter, step)}};
}

void
hall_run(nanos time)
{
    for (; time > 0; time -= TICK) {
        hall.now += TICK;
        for (int i = 0; i < MOST_WINDOWS; i++) {
            struct window *window = &hall.windows[i];

            if (window_poll(window) && window->table.phase == TABLE_PLAYING &&
                window_use(window).now - window->table.game.arrow_began >=
                    window->delay &&
                live_match_awaits_own_throw(&window->table.game,
                                            window_use(window).now))
                table_throw(&window->table, any_throw(), false,
                            window_use(window));
        }
    }
}

bool
seats_equal(const struct seat *a, const struct seat *b)
{
    for (int i = 0; i < a->attempts; i++)
        if (!attempt_equal(&a->attempt[i], &b->attempt[i]))
            return false;
    return a->attempts == b->attempts;
}
