#include "home/counting.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/date.h"
#include "base/translate.h"
#include "formats/record_text.h"
#include "home/ledger.h"

/* The folder itself cannot be locked, as every visit of a guest holds it. */
#define LOCK_FILE ".ledger-lock"
#define HELD_PREFIX "uncounted-"
/* This many unfinished or doubtful games stay in the ledger, however old. */
#define MOST_WATCHED 32

struct count {
    const struct home *home;
    struct ledger ledger;
    struct home_entry *entries;
    int entry_count;
    struct sentence held[COUNTING_BATCH]; /* files from counting_hold_run() */
    int held_count;
    int budget; /* how many more games may be counted */
    bool has_more, changed;
};

static struct sentence
held_name(const struct record *run)
{
    return sentence(HELD_PREFIX "%03d-%" PRId64 ".touhu", (int)run->seed,
                    run->began);
}

bool
counting_hold_run(const struct home *home, const struct record *run,
                  struct fault *fault)
{
    char text[RECORD_TEXT_SIZE];

    return record_format(run, text) == 0 ||
           home_write(home, held_name(run).text, text, fault);
}

void
counting_drop_run(const struct home *home, const struct record *run)
{
    home_remove_file(home, held_name(run).text);
}

/* Adds what the game gives beyond `before`. Returns how much is now counted. */
static enum counted
add_game(struct totals *totals, const struct record *record,
         const struct match *match, enum counted before)
{
    if (record->is_practice)
        return COUNTED_ALL;
    if (before == COUNTED_ALL || !match_is_over(match))
        return before;
    if (before == COUNTED_NOTHING) {
        totals->games++;
        totals_add_timing(totals, record_day(record),
                          timing_of_game(record, match));
    }
    if (record->doubts != 0)
        return COUNTED_THROWS;
    totals_add_meetings(totals, record, match);
    return COUNTED_ALL;
}

static void
count_run(struct count *count, const struct record *run,
          const struct match *match)
{
    struct ledger *ledger = &count->ledger;

    for (int i = 0; i < ledger->run_count; i++)
        if (ledger->runs[i].stage == run->seed &&
            ledger->runs[i].began == run->began)
            return;
    add_game(&ledger->totals, run, match, COUNTED_NOTHING);
    memmove(ledger->runs + 1, ledger->runs,
            (LEDGER_RUNS - 1) * sizeof *ledger->runs);
    ledger->runs[0] = (struct ledger_run){(int)run->seed, run->began};
    ledger->run_count = LESSER(ledger->run_count + 1, LEDGER_RUNS);
}

/* A file that cannot be read stays, and is tried again next time. */
static int
count_held(const char *name, void *context)
{
    struct count *count = context;
    struct file file;
    struct record run;
    struct match match;

    if (strncmp(name, HELD_PREFIX, strlen(HELD_PREFIX)) != 0 ||
        home_read(count->home, name, &file) != 0 ||
        !record_file_parse(&file, name, &run, &match, IGNORE_FAULT) ||
        !modes[run.mode].is_stage)
        return 0;
    if (count->budget == 0) {
        count->has_more = true;
        return EAGAIN;
    }
    count->budget--;
    count->held[count->held_count++] = text_start(name, SIZE_MAX);
    count->changed = true;
    count_run(count, &run, &match);
    return 0;
}

/* Counts the ledger's games that come before an entry. */
static int
games_before(const struct ledger *ledger, struct home_entry entry)
{
    int place = 0;

    while (place < ledger->game_count &&
           home_compare(ledger->games[place].entry, entry) < 0)
        place++;
    return place;
}

static struct ledger_game *
find_game(struct ledger *ledger, struct home_entry entry)
{
    int place = games_before(ledger, entry);

    return place < ledger->game_count &&
                   home_compare(ledger->games[place].entry, entry) == 0
               ? &ledger->games[place]
               : NULL;
}

static void
forget_oldest_game(struct ledger *ledger)
{
    struct ledger_game *games = ledger->games;
    int watched = 0;

    while (watched <= MOST_WATCHED && games[watched].counted != COUNTED_ALL)
        watched++;

    int place = watched <= MOST_WATCHED ? watched : 0;

    if (home_compare(games[place].entry, ledger->through) > 0)
        ledger->through = games[place].entry;
    memmove(games + place, games + place + 1,
            (size_t)(--ledger->game_count - place) * sizeof *games);
}

static struct ledger_game *
note_game(struct ledger *ledger, struct home_entry entry)
{
    if (ledger->game_count == LEDGER_GAMES)
        forget_oldest_game(ledger);

    int place = games_before(ledger, entry);
    struct ledger_game *game = &ledger->games[place];

    memmove(game + 1, game,
            (size_t)(ledger->game_count++ - place) * sizeof *game);
    *game = (struct ledger_game){.entry = entry};
    return game;
}

/* Whether an entry is the first readable try at its day's main daily. */
static bool
is_first_daily(const struct count *count, int number)
{
    struct home_entry entry = count->entries[number];
    struct saved_game game;
    struct match match;

    if (!mode_has_main_board(entry.mode))
        return false;
    while (--number >= 0 && count->entries[number].day == entry.day)
        if (count->entries[number].mode == entry.mode &&
            home_load(count->home, count->entries[number], &game, &match,
                      IGNORE_FAULT))
            return false;
    return true;
}

