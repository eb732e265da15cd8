#include "profile/daily_post.h"

#include <string.h>

#include "base/date.h"
#include "base/translate.h"
#include "boards/standings.h"

static bool
has_newest_rules(const struct shared *shared, int today)
{
    for (int i = 0; i < shared->count; i++)
        if (shared->postings[i].league.rules == rules_newest() &&
            date_from_number(shared->postings[i].date) <= today)
            return true;
    return false;
}

/* A name only makes a claim, so the file has to bear it out. */
static const struct rules *
rules_posted_on(const struct shared *shared, int day)
{
    struct row row;

    for (int i = 0, tried = 0; i < shared->count && tried < MOST_USELESS_FILES;
         i++) {
        if (date_from_number(shared->postings[i].date) != day)
            continue;
        if (shared_load_posted(shared, &shared->postings[i], &row) &&
            row.day == day)
            return row.league.rules;
        tried++;
    }
    return rules_newest();
}

const struct rules *
daily_rules(const struct storage *storage, int today)
{
    const struct rules *rules = rules_newest();
    struct shared shared;

    shared_open(&shared, storage->shared_path, &storage->home, IGNORE_FAULT);
    while (shared.listing != NULL && !has_newest_rules(&shared, today))
        shared_list_more(&shared);
    if (!has_newest_rules(&shared, today))
        rules = rules_posted_on(&shared, today);
    shared_close(&shared);
    return rules;
}

bool
daily_is_first_attempt(const struct storage *storage,
                       const struct saved_game *daily)
{
    const struct save *retried = storage_find_failed(storage, daily);
    struct saved_game first;
    struct match match;

    return !home_find_daily(&storage->home, daily->record.mode,
                            record_day(&daily->record), &first, &match,
                            IGNORE_FAULT) ||
           strcmp(first.file,
                  retried != NULL ? retried->game.file : daily->file) == 0;
}

static struct daily_standing
standing_of(struct standings *standings, const struct record *daily)
{
    const struct history *history = &standings->history;
    struct match match;

    record_replay(daily, &match);

    struct row own = row_of(daily, &match);
    struct daily_standing standing = {1, .best = own.score};

    /* This daily may not have been saved, so it is added to the days before. */
    if (history_has_daily(history, daily->mode, own.day - 1))
        standing.streak += history_streak(history, daily->mode, own.day - 1);
    for (int i = 0; i < history->dailies.count; i++)
        if (league_compare(history->dailies.rows[i].league, own.league) == 0)
            standing.best =
                GREATER(standing.best, history->dailies.rows[i].score);
    standing.placing = standings_placing(standings, &own);
    return standing;
}

struct daily_standing
daily_post(const struct storage *storage, const struct saved_game *daily,
           int today, struct notice *notice)
{
    struct standings standings;
    struct fault fault;

    if (!daily_is_first_attempt(storage, daily))
        return (struct daily_standing){0};
    if (!standings_open(&standings, &storage->home, storage->shared_path, today,
                        &fault))
        notice_show(notice, _("No shared boards: %s"), fault.text);
    else if (!standings_publish(&standings, &fault))
        notice_show(notice, _("Cannot post: %s"), fault.text);

    struct daily_standing standing = standing_of(&standings, &daily->record);

    standings_close(&standings);
    return standing;
}
