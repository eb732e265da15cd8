#include "boards/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "home/ledger.h"

#define READ_AT_A_TIME 200
/* Each mode's newest games are always read: the index misses edits in place. */
#define ALWAYS_READ 4
#define WORTH_INDEXING 32

/* Whether a game is the first readable daily of its day and mode. */
static bool
is_ranked(const struct history *history, int number)
{
    const struct summary *summary = &history->summaries[number];

    if (!mode_is_daily(summary->entry.mode) ||
        summary->state == SUMMARY_DAMAGED)
        return false;
    for (int i = number - 1;
         i >= 0 && history->summaries[i].entry.day == summary->entry.day; i--)
        if (history->summaries[i].entry.mode == summary->entry.mode &&
            history->summaries[i].state != SUMMARY_DAMAGED)
            return false;
    return true;
}

/* The row takes the home's uid, since a home may move to another account. */
static struct row
row_at(const struct history *history, int number)
{
    const struct summary *summary = &history->summaries[number];
    int64_t order =
        (int64_t)summary->entry.day * SECONDS_PER_DAY + summary->entry.number;
    struct row row = {.league = {rules_find(summary->rules), summary->untimed,
                                 summary->entry.mode},
                      .day = summary->entry.day,
                      .hits = summary->hits,
                      .score = summary->score,
                      .began = order,
                      .posted = order,
                      .uid = history->home->uid,
                      .guest_hash = name_hash(history->home->guest),
                      .account = account_name(history->home->uid),
                      .ranked = is_ranked(history, number),
                      .in_doubt = summary->in_doubt,
                      .opponent = (enum occupant)summary->opponent,
                      .entry = summary->entry};

    memcpy(row.guest, history->home->guest, sizeof row.guest);
    return row;
}

static void
gather_dailies(struct history *history)
{
    struct board bests = {0};

    board_free(&history->dailies);
    for (int i = history->stored - 1; i >= 0; i--) {
        if (history->summaries[i].state != SUMMARY_FINISHED ||
            !is_ranked(history, i))
            continue;

        struct row row = row_at(history, i);

        if (history->dailies.count < HISTORY_RECENT_DAILIES)
            board_append(&history->dailies, &row);
        else
            board_enter(&bests, &row);
    }
    for (int i = 0; i < bests.count; i++)
        board_append(&history->dailies, &bests.rows[i]);
    board_free(&bests);
}

static void
update_totals(struct history *history)
{
    struct league league = {0};
    int64_t hits = 0;

    history->unread = history->finished = 0;
    for (int i = 0; i < history->stored; i++) {
        const struct summary *summary = &history->summaries[i];

        history->unread += summary->state == SUMMARY_UNREAD;
        if (summary->state != SUMMARY_FINISHED)
            continue;

        /* A best score counts games of every mode. */
        struct league own = {rules_find(summary->rules),
                             .untimed = summary->untimed};
        int order = league.rules == NULL ? -1 : league_compare(own, league);

        if (order < 0 || (order == 0 && summary->score > history->best)) {
            league = own;
            history->best = summary->score;
        }
        hits += summary->hits;
        history->finished++;
    }
    history->hit_percent = (int)fixed_scale(
        hits, 100, (int64_t)ARROWS * GREATER(history->finished, 1));
    gather_dailies(history);
}

/* Dailies get the first half of the reads, as boards and streaks need them. */
void
history_read_more(struct history *history)
{
    int read = 0;

    for (int pass = 1; pass <= 2; pass++) {
        for (int i = history->stored - 1;
             i >= 0 && read < pass * READ_AT_A_TIME / 2; i--) {
            struct summary *summary = &history->summaries[i];

            if (summary->state == SUMMARY_UNREAD &&
                (pass == 2 || mode_is_daily(summary->entry.mode))) {
                summary_read(history->home, summary);
                history->unindexed += summary->state == SUMMARY_FINISHED;
                read++;
            }
        }
    }
    update_totals(history);
}

void
history_open(const struct home *home, int today, struct history *history)
{
    struct home_entry *entries;
    int count = home_list(home, ANY_DAY, &entries), seen[MODES] = {0};

    *history =
        (struct history){home, .summaries = calloc((size_t)count + 1,
                                                   sizeof *history->summaries)};
    while (history->summaries != NULL && history->stored < count &&
           entries[history->stored].day <= today) {
        history->summaries[history->stored].entry = entries[history->stored];
        history->stored++;
    }
    free(entries);
    ledger_peek(home, &history->totals);
    if (history->summaries == NULL || history->stored == 0)
        return;
    summary_index_load(home, history->summaries, history->stored);
    for (int i = history->stored - 1; i >= 0; i--)
        if (seen[history->summaries[i].entry.mode]++ < ALWAYS_READ)
            history->summaries[i].state = SUMMARY_UNREAD;
    history_read_more(history);
}

void
history_keep_index(struct history *history)
{
    if (history->unindexed < WORTH_INDEXING)
        return;
    summary_index_save(history->home, history->summaries, history->stored);
    history->unindexed = 0;
}

void
history_close(struct history *history)
{
    free(history->summaries);
    board_free(&history->dailies);
    *history = (struct history){0};
}

bool
history_list(const struct history *history, int most, struct board *games)
{
    *games = (struct board){0};
    for (int i = history->stored - 1; i >= 0 && games->count < most; i--) {
        if (history->summaries[i].state != SUMMARY_FINISHED)
            continue;

        struct row row = row_at(history, i);

        if (!board_append(games, &row))
            return false;
    }
    return true;
}

/* An unread daily is taken to be finished, as nearly all are. */
static int
streak_ending_on(const struct history *history, enum mode mode, int day)
{
    for (int days = 0, i = history->stored - 1;; days++) {
        bool is_done = mode_has_main_board(mode) &&
                       totals_daily(&history->totals, day - days) != NO_DAILY;

        for (; i >= 0 && history->summaries[i].entry.day >= day - days; i--)
            is_done |= history->summaries[i].entry.day == day - days &&
                       history->summaries[i].entry.mode == mode &&
                       history->summaries[i].state != SUMMARY_UNFINISHED &&
                       is_ranked(history, i);
        if (!is_done)
            return days;
    }
}

bool
history_has_daily(const struct history *history, enum mode mode, int day)
{
    return streak_ending_on(history, mode, day) > 0;
}

int
history_streak(const struct history *history, enum mode mode, int day)
{
    int days = streak_ending_on(history, mode, day);

    return days > 0 ? days : streak_ending_on(history, mode, day - 1);
}
