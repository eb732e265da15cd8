#include "store/history.h"

#include <stdlib.h>
#include <string.h>

static void
reverse(struct board *board)
{
    for (int i = 0, j = board->count - 1; i < j; i++, j--) {
        struct row row = board->rows[i];

        board->rows[i] = board->rows[j];
        board->rows[j] = row;
    }
}

void
history_load(const struct home *home, int today, struct history *history)
{
    struct home_entry *entries;
    int count = home_list(home, &entries), last_daily = ANY_DAY, hits = 0;
    struct league league = {0};

    *history = (struct history){0};
    for (int i = 0; i < count && entries[i].day <= today; i++) {
        struct saved_game game;
        struct match match;
        struct fault ignored;

        if (!home_load(home, entries[i], &game, &match, &ignored))
            continue;

        struct row row = row_of(&game.record, &match);

        /* A home that moved to another uid is still its owner's. */
        row.uid = home->uid;
        row.entry = entries[i];
        row.ranked = row.ranked && row.day != last_daily;
        if (row.ranked)
            last_daily = row.day;
        if (!match_is_over(&match) || !board_append(&history->games, &row))
            continue;
        hits += row.hits;

        int order =
            league.rules == NULL ? -1 : league_compare(row.league, league);

        if (order < 0 || (order == 0 && row.score > history->best)) {
            league = row.league;
            history->best = row.score;
        }
        history->hit_percent =
            (int)fixed_scale(hits, 100, (int64_t)ARROWS * history->games.count);
    }

    free(entries);
    reverse(&history->games);
}

const struct row *
history_daily(const struct history *history, int day)
{
    const struct row *best = NULL;

    for (int i = 0; i < history->games.count; i++) {
        const struct row *row = &history->games.rows[i];

        if (row->ranked && (day == ANY_DAY || row->day == day) &&
            (best == NULL || row_compare(row, best) < 0))
            best = row;
    }
    return best;
}

int
history_streak(const struct history *history, int day)
{
    int streak = 0;

    if (history_daily(history, day) == NULL)
        day--;
    for (int i = 0; i < history->games.count; i++)
        streak += history->games.rows[i].ranked &&
                  history->games.rows[i].day == day - streak;
    return streak;
}

/* By the first of the day's dailies that can be read. */
static bool
has_finished_daily(const struct home *home, const struct home_entry *entries,
                   int count)
{
    struct saved_game game;
    struct match match;
    struct fault ignored;

    for (int i = 0; i < count; i++)
        if (entries[i].mode == MODE_DAILY &&
            home_load(home, entries[i], &game, &match, &ignored))
            return match_is_over(&match);
    return false;
}

struct streak
history_read_streak(const struct home *home, int today)
{
    struct home_entry *entries;
    struct streak streak = {0};
    int end = home_list(home, &entries);

    while (end > 0 && entries[end - 1].day > today)
        end--;
    for (int day = today, first = end; end > 0; day--, end = first) {
        while (first > 0 && entries[first - 1].day == day)
            first--;

        bool played = has_finished_daily(home, entries + first, end - first);

        if (!played && day < today)
            break;
        streak.days += played;
        streak.has_today |= played && day == today;
    }
    free(entries);
    return streak;
}
