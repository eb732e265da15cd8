#include "bench/party.h"

#include <sched.h>
#include <sys/epoll.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "term/link.h"

/* A frame's request comes from the next of so many cells: see link.h. */
#define REQUEST_CELLS (LINK_REQUEST_COLS * LINK_REQUEST_ROWS)
#define LOOK_PERIOD MILLISECONDS(100)
/* By then every game has had its turn to read what we have read. */
#define NEWS_TIME MILLISECONDS(50)
#define RETRY SECONDS(2)
/* Below the standings, which have the names too. */
#define FIELD_ROW (2 + MOST_SEATS)

static int
heads(const struct party *party)
{
    return MOST_SEATS + party->watchers;
}

static struct visitor *
visitor_at(struct party *party, int number)
{
    return &party->table[number / heads(party)].visitors[number % heads(party)];
}

static void
answer_blindly(struct visitor *visitor, const char *bytes, size_t length)
{
    nanos now = terminal_clock();

    buffer_add(&visitor->unread, bytes, length);
    for (size_t i = 0; i < length; i++) {
        visitor->matched = bytes[i] == ASK_CURSOR[visitor->matched]
                               ? visitor->matched + 1
                               : bytes[i] == ASK_CURSOR[0];
        if (ASK_CURSOR[visitor->matched] != '\0')
            continue;

        char reply[32];

        visitor->matched = 0;
        visitor->cell = (visitor->cell + 1) % REQUEST_CELLS;
        visitor->flight_frames +=
            now >= visitor->flight_from && now < visitor->flight_until;
        snprintf(reply, sizeof reply, "\033[%d;%dR",
                 visitor->cell / LINK_REQUEST_COLS + 2,
                 visitor->cell % LINK_REQUEST_COLS + 1);
        terminal_send(visitor->terminal, reply);
    }
}

/* The emulator has had whole frames only, so its cursor is at the last cell. */
static void
go_blind(struct visitor *visitor)
{
    const struct terminal *terminal = visitor->terminal;
    VTermPos cursor;

    vterm_state_get_cursorpos(vterm_obtain_state(terminal->vterm), &cursor);
    visitor->cell = (cursor.row - 1) * LINK_REQUEST_COLS + cursor.col;
    visitor->is_blind = true;
    answer_blindly(visitor, terminal->log.bytes + terminal->fed,
                   terminal->log.length - terminal->fed);
}

static bool
shows_name(const struct visitor *visitor, const struct visitor *thrower)
{
    return strstr(terminal_text(visitor->terminal, FIELD_ROW, 24),
                  thrower->name) != NULL;
}

static void
look_for_names(struct party *party, int number)
{
    struct visitor *visitor = visitor_at(party, number);
    const struct party_table *table = &party->table[number / heads(party)];

    for (int i = 0; i < MOST_SEATS; i++) {
        if (visitor->unseen[i] == 0 ||
            !shows_name(visitor, &table->visitors[i]))
            continue;
        samples_add(party->delays_ms,
                    as_ms(terminal_clock() - visitor->unseen[i]));
        visitor->unseen[i] = 0;
    }
}

static void
move_bytes(struct party *party, int patience_ms)
{
    struct epoll_event events[64];
    int count = epoll_wait(party->events, events, COUNT(events), patience_ms);

    for (int i = 0; i < count; i++) {
        struct visitor *visitor = visitor_at(party, events[i].data.fd);
        char bytes[8192];

        if (visitor->is_blind) {
            ssize_t got = read(visitor->terminal->master, bytes, sizeof bytes);

            answer_blindly(visitor, bytes, (size_t)GREATER(got, 0));
        } else {
            terminal_pump(visitor->terminal, 0);
            look_for_names(party, events[i].data.fd);
        }
    }
}

/* Those who are already there must not go unanswered meanwhile. */
static void
await(struct party *party, struct terminal *terminal, const char *text)
{
    for (nanos since = terminal_clock(); !terminal_shows(terminal, text);) {
        terminal_wait_more(terminal, since, text, __LINE__);
        move_bytes(party, 0);
    }
}

