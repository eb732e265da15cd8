/* Whole evenings at a table of honest people, to whom anything may happen. */
#include "banquet/hall.h"
#include "formats/record_parse.h"
#include "rules/model.h"
#include "rules/seats.h"

#define SEEDS 4
#define MOST_PEOPLE 11
#define MOST_MATCHES 64
#define TROUBLE_LASTS SECONDS(240)
#define MOST_LATENESS_MS 3000
/* The clock, the grace after it, the landing, and a poll for each. */
#define LONGEST_ARROW (ARROW_CLOCK + SECONDS(3) + LINGER + 3 * TICK)
#define LONGEST_MATCH                                                          \
    ((nanos)ARROWS * (LONGEST_ARROW + 2 * THROW_AGAIN_CLOCK) + SECONDS(60))

static struct person {
    struct player player;
    nanos comes_at, idle_until;
    int slowness; /* the share of throws at the edge of the clock, in % */
    int match;    /* in which `thrown` is theirs */
    struct seat thrown;
    bool watching;
} people[MOST_PEOPLE];

/* What is known of each window. */
static struct habit {
    struct person *person;
    int match, attempts, results, revision;
    nanos match_began, delay;
} habits[MOST_WINDOWS];

static struct record results[MOST_MATCHES];
static int seed, results_compared, seats_resumed;

#define EXPECT(condition, format, ...)                                         \
    HOLDS(condition, "seed %d, at %.2f s: " format, seed,                      \
          (double)hall.now / 1e9, __VA_ARGS__)

static int
between(int least, int most)
{
    return rng_between(&hall.rng, least, most);
}

static bool
once_in(int seconds)
{
    return between(1, (int)(SECONDS(seconds) / TICK)) == 1;
}

static nanos
a_while(void)
{
    static const int longest[] = {3, 15, 40, 150};

    return TICK * between(1, 4 * longest[between(0, COUNT(longest) - 1)]);
}

static void
expect_record_verifies(const struct record *record)
{
    char text[RECORD_TEXT_SIZE];
    struct match played, verified;
    struct record read;
    struct fault fault;

    EXPECT(record_parse(text, record_format(record, text), &read, &verified,
                        &fault),
           "%s", fault.text);
    record_replay(record, &played);
    EXPECT(match_is_over(&verified) && read.seats == record->seats, "%s", text);
    for (int i = 0; i < record->seats; i++)
        EXPECT(seats_equal(&read.seat[i], &record->seat[i]) &&
                   verified.tally[i].score == played.tally[i].score,
               "seat %d reads back otherwise", i);
}

static void
expect_same_result(const struct record *result, int match)
{
    struct record *first = &results[match % MOST_MATCHES];

    EXPECT(result->doubts == 0, "match %d is in doubt: %#x", match,
           result->doubts);
    results_compared += first->seats > 0;
    if (first->seats == 0)
        *first = *result;
    EXPECT(first->seed == result->seed && first->seats == result->seats,
           "match %d had two starts", match);
    for (int i = 0; i < result->seats; i++)
        EXPECT(seats_equal(&first->seat[i], &result->seat[i]),
               "screens differ on seat %d of match %d; this one is seat %d's",
               i, match, record_find_seat(result, OCCUPANT_OWNER));
}

/* A game that is kept as final before the match is over must stay as it is. */
static void
expect_sound_keeping(const struct banquet_table *table)
{
    const struct record *kept = &table->own_game;

    expect_record_verifies(kept);
    if (kept->doubts != DOUBT_BIT(DOUBT_EARLY))
        expect_same_result(kept, table->phase == TABLE_PLAYING
                                     ? table->own.name.match
                                     : table->last_finished);
}

static void
expect_seat_kept(struct person *person, const struct banquet_table *table)
{
    const struct live_match *game = &table->game;
    int match = table->own.name.match;

    if (game->own_seat == NO_SEAT) {
        EXPECT(person->match != match, "a seat in match %d was lost", match);
        return;
    }

    const struct seat *own = &game->record.seat[game->own_seat];

    for (int i = 0; person->match == match && i < person->thrown.attempts; i++)
        EXPECT(i < own->attempts &&
                   attempt_equal(&own->attempt[i], &person->thrown.attempt[i]),
               "seat %d lost attempt %d", game->own_seat, i);
    person->match = match;
    person->thrown = *own;
}

static void
expect_no_stall(const struct live_match *game, const struct habit *habit,
                nanos now)
{
    nanos due = 0;

    for (int seat = 0; seat < game->start.people; seat++)
        due = GREATER(due, live_match_time_is_up_at(game, seat));
    EXPECT(game->arrow == ARROWS || now <= due - ARROW_CLOCK + LONGEST_ARROW,
           "arrow %d is held up", game->arrow);
    EXPECT(now - habit->match_began <= LONGEST_MATCH, "match %d has no end",
           habit->match);
}

static struct attempt
choose_attempt(const struct live_match *game)
{
    struct attempt attempt = any_throw();
    struct match alone = game->match;

    alone.seats = 1;
    alone.tally[0] = game->match.tally[game->own_seat];
    if (between(0, 3) == 0)
        return model_attempt(&novice_skill, &alone, rng_next(&hall.rng));
    attempt.fumbled = between(0, 15) == 0;
    return attempt;
}

