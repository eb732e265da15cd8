#include "rules/solver.h"

#include <string.h>

#include "rules/rules2.h"

/* With six arrows, this many candidates make 54,264 choices. */
#define MOST_CANDIDATES 16

/* Where things move, `moments` of pressing are spread over the period. */
static const struct grid {
    int angle_every, moments;
} still_grids[] = {{10, 1}, {1, 1}}, moving_grids[] = {{10, 12}, {5, 20}};

struct search {
    const struct trial *trial;
    struct match match;
    struct flight rival_flights[TRIAL_MOST_ARROWS];
    int count;
    const struct way *candidates[MOST_CANDIDATES];
    struct solution best;
};

/* Keeps the ways at least `window` wide that no other such way covers. */
static void
choose_candidates(struct search *search, const struct ways *ways, int window)
{
    const struct way *end = ways->way + ways->count;

    search->count = 0;
    for (const struct way *way = ways->way; way < end; way++) {
        bool wanted = way->window >= window;

        for (const struct way *other = ways->way; other < end && wanted;
             other++)
            wanted = other == way || other->window < window ||
                     !way_covers(other, way);
        if (wanted && search->count < MOST_CANDIDATES)
            search->candidates[search->count++] = way;
    }
}

static void
try_choice(struct search *search, const int choice[TRIAL_MOST_ARROWS],
           int window)
{
    struct match *match = &search->match;
    struct solution tried = {.window = window};

    memset(match->tally, 0, (size_t)match->seats * sizeof *match->tally);
    while (!match_is_over(match)) {
        int arrow = match_arrow(match);
        const struct way *way = search->candidates[choice[arrow]];

        if (match_turn(match) > 0) {
            match_score(match, search->trial->rival.attempt[arrow],
                        &search->rival_flights[arrow]);
            continue;
        }
        match_score(match, way->attempt, &way->flight);
        tried.attempt[tried.attempts++] = way->attempt;
    }
    tried.seals = match_seals(match);
    if (tried.seals > search->best.seals ||
        (tried.seals == search->best.seals && window == search->best.window &&
         tried.attempts < search->best.attempts))
        search->best = tried;
}

/* Every arrow hits, so order cannot matter: only sorted choices are tried. */
static bool
next_choice(int choice[TRIAL_MOST_ARROWS], int arrows, int count)
{
    int arrow = arrows - 1;

    while (arrow >= 0 && choice[arrow] == count - 1)
        arrow--;
    for (int later = arrows - 1; arrow >= 0 && later >= arrow; later--)
        choice[later] = choice[arrow] + 1;
    return arrow >= 0;
}

static int
widest_below(const struct ways *ways, int limit)
{
    int widest = 0;

    for (int i = 0; i < ways->count; i++)
        if (ways->way[i].window < limit)
            widest = GREATER(widest, ways->way[i].window);
    return widest;
}

struct solution
solver_combine(const struct trial *trial, const struct ways *ways)
{
    struct search search = {.trial = trial};

    trial_begin_match(trial, &search.match);
    for (int i = 0; i < trial->rival.attempts; i++)
        search.rival_flights[i] =
            attempt_throw(&trial->rival.attempt[i], &trial->scene.field);
    for (int window = widest_below(ways, INT32_MAX);
         window > 0 && search.best.seals < SEALS;
         window = widest_below(ways, window)) {
        int choice[TRIAL_MOST_ARROWS] = {0};

        choose_candidates(&search, ways, window);
        do
            try_choice(&search, choice, window);
        while (next_choice(choice, trial->arrows, search.count));
    }
    return search.best;
}

struct solution
solver_solve(const struct trial *trial)
{
    int period = field_period(&trial->scene.field);
    const struct grid *grids = period > 0 ? moving_grids : still_grids;
    struct solution solution = {0};
    struct ways ways = {0};

    for (const struct grid *grid = grids;
         grid < grids + COUNT(still_grids) && solution.seals < SEALS; grid++) {
        for (int moment = 0; moment < grid->moments; moment++) {
            struct field field =
                field_at(&trial->scene.field, moment * period / grid->moments);

            for (int angle = 0; angle <= RIGHT_ANGLE_TENTHS;
                 angle += grid->angle_every)
                ways_survey(&ways, &field, &rules2.meter, angle);
        }
        solution = solver_combine(trial, &ways);
    }
    return solution;
}