/* The first at a table opens it, and it is then the last in the lobby's list.
 */
static void
arrive(struct party *party, int number)
{
    struct visitor *visitor = visitor_at(party, number);
    const char *label = party->table[number / heads(party)].visitors[0].name;
    int place = number % heads(party);
    struct terminal *terminal = touhu_start((struct setup){0}, "guest");

    *visitor = (struct visitor){terminal, .press_at = NEVER,
                                .release_at = NEVER, .arrow = -1};
    snprintf(visitor->name, sizeof visitor->name, "t%02dg%d",
             number / heads(party), place);
    await(party, terminal, "your name?");
    terminal_send(terminal, sentence("%s\r", visitor->name).text);
    await(party, terminal, "Write it down");
    terminal_send(terminal, "\r");
    await(party, terminal, "sits down");
    terminal_send(terminal, place == 0           ? UP "\r"
                            : place < MOST_SEATS ? UP UP "\r"
                                                 : UP UP "w");
    await(party, terminal, sentence("Table %s", label).text);
    if (party->delays_ms == NULL || (place > 0 && place < MOST_SEATS))
        go_blind(visitor);
    epoll_ctl(party->events, EPOLL_CTL_ADD, terminal->master,
              &(struct epoll_event){EPOLLIN, {.fd = number}});
}

void
party_open(struct party *party)
{
    fresh_home();
    party->shared = fresh_folder();
    REQUIRE(chmod(party->shared.text, 01777) == 0, "no shared folder");
    setenv("TOUHU_SCORES", party->shared.text, 1);
}

void
party_seat(struct party *party)
{
    struct rlimit files;

    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = LESSER(files.rlim_max, 4096);
    setrlimit(RLIMIT_NOFILE, &files);
    party->events = epoll_create1(EPOLL_CLOEXEC);
    REQUIRE(party->events >= 0, "no resources");
    setenv("SSH_ORIGINAL_COMMAND", "banquet", 1);
    for (int i = 0; i < party->tables * heads(party); i++)
        arrive(party, i);
    unsetenv("SSH_ORIGINAL_COMMAND");
}

static struct clocks
clocks_now(void)
{
    return (struct clocks){.now = terminal_clock(), .unix_time = time(NULL)};
}

/* NULL for a watcher, and before the match. */
static const struct tally *
tally_of(const struct party_table *table, const struct visitor *visitor)
{
    const struct live_match *game = &table->view.game;

    for (int seat = 0; seat < game->record.seats; seat++)
        if (strcmp(game->record.seat[seat].name, visitor->name) == 0)
            return &game->match.tally[seat];
    return NULL;
}

static bool
sees_others(const struct party_table *table, const struct visitor *visitor)
{
    const struct tally *tally = tally_of(table, visitor);

    return tally == NULL || tally->arrows > table->view.game.arrow;
}

static void
count_flight(struct visitor *visitor, nanos from, nanos until)
{
    if (until <= GREATER(from, visitor->flight_until))
        return;
    visitor->flight_time += until - GREATER(from, visitor->flight_until);
    if (from - NEWS_TIME > visitor->flight_until)
        visitor->flight_from = from;
    else
        visitor->flight_time += GREATER(from - visitor->flight_until, 0);
    visitor->flight_until = until;
}

static void
forget_release(struct party *party, struct party_table *table, int player)
{
    for (int i = 0; i < heads(party); i++)
        table->visitors[i].unseen[player] = 0;
}

static void
take_attempt(struct party *party, struct party_table *table, int player,
             const struct outcome *outcome, nanos now)
{
    struct visitor *thrower = &table->visitors[player];
    struct field field =
        field_at(&table->view.game.match.layout.fields[outcome->arrow],
                 outcome->attempt.step);

    thrower->awaits_news = false;
    if (outcome->attempt.passed || outcome->attempt.fumbled) {
        forget_release(party, table, player);
        return;
    }

    nanos lands = step_time(
        thrower->released, flight_throw(outcome->attempt.launch, &field).steps);

    for (int i = 0; i < heads(party); i++)
        if (i == player || sees_others(table, &table->visitors[i]))
            count_flight(&table->visitors[i], now + NEWS_TIME, lands);
    thrower->press_at =
        feat_spends_arrow(outcome->feat) ? NEVER : lands + RETRY;
}

