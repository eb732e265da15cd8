#include "screens/banquet/own_game.h"

#include <stdlib.h>

#include "base/date.h"

/* A banquet's seed is drawn at random for each match. */
static bool
is_same_banquet(const struct record *a, const struct record *b)
{
    return a->mode == b->mode && a->seed == b->seed && a->seats == b->seats &&
           record_find_seat(a, OCCUPANT_OWNER) ==
               record_find_seat(b, OCCUPANT_OWNER);
}

/* Searches only the last day's games, since no seat is resumed later. */
static bool
find_banquet(const struct home *home, const struct record *record,
             struct saved_game *stored)
{
    struct home_entry *entries;
    struct match match;
    struct fault ignored;
    bool found = false;

    for (int i = home_list(home, ANY_DAY, &entries) - 1;
         i >= 0 && !found && entries[i].day >= date_day(record->began) - 1; i--)
        found = entries[i].mode == record->mode &&
                home_load(home, entries[i], stored, &match, &ignored) &&
                is_same_banquet(&stored->record, record);
    free(entries);
    return found;
}

static bool
is_early(const struct record *record)
{
    return (record->doubts & DOUBT_BIT(DOUBT_EARLY)) != 0;
}

void
own_game_save(struct storage *storage, struct saved_game *game,
              const struct record *record, bool resumed, struct notice *notice)
{
    struct saved_game stored;

    if (!is_same_banquet(&game->record, record))
        *game = resumed && find_banquet(&storage->home, record, &stored)
                    ? stored
                    : (struct saved_game){.record = *record};
    /* A record saved before the end must not replace a complete one. */
    if (is_early(record) && !is_early(&game->record))
        return;

    /* The stored start time is kept, since the file is named by its day. */
    int64_t began = game->record.began;

    game->record = *record;
    game->record.began = began;
    storage_save_game(storage, game, true, notice);
}
