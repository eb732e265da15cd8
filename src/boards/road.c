#include "boards/road.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/translate.h"
#include "boards/board.h"
#include "boards/waste.h"
#include "site/names.h"

/* One unit of work is a stat() of a file. */
#define WORK_AT_A_TIME 4000
#define WORK_TO_READ 60
#define WORK_TO_POST 1000
#define RUNS_SORTED_A_UNIT 8
#define RUNS_SCANNED_A_UNIT 64
/* A file's name may put its posting this much too early, and still take an
 * honour. So the honours outlast a restore of the folder, which gives all the
 * files nearly the same ctime. */
#define TRUSTED_MS 600000

bool
road_open(struct road *road, const struct home *home, const char *shared_path,
          const struct journey_progress *own, struct fault *fault)
{
    *road = (struct road){.is_open = true, .home = *home, .own = *own};
    if (posted_runs_open(&road->runs, shared_path, fault))
        return true;
    return fault_set(fault, _("No shared boards: %s"), fault->text);
}

void
road_close(struct road *road)
{
    if (road->is_open)
        posted_runs_close(&road->runs);
    hashmap_free(&road->players);
    hashmap_free(&road->account_travellers);
    hashmap_free(&road->account_waste);
    free(road->travellers);
    *road = (struct road){0};
}

static struct hashmap_key
account_of(const struct posted_run *run)
{
    return (struct hashmap_key){run->uid, 0};
}

static struct hashmap_key
player_of(const struct posted_run *run)
{
    return (struct hashmap_key){run->uid, run->guest_hash};
}

static bool
is_by(const struct posted_run *run, int64_t uid, uint64_t guest_hash)
{
    return run->uid == uid && run->guest_hash == guest_hash;
}

/* A file that fails posted_run_stat() does not count against the account that
 * it names, as anyone could have made it. */
static bool
is_worth_reading(struct road *road, const struct posted_run *run,
                 int64_t *changed)
{
    if (waste_is_excessive(&road->account_waste, account_of(run)))
        return false;
    road->work++;
    return posted_run_stat(&road->runs, run, changed);
}

static bool
read_run(struct road *road, const struct posted_run *run, struct record *record)
{
    enum verdict verdict = posted_run_load(&road->runs, run, record);

    road->work += WORK_TO_READ;
    if (verdict != VERDICT_SOUND)
        waste_add(&road->account_waste, account_of(run), verdict);
    return verdict == VERDICT_SOUND;
}

static bool
load_run(struct road *road, const struct posted_run *run, struct record *record)
{
    int64_t changed;

    return is_worth_reading(road, run, &changed) && read_run(road, run, record);
}

static int
earliest_first(const void *first, const void *second)
{
    const struct posted_run *a = first, *b = second;

    return a->posted_ms != b->posted_ms ? COMPARE(a->posted_ms, b->posted_ms)
           : a->count != b->count       ? COMPARE(b->count, a->count)
                                        : COMPARE(a->random, b->random);
}

static int
lowest_first(const void *first, const void *second)
{
    const struct posted_run *a = first, *b = second;

    return a->count != b->count ? COMPARE(a->count, b->count)
                                : earliest_first(a, b);
}

static void
sort(struct run_list *list, int (*order)(const void *, const void *))
{
    if (list->count > 0)
        qsort(list->runs, (size_t)list->count, sizeof *list->runs, order);
}

/* Returns one player's runs of a stage and timing. The caller frees them. */
static struct run_list
runs_by(struct road *road, const struct traveller *player, int stage,
        bool untimed)
{
    const struct run_list *all = &road->runs.stages[stage - 1];
    struct run_list found = {0};

    road->work += all->count / RUNS_SCANNED_A_UNIT;
    for (int i = 0; i < all->count; i++)
        if (is_by(&all->runs[i], player->uid, player->guest_hash) &&
            all->runs[i].untimed == untimed)
            (void)ARRAY_APPEND(found.runs, found.count, all->runs[i]);
    return found;
}

/* Removes the player's runs that are neither their earliest nor their best.
 * Returns the best count that is left, or NO_COUNT. MOST_USELESS_FILES does not
 * apply here, or the best would be posted again each time the road opens. */
static int
prune_own(struct road *road, int stage, bool untimed)
{
    struct traveller player = {road->home.uid,
                               .guest_hash = name_hash(road->home.guest)};
    struct run_list own = runs_by(road, &player, stage, untimed);
    const struct posted_run *earliest = NULL, *best = NULL;
    struct record record;
    int64_t changed;

    sort(&own, earliest_first);
    for (int i = 0; i < own.count; i++) {
        const struct posted_run *run = &own.runs[i];

        if (!posted_run_stat(&road->runs, run, &changed) ||
            !read_run(road, run, &record))
            continue;
        if (best != NULL && run->count >= best->count) {
            posted_run_remove(&road->runs, run);
            continue;
        }
        if (best != earliest)
            posted_run_remove(&road->runs, best);
        earliest = earliest != NULL ? earliest : run;
        best = run;
    }

    int count = best != NULL ? best->count : NO_COUNT;

    free(own.runs);
    return count;
}