static void
follow_table(struct party *party, struct party_table *table)
{
    struct clocks clocks = clocks_now();

    table->next_look = clocks.now + LOOK_PERIOD;
    table_poll(&table->view, false, clocks);
    for (int i = 0; i < MOST_SEATS && table->view.phase == TABLE_PLAYING; i++) {
        const struct live_match *game = &table->view.game;
        struct visitor *player = &table->visitors[i];
        const struct tally *tally = tally_of(table, player);

        REQUIRE(tally != NULL, "%s has no seat", player->name);
        while (player->attempts < tally->attempts)
            take_attempt(party, table, i, &tally->outcomes[player->attempts++],
                         clocks.now);
        if (player->arrow == game->arrow || game->arrow == ARROWS)
            continue;
        player->arrow = game->arrow;
        player->press_at =
            game->arrow_began +
            MILLISECONDS(party->delays_ms == NULL
                             ? rng_between(&party->rng, 300, 1000)
                             : rng_between(&party->rng, 300, 400) + 350 * i);
    }
}

static void
release(struct party *party, struct party_table *table, int player)
{
    struct visitor *thrower = &table->visitors[player];
    bool timed[MOST_SEATS + MOST_WATCHERS] = {0};

    for (int i = 0; i < heads(party); i++)
        timed[i] = i != player && !table->visitors[i].is_blind &&
                   sees_others(table, &table->visitors[i]) &&
                   !shows_name(&table->visitors[i], thrower);
    thrower->released = terminal_clock();
    terminal_send(thrower->terminal, BUTTON_UP);
    thrower->release_at = NEVER;
    thrower->press_at = thrower->released + RETRY;
    thrower->awaits_news = true;
    party->releases++;
    /* A name that never showed keeps its earlier time, and so counts as late.
     */
    for (int i = 0; i < heads(party); i++)
        if (timed[i] && table->visitors[i].unseen[player] == 0)
            table->visitors[i].unseen[player] = thrower->released;
}

static void
play_table(struct party *party, struct party_table *table, nanos now)
{
    if (now >= table->next_look)
        follow_table(party, table);
    for (int i = 0; i < MOST_SEATS; i++) {
        struct visitor *player = &table->visitors[i];

        if (now >= table->ready_at)
            terminal_send(player->terminal, "\r");
        if (now >= player->release_at)
            release(party, table, i);
        if (now < player->press_at)
            continue;
        /* The game gave that arrow back. */
        party->given_back += player->awaits_news;
        if (player->awaits_news)
            forget_release(party, table, i);
        if (player->awaits_news && player->failures < MOST_FAILURES)
            player->unread_at_failure[player->failures++] =
                player->unread.length;
        terminal_send(player->terminal, UP DOWN BUTTON_DOWN);
        player->press_at = NEVER;
        player->release_at =
            now + MILLISECONDS(rng_between(&party->rng, 750, 850));
    }
    if (now >= table->ready_at)
        table->ready_at = NEVER;
}

static void
add_costs(struct party *party, int sign)
{
    party->time += sign * terminal_clock();
    party->own_cpu += sign * process_figure(getpid(), "schedstat", "");
    for (int i = 0; i < party->tables * heads(party); i++)
        party->games_cpu +=
            sign * process_figure(visitor_at(party, i)->terminal->pid,
                                  "schedstat", "");
}

/* Real terminals answer from other machines. With only one game's share of a
 * full processor, we would look like a stalled link to all of them. */
static bool
go_first(bool first)
{
    return sched_setscheduler(0, first ? SCHED_RR : SCHED_OTHER,
                              &(struct sched_param){.sched_priority = first}) ==
           0;
}

