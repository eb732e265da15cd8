#include "boards/season.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/date.h"

struct season_scores {
    int count;
    /* The highest comes first. The spare place takes one that does not count.
     */
    struct day_score {
        int score, hits;
    } days[SEASON_COUNTED_DAILIES + 1];
};

static void
count_daily(struct season_scores *scores, const struct row *daily)
{
    int at = scores->count;

    for (; at > 0 && scores->days[at - 1].score < daily->score; at--)
        scores->days[at] = scores->days[at - 1];
    scores->days[at] = (struct day_score){daily->score, daily->hits};
    scores->count = LESSER(scores->count + 1, SEASON_COUNTED_DAILIES);
}

static bool
add_daily(struct season_tally *season, const struct row *daily)
{
    int *number = hashmap_entry(
        &season->players,
        league_player_key(daily->league, daily->uid, daily->guest_hash));

    if (number == NULL)
        return false;
    if (*number == 0) {
        if (!ARRAY_APPEND(season->scores, season->count,
                          (struct season_scores){0}) ||
            !board_append(&season->bests, daily))
            return false;
        *number = season->count;
    }
    if (daily->score > season->bests.rows[*number - 1].score)
        season->bests.rows[*number - 1] = *daily;
    count_daily(&season->scores[*number - 1], daily);
    return true;
}

bool
season_add_day(struct season_tally *season, const struct board *day)
{
    for (int i = 0; i < day->count; i++)
        if (mode_has_main_board(day->rows[i].league.mode) &&
            !add_daily(season, &day->rows[i]))
            return false;
    return true;
}

/* Ties are listed in an order that the closing of a day cannot change. */
struct board
season_take_table(struct season_tally *season)
{
    struct board table = season->bests;

    for (int i = 0; i < table.count; i++) {
        const struct season_scores *scores = &season->scores[i];
        struct row *row = &table.rows[i];

        row->season = (struct season_sum){.days = scores->count};
        for (int day = 0; day < scores->count; day++) {
            row->season.score += scores->days[day].score;
            row->season.hits += scores->days[day].hits;
        }
        row->posted = (int64_t)row->day * SECONDS_PER_DAY;
    }
    board_sort(&table);
    board_assign_places(&table);
    season->bests = (struct board){0};
    season_free(season);
    return table;
}

void
season_free(struct season_tally *season)
{
    board_free(&season->bests);
    free(season->scores);
    hashmap_free(&season->players);
    *season = (struct season_tally){0};
}
