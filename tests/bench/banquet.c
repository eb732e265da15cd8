/* How soon a banquet's arrows show, how many it can seat, and what waiting
 * costs. */
#include "bench/party.h"

/* The title's picture moves for a while after it opens. */
#define SETTLING SECONDS(15)

enum { IN_LOBBY, AT_TITLE, BYSTANDERS };

struct waiting {
    struct terminal *terminals[BYSTANDERS];
    nanos began, lobby_cpu;
    long long title_wakes;
};

static long long
title_wakes(const struct waiting *waiting)
{
    return process_figure(waiting->terminals[AT_TITLE]->pid, "status",
                          "\nvoluntary_ctxt_switches:");
}

static nanos
lobby_cpu(const struct waiting *waiting)
{
    return process_figure(waiting->terminals[IN_LOBBY]->pid, "schedstat", "");
}

static struct terminal *
settled_title(void)
{
    struct terminal *terminal = touhu_start((struct setup){0}, "");

    terminal_wait_for(terminal, "More");
    terminal_run_for(terminal, SETTLING);
    return terminal;
}

static struct waiting
begin_waiting(struct terminal *title)
{
    struct waiting waiting = {
        .terminals = {touhu_start((struct setup){0}, "banquet"), title}};

    terminal_wait_for(waiting.terminals[IN_LOBBY], "sits down");
    waiting.began = terminal_clock();
    waiting.lobby_cpu = lobby_cpu(&waiting);
    waiting.title_wakes = title_wakes(&waiting);
    return waiting;
}

static void
end_waiting(struct waiting *waiting, const char *company)
{
    double share = 100.0 * (double)(lobby_cpu(waiting) - waiting->lobby_cpu) /
                   (double)(terminal_clock() - waiting->began);
    long long wakes = title_wakes(waiting) - waiting->title_wakes;

    report(share < 0.2, "in the lobby, %s: %.3f %% of a core", company, share);
    report(wakes == 0, "at the title menu meanwhile: %lld wake-ups", wakes);
    terminal_free(waiting->terminals[IN_LOBBY]);
}

static void
time_arrows(void)
{
    static struct samples delays;
    static struct party party;

    party = (struct party){.tables = 2, .watchers = 1, .delays_ms = &delays};
    party_open(&party);
    party_seat(&party);
    party_play(&party, NULL, 0);
    party_disperse(&party);
    report(samples_quantile(&delays, 0.99) < 100,
           "a release to its name on another screen, %d times: %.0f ms "
           "(median), %.0f (99 %%), %.0f (worst)",
           delays.count, samples_quantile(&delays, 0.5),
           samples_quantile(&delays, 0.99), samples_quantile(&delays, 1));
}

static void
report_frames(const struct party *party)
{
    struct samples rates = {0};

    for (int i = 0; i < party->tables; i++) {
        for (int place = 0; place < MOST_SEATS + party->watchers; place++) {
            const struct visitor *visitor = &party->table[i].visitors[place];

            samples_add(&rates, visitor->flight_frames * 1e3 /
                                    GREATER(as_ms(visitor->flight_time), 1));
        }
    }
    report(samples_quantile(&rates, 0) >= 55,
           "%d tables of eight, %d watchers: %.1f frames a second at worst, "
           "%.1f in the mean; for %.0f s the games took %.2f cores, and the "
           "benchmark %.2f; %d of %d releases threw nothing",
           party->tables, party->tables * party->watchers,
           samples_quantile(&rates, 0), samples_mean(&rates),
           as_ms(party->time) / 1e3,
           (double)party->games_cpu / (double)party->time,
           (double)party->own_cpu / (double)party->time, party->given_back,
           party->releases);
}

static void
fill_the_hall(void)
{
    static struct party party = {.tables = MOST_TABLES,
                                 .watchers = MOST_WATCHERS};
    int screens = party.tables * (MOST_SEATS + party.watchers);

    party_open(&party);

    struct terminal *title = settled_title();
    struct waiting waiting = begin_waiting(title);

    terminal_run_for(waiting.terminals[IN_LOBBY], SECONDS(15));
    end_waiting(&waiting, "alone");
    party_seat(&party);
    waiting = begin_waiting(title);
    party_play(&party, waiting.terminals, BYSTANDERS);
    end_waiting(&waiting, "beside those tables");
    terminal_free(title);
    report_frames(&party);

    int equal = party_disperse(&party);

    report(party.excuses[EXCUSE_NONE] == 0,
           "those releases: %d given back for a freeze, %d pressed before the "
           "arrow came, %d too quick, %d still waiting for it, %d with no "
           "reason on screen",
           party.excuses[EXCUSE_STALL], party.excuses[EXCUSE_TOO_SOON],
           party.excuses[EXCUSE_TOO_QUICK], party.excuses[EXCUSE_NOT_THE_TURN],
           party.excuses[EXCUSE_NONE]);
    report(equal == screens, "final standings: equal on %d of %d screens",
           equal, screens);
}

void
bench_banquet(void)
{
    time_arrows();
    fill_the_hall();
    setenv("TOUHU_SCORES", path_in(fresh_folder().text, "no-scores").text, 1);
}