static void
play(struct window *window, struct habit *habit)
{
    struct banquet_table *table = &window->table;
    const struct live_match *game = &table->game;
    struct clocks clocks = window_use(window);
    int seat = game->own_seat;

    if (habit->match != table->own.name.match) {
        habit->match = table->own.name.match;
        habit->match_began = clocks.now;
        habit->attempts = -1;
        seats_resumed += habit->person->match == habit->match;
    }
    expect_no_stall(game, habit, clocks.now);
    window->charging = false;
    if (hall.now >= habit->person->idle_until &&
        live_match_awaits_own_throw(game, clocks.now)) {
        if (habit->attempts != table->own.seat_file.attempts) {
            habit->attempts = table->own.seat_file.attempts;
            habit->delay = between(1, 100) <= habit->person->slowness
                               ? MILLISECONDS(between(17000, 22500))
                               : MILLISECONDS(between(500, 11000));
        }

        nanos left = live_match_time_is_up_at(game, seat) - ARROW_CLOCK +
                     habit->delay - clocks.now;

        window->charging = left < SECONDS(2);
        if (window->charging)
            table_note_input(table, clocks);
        if (left <= 0) {
            table_throw(table, choose_attempt(game), false, clocks);
        }
    }
    if (table->phase == TABLE_PLAYING && !habit->person->watching)
        expect_seat_kept(habit->person, table);
}

static void
meet_trouble(struct window *window, struct person *person)
{
    if (!once_in(30 + seed % 7 * 60))
        return;
    switch (between(0, 4)) {
    case 0:
        window_leave(window);
        person->comes_at = hall.now + a_while();
        break;
    case 1:
        (seed % 2 ? window_drop_out : window_kill)(window);
        person->comes_at = hall.now + a_while();
        break;
    case 2:
        window->stopped_until = hall.now + a_while();
        break;
    case 3:
        person->idle_until = hall.now + a_while();
        break;
    default:
        person->comes_at = person->watching ? NEVER : hall.now;
    }
}

/* Returns whether it is in a match, or may be. */
static bool
take_turn(struct window *window, struct habit *habit)
{
    struct banquet_table *table = &window->table;
    bool is_early = hall.now < TROUBLE_LASTS;

    if (!window_poll(window))
        return window->is_open;
    if (table->results != habit->results)
        expect_same_result(&table->result, table->last_finished);
    habit->results = table->results;
    if (table->own_game_revision != habit->revision &&
        table->phase != TABLE_TAKEN_OVER)
        expect_sound_keeping(table);
    habit->revision = table->own_game_revision;
    if (table->phase == TABLE_TAKEN_OVER) {
        window_leave(window);
        return false;
    }
    EXPECT(!table->own.seat_file.disputes,
           "seat %d disputes an honest end at arrow %d", table->game.own_seat,
           table->game.arrow);
    if (table->phase == TABLE_PLAYING) {
        play(window, habit);
    } else if (is_early && hall.now >= habit->person->idle_until &&
               once_in(4)) {
        if (between(0, 7) == 0)
            table_ask_for_bots(table, between(0, 3), window_use(window));
        table_say_ready(table, window_use(window));
    }
    if (is_early)
        meet_trouble(window, habit->person);
    return table->phase == TABLE_PLAYING;
}

static void
hold_evening(nanos lateness)
{
    hall_begin((uint64_t)seed, lateness);
    memset(results, 0, sizeof results);

    int players = between(2, MOST_SEATS + 1), count = players + between(0, 2);

    for (int i = 0; i < count; i++) {
        bool is_guest = between(0, 2) == 0;

        people[i] = (struct person){{FIRST_UID + (is_guest ? 0 : i + 1),
                                     is_guest ? (uint64_t)i + 1 : 0},
                                    .watching = i >= players};
        people[i].comes_at = between(0, 3) ? TICK * between(0, 8) : a_while();
        people[i].slowness = between(0, 3) ? 2 : 40;
    }
    for (bool busy = true; busy || hall.now < 2 * TROUBLE_LASTS;
         hall.now += TICK) {
        int first = between(0, MOST_WINDOWS - 1);

        EXPECT(hall.now < TROUBLE_LASTS + 3 * LONGEST_MATCH, "%s", "no end");
        for (struct person *person = people; person < people + count; person++)
            if (hall.now >= person->comes_at) {
                person->comes_at = NEVER;
                habits[window_open(person->player, LABEL, person->watching) -
                       hall.windows] = (struct habit){.person = person};
            }
        busy = false;
        for (int i = first; i < first + MOST_WINDOWS; i++)
            busy |= take_turn(&hall.windows[i % MOST_WINDOWS],
                              &habits[i % MOST_WINDOWS]);
    }
}

static int
setting(const char *variable, int otherwise)
{
    const char *text = getenv(variable);

    return text != NULL ? (int)strtol(text, NULL, 10) : otherwise;
}

static void
hold_evenings(nanos lateness)
{
    int first = setting("TOUHU_FIRST_SEED", 0),
        seeds = setting("TOUHU_SEEDS", SEEDS);

    for (seed = first; seed < first + seeds; seed++)
        hold_evening(lateness);
    HOLDS(seeds < SEEDS || (results_compared > seeds && seats_resumed > 0),
          "too little happened");
}

START_TEST(every_match_ends_and_alike_on_every_screen)
{
    hold_evenings(0);
}
END_TEST

START_TEST(every_match_ends_alike_though_reads_are_late)
{
    hold_evenings(MILLISECONDS(setting("TOUHU_LATENESS_MS", MOST_LATENESS_MS)));
}
END_TEST

SUITE(evenings, every_match_ends_and_alike_on_every_screen,
      every_match_ends_alike_though_reads_are_late)
