/* The shared folder, large and in a rush. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/date.h"
#include "bench/bench.h"
#include "boards/standings.h"
#include "rules/model.h"

#define DAYS 30
#define GAMES_A_DAY 12
#define OPENINGS 7
#define RUSH 200
#define KILLED 50
#define FIRST_UID 200000

struct played {
    struct record record;
    struct posting posting;
};

static struct played
model_daily(int day, uint64_t seed)
{
    struct played played = {
        .record =
            new_record(MODE_DAILY, day, &(struct home){.uid = geteuid()})};
    struct match match;

    record_begin_match(&played.record, &match);
    while (!match_is_over(&match))
        record_play(&played.record, &match,
                    model_attempt(&scholar_skill, &match, seed));
    played.posting =
        (struct posting){.date = date_number(day),
                         .hits = match.tally[0].hits,
                         .score = match.tally[0].score,
                         .league = {match.rules, false, MODE_DAILY}};
    return played;
}

/* Root can give each player an account; anyone else makes them guests. */
static void
add_game(const char *folder, struct played played, int player)
{
    struct sentence name;
    char text[RECORD_TEXT_SIZE];

    if (geteuid() == 0)
        played.record.uid = FIRST_UID + player;
    else
        snprintf(played.record.guest, NAME_SIZE, "player %d", player);
    played.posting.uid = played.record.uid;
    played.posting.guest_hash = name_hash(played.record.guest);
    played.posting.random = rng_next(&(struct rng){(uint64_t)player});
    name = posting_name(&played.posting);
    record_format(&played.record, text);
    write_text(path_in(folder, name.text).text, text);
    REQUIRE(chown(path_in(folder, name.text).text, (uid_t)played.record.uid,
                  (gid_t)-1) == 0,
            "chown");
}

/* From the start of `touhu scores` to the rows of today's board, or the best.
 */
static double
opening_ms(bool best)
{
    struct samples times = {0};

    for (int i = 0; i < OPENINGS; i++) {
        struct terminal *terminal =
            touhu_start_without_waiting((struct setup){0}, "scores");

        terminal_wait_for(terminal, "/12");
        if (best) {
            terminal_send(terminal, RIGHT);
            terminal_wait_for(terminal, "best daily");
        }
        samples_add(&times, as_ms(terminal->was_sent - terminal->started));
        terminal_free(terminal);
    }
    return samples_quantile(&times, 0.5);
}

static int
whole_board_rows(const char *folder, int today)
{
    struct home home = fresh_home();
    struct standings standings;
    struct board board = {0};
    struct fault fault = {""};

    REQUIRE(standings_open(&standings, &home, folder, today, &fault) &&
                standings_board(&standings, today, INT32_MAX, &board, &fault),
            "%s", fault.text);

    int rows = board.count;

    board_free(&board);
    standings_close(&standings);
    return rows;
}

double
piped_ms(const char *command, const char *operand, int least_rows)
{
    const char *program = getenv("TOUHU_PROGRAM");
    int ends[2] = {-1, -1}, lines = 0, status = 0;
    char bytes[8192];

    REQUIRE(pipe(ends) == 0, "no pipe");

    nanos began = terminal_clock();
    pid_t child = fork();

    REQUIRE(child >= 0, "cannot fork");
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execlp(program ? program : "./touhu", "touhu", command, operand,
               (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    for (ssize_t got; (got = read(ends[0], bytes, sizeof bytes)) > 0;)
        while (got > 0)
            lines += bytes[--got] == '\n';
    close(ends[0]);
    REQUIRE(waitpid(child, &status, 0) == child && status == 0 &&
                lines > least_rows,
            "the table has %d lines", lines);
    return as_ms(terminal_clock() - began);
}

static double
whole_table_ms(int players)
{
    struct samples times = {0};
    int rows =
        geteuid() == 0 ? players : LESSER(players, most_rows_an_account());

    for (int i = 0; i < OPENINGS; i++)
        samples_add(&times, piped_ms("scores", NULL, rows));
    return samples_quantile(&times, 0.5);
}

void
bench_boards(void)
{
    static const char *const names[] = {"today's board", "the best board",
                                        "today's whole table"};
    static struct played games[DAYS][GAMES_A_DAY];
    struct path folder = fresh_folder();
    struct rng rng = {1};
    int today = settled_today(), players = 0;
    double times[2][COUNT(names)];

    setenv("TOUHU_SCORES", folder.text, 1);
    for (int i = 0; i < DAYS * GAMES_A_DAY; i++)
        games[i % DAYS][i / DAYS] = model_daily(today - i % DAYS, (uint64_t)i);
    for (int size = 0; size < 2; size++) {
        for (; players < (size ? 10000 : 1000); players++)
            for (int day = 0; day < DAYS; day++)
                add_game(folder.text,
                         games[day][rng_between(&rng, 0, GAMES_A_DAY - 1)],
                         players);
        sync();
        times[size][0] = opening_ms(false);
        times[size][1] = opening_ms(true);
        times[size][2] = whole_table_ms(players);
    }
    for (int i = 0; i < COUNT(names); i++)
        report(times[0][i] < 100 && times[1][i] <= 12 * times[0][i],
               "%s: %.0f ms for 1,000 players, %.0f ms (%.1fx) for 10,000",
               names[i], times[0][i], times[1][i], times[1][i] / times[0][i]);
}

/* Waits for the gate to close, then finishes a daily, or writes until killed.
 */
static void
rush_in(int gate, const char *folder, struct played played, int player)
{
    struct home home = fresh_home();
    struct saved_game game = {.record = played.record};
    struct standings standings;
    struct fault fault;
    char text[RECORD_TEXT_SIZE];

    snprintf(home.guest, sizeof home.guest, "player %d", player);
    record_format(&game.record, text);
    if (read(gate, text, 1) != 0)
        _exit(1);
    if (player >= RUSH) {
        int fd = folder_open(folder);

        while (file_write_in(fd, "written-by-the-doomed", text, 0644,
                             PLACE_OVER) == 0)
            continue;
        _exit(1);
    }
    _exit(!(home_save(&home, &game, &fault) &&
            standings_open(&standings, &home, folder,
                           date_day(game.record.began), &fault) &&
            standings_publish(&standings, &fault)));
}

void
bench_rush(void)
{
    struct path folder = fresh_folder();
    int today = settled_today(), gate[2];
    struct played played = model_daily(today, 1);
    pid_t children[RUSH + KILLED];

    REQUIRE(pipe(gate) == 0, "no pipe");
    fflush(stdout);
    for (int i = 0; i < COUNT(children); i++) {
        REQUIRE((children[i] = fork()) >= 0, "cannot fork");
        if (children[i] == 0) {
            close(gate[1]);
            rush_in(gate[0], folder.text, played, i);
        }
    }
    close(gate[1]);
    close(gate[0]);
    /* One of the doomed is killed after every fourth player has finished. */
    for (int i = 0; i < RUSH; i++) {
        waitpid(children[i], NULL, 0);
        if (i % (RUSH / KILLED) == 0) {
            kill(children[RUSH + i / (RUSH / KILLED)], SIGKILL);
            waitpid(children[RUSH + i / (RUSH / KILLED)], NULL, 0);
        }
    }

    int rows = whole_board_rows(folder.text, today);

    report(rows == RUSH,
           "%d players finishing at once, with %d others killed while writing: "
           "%d on the board",
           RUSH, KILLED, rows);
}
