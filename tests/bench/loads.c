/* Boards under a hostile account, and a very long history. */
#include <unistd.h>

#include "base/date.h"
#include "bench/bench.h"
#include "boards/history.h"
#include "boards/shared.h"
#include "boards/summary.h"
#include "formats/record_text.h"
#include "profile/daily_post.h"
#include "rules/model.h"
#include "rules/rules2.h"

#define OPENINGS 5
#define HOSTILE_NAMES 60000
#define HOSTILE_ROWS 40000
#define GAMES_A_DAY 10

static struct record
played(enum mode mode, int day, const struct skill *skill,
       struct posting *posting)
{
    struct record record =
        new_record(mode, day, &(struct home){.uid = geteuid()});
    struct match match;

    record.rules = &rules2;
    for (record_begin_match(&record, &match); !match_is_over(&match);)
        record_play(&record, &match, model_attempt(skill, &match, 1));
    *posting = (struct posting){date_number(day), match.tally[0].hits,
                                match.tally[0].score, record.uid,
                                .league = {&rules2, false, MODE_DAILY}};
    return record;
}

static struct path
write_game(const char *folder, const char *name, const struct record *record)
{
    char text[RECORD_TEXT_SIZE];

    record_format(record, text);
    write_text(path_in(folder, name).text, text);
    return path_in(folder, name);
}

/* From the start of `touhu scores` to its first rows. */
static double
opening_ms(const struct home *home, bool without_index)
{
    struct samples times = {0};

    for (int i = 0; i < OPENINGS; i++) {
        if (without_index)
            unlink(home_within(home, INDEX_FILE).path);

        struct terminal *terminal =
            touhu_start_without_waiting((struct setup){0}, "scores");

        terminal_wait_for(terminal, "/12");
        samples_add(&times, as_ms(terminal->was_sent - terminal->started));
        terminal_free(terminal);
    }
    return samples_quantile(&times, 0.5);
}

static void
report_hostile(const char *what, const struct home *home)
{
    struct samples piped = {0};
    double shown = opening_ms(home, false);

    for (int i = 0; i < OPENINGS; i++)
        samples_add(&piped, piped_ms("scores", NULL, 1));
    report(shown < 500 && samples_quantile(&piped, 0.5) < 500,
           "a board with %s: %.0f ms, and piped %.0f ms", what, shown,
           samples_quantile(&piped, 0.5));
}

/* Links to one file that claim to be the best, by another account and then by
 * its owner. */
static void
add_hostile_names(const char *folder, struct posting posting, const char *file)
{
    struct sentence name;

    posting.score = 999;
    posting.hits = ARROWS;
    posting.uid++;
    for (int i = 0; i < HOSTILE_NAMES; i++) {
        posting.uid -= i == HOSTILE_NAMES / 2;
        posting.random = posting.guest_hash = (uint64_t)i + 1;
        name = posting_name(&posting);
        REQUIRE(link(file, path_in(folder, name.text).text) == 0,
                "cannot link");
    }
}

void
bench_hostile(void)
{
    struct home home = fresh_home();
    struct path folder = fresh_folder();
    struct sentence name;
    struct posting posting;
    struct record record =
        played(MODE_DAILY, settled_today(), &scholar_skill, &posting);

    setenv("TOUHU_SCORES", folder.text, 1);
    name = posting_name(&posting);
    add_hostile_names(folder.text, posting,
                      write_game(folder.text, name.text, &record).text);
    report_hostile("60,000 hostile names", &home);

    folder = fresh_shared_folder();
    for (int i = 0; i < HOSTILE_ROWS; i++) {
        snprintf(record.guest, NAME_SIZE, "guest %d", i);
        posting.guest_hash = name_hash(record.guest);
        name = posting_name(&posting);
        write_game(folder.text, name.text, &record);
    }
    report_hostile("40,000 rows of one account", &home);
}

/* All that the card waits for: the last save, the posting and the player's
 * standing. */
static double
finishing_ms(const struct home *home, struct saved_game *daily,
             bool without_index)
{
    struct storage storage = {*home, .shared_path = getenv("TOUHU_SCORES")};
    struct samples times = {0};
    struct notice notice = {0};

    for (int i = 0; i < OPENINGS; i++) {
        if (without_index)
            unlink(home_within(home, INDEX_FILE).path);

        nanos began = terminal_clock();

        storage_save_game(&storage, daily, true, &notice);
        REQUIRE(
            daily_post(&storage, daily, date_day(daily->record.began), &notice)
                        .placing.place == 1 &&
                notice.text[0] == '\0',
            "not posted: %s", notice.text);
        samples_add(&times, as_ms(terminal_clock() - began));
    }
    return samples_quantile(&times, 0.5);
}

static void
fill_index(const struct home *home, int today)
{
    struct history history;

    for (history_open(home, today, &history); history.unread > 0;)
        history_read_more(&history);
    history_keep_index(&history);
    history_close(&history);
}

void
bench_history(void)
{
    struct home home = fresh_home();
    int today = settled_today(), games = 0;
    struct posting posting;
    struct saved_game daily = {
        .record = played(MODE_DAILY, today, &scholar_skill, &posting)};
    struct record match = played(MODE_MATCH, today, &scholar_skill, &posting);

    fresh_shared_folder();
    close(home_open(&home));
    for (int size = 10000; size <= 100000; size *= 10) {
        double target = size == 10000 ? 50 : 300;

        for (; games < size; games++) {
            int day = today - 1 - games / GAMES_A_DAY,
                number = games % GAMES_A_DAY;
            struct record record =
                number == 0 ? played(MODE_DAILY, day, &scholar_skill, &posting)
                            : match;

            record.began = (int64_t)day * SECONDS_PER_DAY;
            write_game(home.path,
                       sentence("%s-%d-%03d.touhu", modes[record.mode].word,
                                date_number(day), number + 1)
                           .text,
                       &record);
        }
        sync();
        for (int cold = 1; cold >= 0; cold--) {
            if (!cold)
                fill_index(&home, today);

            double finishing = finishing_ms(&home, &daily, cold),
                   opening = opening_ms(&home, cold);

            report(finishing < target && opening < target,
                   "%d stored games, %s the index: finishing a daily %.0f ms, "
                   "opening the boards %.0f ms",
                   size, cold ? "without" : "with", finishing, opening);
        }
    }
}
