#include "banquet/stand_ins.h"

#include "banquet/roster.h"
#include "base/date.h"
#include "boards/shared.h"
#include "boards/waste.h"
#include "rules/seats.h"

#define MOST_GHOSTS 5
#define LEAST_SEATS 4

/* The weakest of the computer's players is the first to be left out. */
void
stand_ins_seat_computers(struct record *banquet, struct rng *rng)
{
    banquet->mode = MODE_BANQUET;
    for (int seat = banquet->seats; seat < LEAST_SEATS; seat++) {
        enum occupant occupant = (enum occupant)(OCCUPANT_NOVICE + seat - 1);
        struct match alone;

        match_begin(&alone, banquet->rules, banquet->seed, 1);
        record_add_seat(banquet, occupant);
        seat_play_out(&banquet->seat[seat],
                      occupant_skill(occupant, banquet->rules), rng_next(rng),
                      &alone);
    }
}

static bool
is_seated(const struct record *banquet, const char *name)
{
    for (int seat = 1; seat < banquet->seats; seat++)
        if (name_equal(banquet->seat[seat].name, name))
            return true;
    return false;
}

/* The first ghost decides the day and the rules. */
static bool
seat_ghost(struct record *banquet, const struct shared *shared,
           const struct posting *posting)
{
    struct record daily;
    struct row row;

    if (shared_judge(shared, posting, &daily, &row) != VERDICT_SOUND ||
        date_number(row.day) != posting->date ||
        row_is_of(&row, shared->home) ||
        (banquet->seats > 1 &&
         (daily.seed != banquet->seed || daily.rules != banquet->rules)))
        return false;
    player_shown_name((struct player){row.uid, row.guest_hash}, row.guest,
                      daily.seat[0].name);
    daily.seat[0].untimed = daily.untimed;
    if (!is_seated(banquet, daily.seat[0].name))
        record_add_ghost(banquet, &daily, 0);
    return true;
}

bool
stand_ins_seat_ghosts(struct record *banquet, const struct home *home,
                      const char *shared_path, int today, struct rng *rng)
{
    struct shared shared;
    int last_date = date_number(today - 1), date = 0, wasted = 0;

    shared_open(&shared, shared_path, home, IGNORE_FAULT);
    shared_list_all(&shared);

    int start = shared.count > 0 ? rng_between(rng, 0, shared.count - 1) : 0;

    for (int i = 0; i < shared.count && banquet->seats <= MOST_GHOSTS &&
                    wasted < MOST_USELESS_FILES;
         i++) {
        const struct posting *posting =
            &shared.postings[(start + i) % shared.count];

        if (posting->date > last_date || posting_is_of(posting, home) ||
            (date != 0 && posting->date != date))
            continue;
        if (seat_ghost(banquet, &shared, posting))
            date = posting->date;
        else
            wasted++;
    }
    shared_close(&shared);
    if (banquet->seats == 1)
        return false;
    stand_ins_seat_computers(banquet, rng);
    return true;
}
