/* A season's table and the list of players, at the end of a month. */
#include <unistd.h>

#include "base/date.h"
#include "bench/bench.h"
#include "boards/shared.h"
#include "rules/seats.h"

#define GAMES_A_DAY 12
#define RUNS 7
#define FIRST_UID 200000

/* Root can give each player an account; anyone else makes them guests. */
static void
add_players(const char *folder, int first_day, int last_day, int from, int to)
{
    static struct record games[GAMES_A_DAY];
    struct rng rng = {(uint64_t)from};

    for (int day = first_day; day <= last_day; day++) {
        for (int i = 0; i < GAMES_A_DAY; i++) {
            struct match match;

            games[i] = new_record_by(rules_newest(), MODE_DAILY, day,
                                     &(struct home){.uid = geteuid()});
            record_begin_match(&games[i], &match);
            seat_play_out(&games[i].seat[0],
                          occupant_skill(OCCUPANT_SCHOLAR, match.rules),
                          rng_next(&rng), &match);
        }
        for (int player = from; player < to; player++) {
            struct record *game = &games[rng_between(&rng, 0, GAMES_A_DAY - 1)];

            if (geteuid() == 0)
                game->uid = FIRST_UID + player;
            post_record(folder, *game,
                        geteuid() == 0 ? ""
                                       : sentence("player %d", player).text);
        }
    }
}

/* From the start of the program until it has sent the table's rows. */
static double
opening_ms(void)
{
    struct samples times = {0};

    for (int i = 0; i < RUNS; i++) {
        struct terminal *terminal = touhu_start_without_waiting(
            (struct setup){0}, "scores --season this");

        terminal_wait_for(terminal, "/20");
        samples_add(&times, as_ms(terminal->was_sent - terminal->started));
        terminal_free(terminal);
    }
    return samples_quantile(&times, 0.5);
}

static double
listing_ms(int players)
{
    struct samples times = {0};

    for (int i = 0; i < RUNS; i++)
        samples_add(&times, piped_ms("admin", "players", players));
    return samples_quantile(&times, 0.5);
}

/* The clock is the real one, so the month is the 31 days up to today, and the
 * season has fewer of them early in a month. */
void
bench_seasons(void)
{
    static const int players[] = {0, 500, 5000};
    struct path folder = fresh_shared_folder();
    int today = settled_today();
    double table[2], list[2], tidy[2];

    chmod(folder.text, 01777);
    write_text(path_in(folder.text, CONFIG_FILE).text, "most-guests = 5000\n");
    for (int size = 0; size < 2; size++) {
        add_players(folder.text, today - 30, today, players[size],
                    players[size + 1]);
        remove_tree(path_in(folder.text, RESULTS_FOLDER).text);
        sync();
        tidy[size] = piped_ms("admin", "tidy", 1);
        table[size] = opening_ms();
        list[size] = listing_ms(players[size + 1]);
    }
    report(table[0] < 200 && table[1] <= 12 * table[0],
           "a season's table of %d days: %.0f ms for 500 players, %.0f ms "
           "(%.1fx) for 5,000",
           today - date_month(today) + 1, table[0], table[1],
           table[1] / table[0]);
    report(list[1] < 1000,
           "touhu admin players: %.0f ms for 500 players, %.0f ms for 5,000",
           list[0], list[1]);
    printf("       closing 29 days at once: %.1f s for 500 players, %.1f s for "
           "5,000\n",
           tidy[0] / 1000, tidy[1] / 1000);
}
