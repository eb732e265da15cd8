#include "simulated/rhythm.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/match_code.h"
#include "rules/rules2.h"
#include "support/fixtures.h"

#define TICK MILLISECONDS(4)
#define FAR_STEPS 4
/* With no meter after this long, the press is taken to have done nothing. */
#define PATIENCE SECONDS(4)
/* A release that is this near cannot be held back any more. */
#define COMMITTED MILLISECONDS(150)
/* More than any match needs that lets its player throw at all. */
#define MOST_PRESSES 100

/* It presses wherever the prompt has its Throw key. */
static const struct gesture by_touch = {"touch", NULL,
                                        "\033[<0;9;5M\033[<0;9;5m"};
static const struct gesture *const ways[RHYTHM_WAYS] = {&by_mouse, &by_key_up,
                                                        &by_taps, &by_touch};

struct player {
    struct terminal *terminal;
    struct rng rng;
    nanos next_spike;
    /* The rest is about one throw. */
    nanos meter_began; /* by the promptest frame seen, or NEVER */
    nanos meter_went;  /* when it left the screen, or NEVER */
    int power_thrown;  /* 0 until a flight is seen */
    bool is_ready;
};

const char *
rhythm_way_name(int way)
{
    return ways[way]->name;
}

static void
watch_frame(struct terminal *terminal, void *context)
{
    struct player *player = context;
    const char *prompt = terminal_text(terminal, terminal->setup.rows - 1, 1);
    bool charging = strstr(prompt, "cancels") != NULL;

    player->is_ready = strstr(prompt, "? keys") != NULL;

    const char *gauges = terminal_text(terminal, 1, 1);
    int power = reading_in(gauges, "Power");

    if (reading_in(gauges, "Speed") > 0 && player->power_thrown == 0)
        player->power_thrown = power;
    if (charging)
        player->meter_began = LESSER(
            player->meter_began,
            terminal_clock() - step_time(0, meter_step(&rules2.meter, power)));
    else if (player->meter_began != NEVER)
        player->meter_went = LESSER(player->meter_went, terminal_clock());
}

static void
pass_time(struct player *player, nanos time)
{
    struct terminal *terminal = player->terminal;

    terminal_run_for(terminal, time);
    if (terminal_clock() < player->next_spike)
        return;

    int direction = rng_between(&player->rng, 1, 3);
    nanos end =
        terminal_clock() + MILLISECONDS(rng_between(&player->rng, 150, 600));

    if (direction & 1)
        terminal->down.stalled_until = end;
    if (direction & 2)
        terminal->up.stalled_until = end;
    player->next_spike =
        terminal_clock() + MILLISECONDS(rng_between(&player->rng, 1500, 4500));
}

static bool
is_on_card(const struct player *player)
{
    return terminal_reading(player->terminal, "Angle") < 0;
}

static void
wait_for_prompt(struct player *player)
{
    for (nanos since = terminal_clock();
         !player->is_ready && !is_on_card(player);) {
        REQUIRE(terminal_clock() - since < SECONDS(60), "no prompt came:\n%s",
                terminal_screen(player->terminal));
        pass_time(player, 5 * TICK);
    }
}

/* Returns when the middle of that step should be on screen. */
static nanos
time_to_let_go(const struct player *player, int step)
{
    return step_time(player->meter_began, step) + step_time(0, 1) / 2;
}

static void
throw_once(struct player *player, const struct gesture *way,
           struct rhythm_count *count)
{
    struct terminal *terminal = player->terminal;
    int meant = rng_between(&player->rng, 28, 60);

    player->meter_began = player->meter_went = NEVER;
    player->power_thrown = 0;
    count->presses++;
    terminal_send(terminal,
                  way->press != NULL
                      ? way->press
                      : sentence("\033[<0;5;%dM\033[<0;5;%dm",
                                 terminal->setup.rows, terminal->setup.rows)
                            .text);
    for (nanos end = terminal_clock() + PATIENCE;
         player->meter_began == NEVER && terminal_clock() < end;)
        pass_time(player, TICK);
    while (player->meter_began != NEVER && player->meter_went == NEVER &&
           terminal_clock() < time_to_let_go(player, meant))
        pass_time(player, TICK);

    bool taps = way == &by_taps || way == &by_touch;

    if (player->meter_began == NEVER) {
        count->ignored++;
        terminal_send(terminal, taps ? "" : way->release);
        return;
    }

    nanos left = time_to_let_go(player, meant) - terminal_clock();

    if (left < COMMITTED || !taps) {
        pass_time(player, CLAMP(left, 0, COMMITTED));
        terminal_send(terminal, way->release);
    }
    while (player->meter_went == NEVER)
        pass_time(player, TICK);
    wait_for_prompt(player);
    if (player->power_thrown > 0) {
        count->thrown++;
        count->far_off += abs(meter_step(&rules2.meter, player->power_thrown) -
                              meant) > FAR_STEPS;
    } else if (terminal_shows(terminal, "The link stalled")) {
        count->given_back++;
    } else {
        count->unexplained++;
    }
}

/* The first by rules 2 that opens with a swinging pot. */
static struct sentence
swinging_match(void)
{
    struct layout layout;
    int64_t seed = 0;

    do
        rules2.lay_out(++seed, &layout);
    while (layout.rounds[0].twist != TWIST_SWING);
    return match_code_format((struct layout_name){&rules2, seed});
}

void
rhythm_play_match(struct rhythm_link link, int way, uint64_t seed,
                  struct rhythm_count *count)
{
    struct setup setup = {.cols = link.is_large ? 80 : 40,
                          .rows = link.is_large ? 24 : 12,
                          .round_trip = link.round_trip,
                          .jitter = link.jitter,
                          .baud = link.baud,
                          .key_up = ways[way] == &by_key_up,
                          .seed = seed};
    struct player player = {.rng = {seed}, .next_spike = NEVER};

    fresh_home();
    setenv("COLORTERM", "truecolor", 1);
    player.terminal =
        touhu_start(setup, sentence("match --seed %s --fps %d",
                                    link.is_large ? swinging_match().text : "7",
                                    link.fps ? link.fps : 60)
                               .text);
    player.terminal->on_frame = watch_frame;
    player.terminal->context = &player;
    /* A tap on the field brings the Throw button. */
    terminal_send(player.terminal,
                  ways[way] == &by_touch ? by_touch.release : UP);
    terminal_run_for(player.terminal, SECONDS(link.baud ? 15 : 2));
    if (link.spikes)
        player.next_spike =
            terminal_clock() + MILLISECONDS(rng_between(&player.rng, 0, 3000));
    for (int presses = 0; !is_on_card(&player); presses++) {
        REQUIRE(presses < MOST_PRESSES, "%s, seed %d: the match never ended",
                ways[way]->name, (int)seed);
        pass_time(&player, MILLISECONDS(rng_between(&player.rng, 0, 400)));
        wait_for_prompt(&player);
        throw_once(&player, ways[way], count);
    }
    player.terminal->on_frame = NULL;
    terminal_free(player.terminal);
}