static bool
publish(struct road *road, int stage, bool untimed, struct fault *fault)
{
    int best = road->own.stages[stage - 1].best[untimed];
    struct saved_game game;

    if (best == NO_COUNT)
        return true;

    int posted = prune_own(road, stage, untimed);

    if ((posted != NO_COUNT && posted <= best) ||
        !stages_find(&road->home, stage, untimed ? RUN_BEST_UNTIMED : RUN_BEST,
                     &game))
        return true;
    road->work += WORK_TO_POST;
    return posted_runs_add(&road->runs, &road->home, &game.record, fault) ||
           fault_set(fault, _("Cannot post: %s"), fault->text);
}

/* After one failure the other stages are not tried, as they would fail too. */
static bool
publish_next_stage(struct road *road, struct fault *fault)
{
    int stage = ++road->published;

    if (publish(road, stage, false, fault) && publish(road, stage, true, fault))
        return true;
    road->published = STAGES;
    return false;
}

/* Stages are searched from the last, so a player's first true run is their
 * furthest. Returns false if memory ran out. */
static bool
place_traveller(struct road *road, const struct posted_run *run)
{
    struct road_stage *stage = &road->stages[LESSER(run->stage, STAGES - 1)];
    struct traveller traveller = {
        run->uid, run->guest_hash,
        .is_own = is_by(run, road->home.uid, name_hash(road->home.guest)),
        .finished = run->stage};
    struct record record;

    if (hashmap_value(&road->players, player_of(run)) > 0 ||
        hashmap_value(&road->account_travellers, account_of(run)) >=
            most_rows_an_account() ||
        !load_run(road, run, &record))
        return true;
    traveller.account = record.account;
    text_append(traveller.guest, sizeof traveller.guest, "%s",
                name_of_guest(run->uid, record.guest).text);

    int *number = hashmap_entry(&road->players, player_of(run));

    if (number == NULL ||
        !ARRAY_APPEND(road->travellers, road->traveller_count, traveller))
        return false;
    *number = road->traveller_count;
    if (stage->standing++ == 0)
        stage->first_standing = *number - 1;
    return hashmap_increment(&road->account_travellers, account_of(run));
}

/* The runs come in the order that their names claim. A later one takes the
 * honour only if its file proves to be much older than the holder's. */
static void
consider_for_honour(struct road *road, const struct posted_run *run,
                    enum honour honour)
{
    struct holder *holder =
        &road->stages[run->stage - 1].holders[run->untimed][honour];
    int64_t *held_since = &road->held_since[run->untimed];
    int64_t limit = holder->exists ? *held_since - TRUSTED_MS : INT64_MAX;
    struct record record;
    int64_t changed;

    if (run->posted_ms >= limit || (holder->exists && honour == HONOUR_RECORD &&
                                    run->count > holder->count))
        return;

    int number = hashmap_value(&road->players, player_of(run));

    if (number == 0 || !is_worth_reading(road, run, &changed) ||
        changed >= limit || !read_run(road, run, &record))
        return;
    *holder =
        (struct holder){true, number - 1, run->count, run->posted_ms / 1000};
    *held_since = changed;
}

/* A stage's runs are gone through three times: for the travellers, and then for
 * each honour. Returns false if memory ran out. */
static bool
search_next_run(struct road *road)
{
    struct run_list *list = &road->runs.stages[STAGES - 1 - road->searched];

    if (road->next_run == (1 + HONOURS) * list->count) {
        road->next_run = 0;
        road->is_done = ++road->searched == STAGES;
        return true;
    }

    int pass = road->next_run / list->count, at = road->next_run % list->count;

    if (at == 0 && pass != 1 + HONOUR_FIRST_FINISHER) {
        sort(list, pass == 0 ? earliest_first : lowest_first);
        road->work += list->count / RUNS_SORTED_A_UNIT;
    }
    road->next_run++;
    if (pass == 0)
        return place_traveller(road, &list->runs[at]);
    consider_for_honour(road, &list->runs[at], (enum honour)(pass - 1));
    return true;
}

bool
road_work(struct road *road, struct fault *fault)
{
    bool had_memory = true;

    road->work = 0;
    if (road->runs.listed < RUN_FOLDERS) {
        had_memory = posted_runs_list_more(&road->runs);
        road->work = WORK_AT_A_TIME;
    }
    while (road->published < STAGES && road->work < WORK_AT_A_TIME)
        if (!publish_next_stage(road, fault))
            return false;
    while (had_memory && !road->is_done && road->work < WORK_AT_A_TIME)
        had_memory = search_next_run(road);
    road->is_done |= !had_memory;
    return had_memory || fault_set(fault, _("out of memory"));
}

bool
road_load_best(struct road *road, int traveller, int stage, bool untimed,
               struct record *record, struct fault *fault)
{
    struct run_list runs =
        runs_by(road, &road->travellers[traveller], stage, untimed);
    bool found = false;

    sort(&runs, lowest_first);
    for (int i = 0; i < runs.count && !found; i++)
        found = load_run(road, &runs.runs[i], record);
    free(runs.runs);
    if (found)
        record_name_owner(record);
    return found || fault_set(fault, _("that game is no longer there"));
}
