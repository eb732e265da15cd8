/* The news and the wall, on a server where each player has sent a challenge a
 * day for a month. */
#include <time.h>
#include <unistd.h>

#include "bench/bench.h"
#include "formats/record_text.h"
#include "rules/rules3.h"
#include "support/challenges.h"
#include "wall/computer.h"

#define OPENINGS 7
#define FIRST_UID 200000
#define DAYS (MOST_CHALLENGE_DAYS - 1)
#define PINNED_EVERY 10 /* days; the others go to one player */
#define ANSWERS_TO_A_PIN 3
#define ROWS_IN_SIGHT 19
#define JUNK_FILES 60000

/* Player 0 is the one who runs this. Root can give the others accounts; anyone
 * else makes them guests. */
static struct contact
player(int number)
{
    if (number == 0 || geteuid() == 0)
        return contact_of(number == 0 ? (int64_t)geteuid() : FIRST_UID + number,
                          "");
    return contact_of(geteuid(), sentence("player %d", number).text);
}

/* Written by hand, since posting waits for the disk. */
static void
plant(const char *shared, const char *kind, struct record record,
      const struct contact *from, const struct contact *to, uint64_t hash)
{
    char text[RECORD_TEXT_SIZE];
    struct path path = path_in(
        shared,
        sentence("%s/%d/%s-%" PRIx64 "-%" PRIx64 "-%" PRIx64 "-12345678.touhu",
                 MAIL_FOLDER, (int)(contact_id(to) % MAIL_BOXES), kind, hash,
                 contact_id(from), contact_id(to))
            .text);

    record.uid = from->uid;
    memcpy(record.guest, from->guest, sizeof record.guest);
    record_format(&record, text);
    write_text(path.text, text);
    REQUIRE(chmod(path.text, 0644) == 0 &&
                chown(path.text, (uid_t)from->uid, (gid_t)-1) == 0,
            "cannot give %s away", path.text);
}

static void
plant_challenge(const char *shared, const struct home *home, struct record game,
                int from, int first_answerer, int players, bool is_pinned)
{
    struct contact sender = player(from);
    struct challenge challenge;

    game.uid = sender.uid;
    memcpy(game.guest, sender.guest, sizeof game.guest);
    REQUIRE(
        challenge_of_game(&game, &challenge, IGNORE_FAULT) &&
            (from > 0 || copies_keep_challenge(home, &challenge, IGNORE_FAULT)),
        "no challenge");
    game.answers = challenge.hash;
    for (int i = 0; i < (is_pinned ? ANSWERS_TO_A_PIN : 1); i++) {
        struct contact answerer = player((first_answerer + i) % players);

        plant(shared, "answer", game, &answerer, &sender, challenge.hash);
    }
    game.answers = 0;
    game.is_addressed = true;
    game.addressee = is_pinned ? *EVERYONE : player(first_answerer % players);
    plant(shared, "challenge", game, &sender, &game.addressee, challenge.hash);
}

/* The player has read none of it: this is a visit after a month away. */
static void
fill(const char *shared, const struct home *home, int players, int today)
{
    struct record game = new_record_by(&rules3, MODE_MATCH, today, home),
                  daily = new_record_by(&rules3, MODE_DAILY, today - 1, home);
    struct saved_game own = {.record = daily};

    make_boxes(shared);
    play_arrows(&game, "OOxOOxOOxOOx");
    for (int from = 0; from < players; from++)
        for (int day = 0; day < DAYS; day++, game.began++)
            plant_challenge(shared, home, game, from, from + 1 + day, players,
                            day % PINNED_EVERY == 0);
    play_arrows(&own.record, "OOxOOxOOxOOx");
    play_arrows(&daily, "OOxOxxOOxOOx");
    REQUIRE(home_save(home, &own, IGNORE_FAULT), "cannot save");
    for (int number = 1; number < players; number++) {
        struct record posted = number % 2 ? daily : own.record;

        posted.uid = player(number).uid;
        post_record(shared, posted, player(number).guest);
    }
}

static double
news_ms(const struct home *home, const char *shared, bool marks_read)
{
    static struct wall wall;
    nanos began = terminal_clock();
    struct news news = {0};

    wall_open(&wall, home, shared, true, time(NULL));
    while (mail_list_more(&wall.mail))
        continue;
    news_gather(&wall, shared, &news, MOST_NEWS);
    REQUIRE(!marks_read ||
                book_save(&wall.book, home, date_day(time(NULL)), IGNORE_FAULT),
            "cannot save the book");
    wall_close(&wall);
    return as_ms(terminal_clock() - began);
}