/* Returns whether the file held anything that the ledger did not have. */
static bool
count_entry(struct count *count, int number, struct ledger_game *noted)
{
    struct totals *totals = &count->ledger.totals;
    struct ledger_game before = *noted;
    struct saved_game game;
    struct match match;

    if (!home_load(count->home, noted->entry, &game, &match, IGNORE_FAULT))
        return false;
    noted->began = game.record.began;
    noted->counted = add_game(totals, &game.record, &match,
                              noted->began == before.began ? before.counted
                                                           : COUNTED_NOTHING);
    if (match_is_over(&match) && !game.record.is_practice &&
        is_first_daily(count, number))
        totals_add_daily(totals, noted->entry.day,
                         record_own_tally(&game.record, &match)->hits);
    return noted->counted != before.counted || noted->began != before.began;
}

/* If the player deletes their latest games, the next ones get the same names.
 * So the latest are read again, back to one that is as it was. */
static void
count_reused_names(struct count *count)
{
    for (int i = count->entry_count - 1; i >= 0; i--) {
        struct ledger_game *noted =
            find_game(&count->ledger, count->entries[i]);

        if (noted == NULL || noted->counted != COUNTED_ALL)
            continue;
        if (!count_entry(count, i, noted))
            return;
        count->changed = true;
    }
}

static void
count_entries(struct count *count)
{
    struct ledger *ledger = &count->ledger;

    for (int i = 0; i < count->entry_count && !count->has_more; i++) {
        struct home_entry entry = count->entries[i];
        struct ledger_game *noted = find_game(ledger, entry);
        bool is_new = noted == NULL && home_compare(entry, ledger->through) > 0;

        if (!is_new && (noted == NULL || noted->counted == COUNTED_ALL))
            continue;
        if (is_new && count->budget <= 0) {
            count->has_more = true;
        } else if (count_entry(count, i,
                               is_new ? note_game(ledger, entry) : noted) ||
                   is_new) {
            count->budget--;
            count->changed = true;
        }
    }
}

/* Reads one of the ledger's two files, and sets it aside if it is damaged. */
static enum ledger_state
read_or_set_aside(struct count *count, const char *name, struct fault *fault)
{
    struct fault cause;
    enum ledger_state state =
        ledger_read(count->home, name, &count->ledger, &cause);

    if (state == LEDGER_SOUND || state == LEDGER_MISSING)
        return state;
    if (state == LEDGER_DAMAGED &&
        home_set_aside(count->home, name, IGNORE_FAULT)) {
        fault_set(fault, _("Set aside: %s"), cause.text);
        return LEDGER_MISSING;
    }
    fault_set(fault, _("Left alone: %s"), cause.text);
    return LEDGER_UNUSABLE;
}

static bool
open_ledger(struct count *count, struct fault *fault)
{
    enum ledger_state state = read_or_set_aside(count, LEDGER_FILE, fault);

    if (state != LEDGER_MISSING)
        return state == LEDGER_SOUND;
    state = read_or_set_aside(count, LEDGER_COPY, fault);
    count->changed = state == LEDGER_SOUND;
    if (state == LEDGER_SOUND && fault->text[0] != '\0')
        fault_set(fault, "%s",
                  _("Your progress file was damaged, and has been restored "
                    "from its copy"));
    return state != LEDGER_UNUSABLE;
}

/* `lock_error` is the errno that kept the lock's file from being opened. */
static enum counting
count_and_write(struct count *count, int folder, int lock_error,
                struct fault *fault)
{
    struct fault cause;

    if (!open_ledger(count, fault))
        return COUNTING_FAILED;
    folder_each(folder, count_held, count);
    count->entry_count = home_list(count->home, ANY_DAY, &count->entries);
    count_reused_names(count);
    count_entries(count);
    free(count->entries);
    if (count->changed &&
        !(lock_error == 0 ? ledger_write(count->home, &count->ledger, &cause)
                          : fault_set(&cause, "%s", fault_cause(lock_error)))) {
        fault_set(fault, _("Cannot save: %s"), cause.text);
        return COUNTING_FAILED;
    }
    for (int i = 0; i < count->held_count; i++)
        home_remove_file(count->home, count->held[i].text);
    return count->has_more ? COUNTING_MORE : COUNTING_DONE;
}

/* Over NFS, only a file that is open for writing can be locked. */
static int
open_lock(int folder)
{
    const int flags = O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC;
    int lock = openat(folder, LOCK_FILE, flags);

    if (lock >= 0 || errno != ENOENT)
        return lock;
    errno =
        file_write_in(folder, LOCK_FILE, "", 0600, PLACE_NEW | PLACE_UNSYNCED);
    return errno == 0 || errno == EEXIST ? openat(folder, LOCK_FILE, flags)
                                         : -1;
}

/* The lock is never waited for, since its holder may be suspended. */
enum counting
counting_step(const struct home *home, struct totals *totals,
              struct fault *fault)
{
    struct count count = {home, .budget = COUNTING_BATCH};
    int folder = folder_open(home->path);

    fault->text[0] = '\0';
    *totals = count.ledger.totals;
    if (folder < 0)
        return COUNTING_DONE;

    int lock = open_lock(folder), lock_error = lock < 0 ? errno : 0;
    enum counting result = COUNTING_BUSY;

    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 &&
        errno == EWOULDBLOCK) {
        ledger_peek(home, totals);
    } else {
        result = count_and_write(&count, folder, lock_error, fault);
        *totals = count.ledger.totals;
    }
    if (lock >= 0)
        close(lock);
    close(folder);
    return result;
}