void
party_play(struct party *party, struct terminal *const *bystanders, int count)
{
    struct identity identity = {{getuid(), 1}, .guest = "bench"};
    struct fault fault;
    nanos began = terminal_clock(), next_turn = began;

    for (int i = 0; i < party->tables; i++) {
        struct party_table *table = &party->table[i];

        REQUIRE(table_join(&table->view, party->shared.text,
                           table->visitors[0].name, &identity, true,
                           clocks_now(), &fault),
                "%s", fault.text);
        /* Over about the time of one arrow, as tables are not in step. */
        table->ready_at = began + SECONDS(1) + SECONDS(5) * i / party->tables;
    }
    if (!go_first(true))
        puts("        without root, the benchmark's replies may be late");
    add_costs(party, -1);
    for (int finished = 0; finished < party->tables;) {
        nanos now = terminal_clock();

        REQUIRE(now < began + SECONDS(400), "the banquet never ended");
        move_bytes(party, 5);
        if (now < next_turn)
            continue;
        next_turn = now + MILLISECONDS(5);
        finished = 0;
        for (int i = 0; i < party->tables; i++) {
            if (party->table[i].view.results > 0)
                finished++;
            else
                play_table(party, &party->table[i], now);
        }
        for (int i = 0; i < count; i++)
            terminal_pump(bystanders[i], 0);
    }
    add_costs(party, 1);
    go_first(false);
}

static enum excuse
excuse_on(struct terminal *terminal)
{
    static const char *const words[EXCUSE_NONE] = {"link stalled", "Too soon",
                                                   "Too quick", "Drink up!"};
    enum excuse excuse = 0;

    while (excuse < EXCUSE_NONE && !terminal_shows(terminal, words[excuse]))
        excuse++;
    return excuse;
}

/* There is no time for the emulator during the match, so it catches up now. */
static void
read_excuses(struct party *party, struct visitor *visitor)
{
    struct terminal *terminal = visitor->terminal;
    size_t read = 0;

    terminal->setup.silent = true;
    for (int i = 0; i < visitor->failures && visitor->is_blind; i++) {
        vterm_input_write(terminal->vterm, visitor->unread.bytes + read,
                          visitor->unread_at_failure[i] - read);
        read = visitor->unread_at_failure[i];
        party->excuses[excuse_on(terminal)]++;
    }
    terminal->setup.silent = false;
    buffer_free(&visitor->unread);
}

/* A new size makes the game draw everything again. */
static void
regain_sight(struct visitor *visitor)
{
    struct terminal *terminal = visitor->terminal;

    if (!visitor->is_blind)
        return;
    visitor->is_blind = false;
    terminal->fed = terminal->scanned = terminal->log.length;
    terminal_resize(terminal, terminal->setup.cols + 1, terminal->setup.rows);
}

static bool
shows_result(struct terminal *terminal, const struct record *result)
{
    struct match match;
    bool shown = true;

    record_replay(result, &match);
    for (int seat = 0; seat < match.seats; seat++)
        shown &= terminal_shows(
            terminal, sentence("%d %-13s%3d/%d%5d", match_place(&match, seat),
                               result->seat[seat].name, match.tally[seat].hits,
                               ARROWS, match.tally[seat].score)
                          .text);
    return shown;
}

int
party_disperse(struct party *party)
{
    int equal = 0, count = party->tables * heads(party);

    for (int i = 0; i < count; i++) {
        struct visitor *visitor = visitor_at(party, i);

        read_excuses(party, visitor);
        regain_sight(visitor);
        await(party, visitor->terminal, "plays again");
        equal += shows_result(visitor->terminal,
                              &party->table[i / heads(party)].view.result);
        for (int player = 0; player < MOST_SEATS; player++)
            if (visitor->unseen[player] != 0)
                samples_add(party->delays_ms,
                            as_ms(terminal_clock() - visitor->unseen[player]));
    }
    close(party->events);
    for (int i = 0; i < count; i++)
        terminal_free(visitor_at(party, i)->terminal);
    for (int i = 0; i < party->tables; i++)
        table_leave(&party->table[i].view, clocks_now());
    return equal;
}