static double
wall_ms(const struct home *home, const char *shared, int least_rows)
{
    static struct wall wall;
    nanos began = terminal_clock();

    wall_read(&wall, home, shared, time(NULL));
    wall_gather_all(&wall);
    REQUIRE(sending_catch_up(&wall, IGNORE_FAULT) && wall.count >= least_rows,
            "the wall has %d rows", wall.count);
    for (int i = 0; i < LESSER(ROWS_IN_SIGHT, wall.count); i++)
        wall_complete_row(&wall, &wall.rows[i]);
    wall_close(&wall);
    return as_ms(terminal_clock() - began);
}

enum { AFTER_A_MONTH, NEXT_MORNING, NOTHING_NEW, THE_WALL, MEASURES };

static void
measure(int players, double ms[MEASURES])
{
    static struct samples times[MEASURES];
    struct path shared = fresh_folder();
    struct home home = fresh_home();
    struct address_book book;

    memset(times, 0, sizeof times);
    fill(shared.text, &home, players, settled_today());
    sync();
    for (int i = 0; i < OPENINGS; i++)
        samples_add(&times[AFTER_A_MONTH], news_ms(&home, shared.text, false));
    for (int i = 0; i < OPENINGS; i++)
        news_ms(&home, shared.text, true);
    for (int i = 0; i < OPENINGS; i++) {
        samples_add(&times[NOTHING_NEW], news_ms(&home, shared.text, true));
        samples_add(&times[THE_WALL],
                    wall_ms(&home, shared.text, MOST_OF_AN_ACCOUNT));
        /* The last notes are of the daily and of a few challenges. */
        book_load(&book, &home);
        book.note_count -= 3;
        book.has_changed = true;
        book_save(&book, &home, settled_today(), IGNORE_FAULT);
        samples_add(&times[NEXT_MORNING], news_ms(&home, shared.text, true));
    }
    for (int i = 0; i < MEASURES; i++)
        ms[i] = samples_quantile(&times[i], 0.5);
    remove_tree(shared.text);
}

/* Empty files that claim to be pins, or answers to one of the player's. */
static void
bench_junk(void)
{
    struct path shared = fresh_shared_folder();
    struct home home = fresh_home();
    struct contact own = player(0);
    struct record game = game_of(&home, MODE_MATCH, "xxxxxxxxxxxx");
    uint64_t hash;

    make_boxes(shared.text);
    REQUIRE(
        try_to_send(&home, &game, EVERYONE, time(NULL), &hash, IGNORE_FAULT),
        "cannot send");
    for (uint64_t i = 1; i <= JUNK_FILES; i++) {
        uint64_t to = i % 2 ? contact_id(&own) : ID_OF_EVERYONE;
        struct path path = path_in(
            shared.text,
            sentence("%s/%d/%s-%" PRIx64 "-%" PRIx64 "-%" PRIx64 "-1.touhu",
                     MAIL_FOLDER, (int)(to % MAIL_BOXES),
                     i % 2 ? "answer" : "challenge", i % 2 ? hash : i, i, to)
                .text);

        write_text(path.text, "");
        chmod(path.text, 0644);
    }

    double news = news_ms(&home, shared.text, false),
           wall = wall_ms(&home, shared.text, COMPUTER_CHALLENGES);

    report(news <= 500 && wall <= 500,
           "with %d false letters: news %.0f ms, the wall %.0f ms", JUNK_FILES,
           news, wall);
    remove_tree(shared.text);
}

void
bench_wall(void)
{
    static const char *const names[MEASURES] = {"news after a month away",
                                                "news of a day and its daily",
                                                "no news", "the wall"};
    double few[MEASURES], many[MEASURES];

    bench_junk();
    measure(500, few);
    measure(5000, many);
    for (int i = 0; i < MEASURES; i++)
        report(few[i] <= (i == THE_WALL ? 100 : 20) && many[i] <= 12 * few[i],
               "%s: %.1f ms for 500 players, %.1f ms (%.1fx) for 5,000",
               names[i], few[i], many[i], many[i] / few[i]);
}
