#include "home/stages.h"

#include <errno.h>
#include <string.h>

#include "base/translate.h"
#include "formats/record_text.h"
#include "rules/rules3.h"

/* What one of a stage's files holds. */
struct stored {
    enum { MISSING, UNREADABLE, DAMAGED, UNFINISHED, FINISHED } state;
    struct saved_game game;
    int stations, count;
};

struct sentence
stages_file_name(int stage, enum stage_run run)
{
    static const char *const words[RUNS] = {"first", "best", "best-untimed",
                                            "current"};

    return sentence("stage-%03d-%s.touhu", stage, words[run]);
}

struct record
stages_new_record(const struct home *home, int stage, int64_t began)
{
    struct record record = home_new_record(home, &rules3, stage, began);

    record.mode = MODE_JOURNEY;
    return record;
}

static enum stage_run
best_run_for(const struct record *record)
{
    return record->untimed ? RUN_BEST_UNTIMED : RUN_BEST;
}

static void
take_result(struct stored *stored, const struct match *match)
{
    const struct tally *own = record_own_tally(&stored->game.record, match);

    stored->state = match_is_over(match) ? FINISHED : UNFINISHED;
    stored->stations = own->arrows;
    stored->count = own->score;
}

static void
replay_run(const struct record *record, struct stored *stored)
{
    struct match match;

    stored->game.record = *record;
    record_replay(record, &match);
    take_result(stored, &match);
}

static bool
is_kind_of_run(const struct stored *stored, enum stage_run run)
{
    if (run == RUN_CURRENT)
        return stored->state == UNFINISHED;
    return stored->state == FINISHED &&
           (run == RUN_FIRST || run == best_run_for(&stored->game.record));
}

static bool
suits_its_name(const struct stored *stored, int stage, enum stage_run run)
{
    const struct record *record = &stored->game.record;

    return modes[record->mode].is_stage && record->seed == stage &&
           (run == RUN_CURRENT || is_kind_of_run(stored, run));
}

/* The fault is set for a file that is UNREADABLE or DAMAGED. */
static void
read_run(const struct home *home, int stage, enum stage_run run,
         struct stored *stored, struct fault *fault)
{
    struct saved_game *game = &stored->game;
    struct sentence name = stages_file_name(stage, run);
    struct file file;
    struct match match;

    memcpy(game->file, name.text, sizeof game->file);

    int error = home_read(home, game->file, &file);

    stored->state = error == ENOENT || error == ENOTDIR ? MISSING : DAMAGED;
    if (stored->state == MISSING)
        return;
    if (error != 0) {
        stored->state = error == EFBIG ? DAMAGED : UNREADABLE;
        fault_set(fault, "%s: %s", game->file, fault_cause(error));
        return;
    }
    game->serial = 0;
    game->digest = home_digest(file.text, file.length);
    if (!record_file_parse(&file, name.text, &game->record, &match, fault))
        return;
    take_result(stored, &match);
    if (suits_its_name(stored, stage, run))
        return;
    stored->state = DAMAGED;
    fault_set(fault, _("%s: the record does not match its name"), game->file);
}

static bool
beats(int count, int other)
{
    return other == NO_COUNT || count < other;
}

static void
add_to_stage(struct stage_progress *own, const struct stored *stored,
             enum stage_run run)
{
    int *best = &own->best[stored->game.record.untimed];

    if (run == RUN_CURRENT) {
        own->in_progress = stored->state == UNFINISHED;
        own->run_stations = own->in_progress ? stored->stations : 0;
        own->run_count = own->in_progress ? stored->count : 0;
    }
    if (stored->state != FINISHED)
        return;
    if (run == RUN_FIRST || (run == RUN_CURRENT && own->count == NO_COUNT))
        own->first = stored->count;
    if (beats(stored->count, *best))
        *best = stored->count;
    if (beats(stored->count, own->count))
        own->count = stored->count;
}

/* A run shows that its stage was open, even if earlier files are lost. */
static int
opened_by(const struct stored *stored)
{
    return LESSER((int)stored->game.record.seed + (stored->state == FINISHED),
                  STAGES);
}

static void
add_to_journey(struct journey_progress *progress, const struct stored *stored,
               enum stage_run run)
{
    const struct record *record = &stored->game.record;
    int stage = (int)record->seed;
    struct stage_progress *own = &progress->stages[stage - 1];

    progress->finished -= own->count != NO_COUNT;
    progress->medals[own->medal] -= own->count != NO_COUNT;
    add_to_stage(own, stored, run);
    if (own->count != NO_COUNT) {
        own->medal = journey_medal(stage, own->count);
        progress->finished++;
        progress->medals[own->medal]++;
    }
    progress->reached = GREATER(progress->reached, opened_by(stored));
    if (stored->state == UNFINISHED &&
        record->began >= progress->in_progress_began) {
        progress->in_progress = stage;
        progress->in_progress_began = record->began;
    } else if (progress->in_progress == stage && !own->in_progress) {
        progress->in_progress = 0;
    }
}

static const struct stage_progress unplayed = {NO_COUNT, MEDAL_NONE, NO_COUNT,
                                               .best = {NO_COUNT, NO_COUNT}};

bool
stages_load(const struct home *home, struct journey_progress *progress,
            struct fault *fault)
{
    struct stored stored;
    bool sound = true;

    *progress = (struct journey_progress){.reached = 1};
    for (int stage = 1; stage <= STAGES; stage++) {
        progress->stages[stage - 1] = unplayed;
        for (enum stage_run run = 0; run < RUNS; run++) {
            read_run(home, stage, run, &stored, fault);
            if (stored.state >= UNFINISHED)
                add_to_journey(progress, &stored, run);
            else if (stored.state != MISSING)
                sound = false;
            if (stored.state == DAMAGED &&
                home_set_aside(home, stored.game.file, IGNORE_FAULT))
                fault_set(fault, _("Set aside: %s"), fault->text);
            else if (stored.state == DAMAGED || stored.state == UNREADABLE)
                fault_set(fault, _("Left alone: %s"), fault->text);
        }
    }
    return sound;
}

void
stages_add_run(struct journey_progress *progress, const struct record *record)
{
    struct stored stored;

    replay_run(record, &stored);
    add_to_journey(progress, &stored, RUN_CURRENT);
}

bool
stages_check_reached(const struct journey_progress *progress, int stage,
                     struct fault *fault)
{
    return stage <= progress->reached ||
           fault_set(fault,
                     _("stage %d is not open yet: finish stage %d first"),
                     stage, progress->reached);
}

bool
stages_check_open(const struct home *home, int stage, struct fault *fault)
{
    struct journey_progress progress = {.reached = 1};
    struct stored stored;

    for (int last = STAGES;
         last >= progress.reached && progress.reached < stage; last--) {
        for (enum stage_run run = 0; run < RUNS; run++) {
            read_run(home, last, run, &stored, IGNORE_FAULT);
            if (stored.state >= UNFINISHED)
                progress.reached =
                    GREATER(progress.reached, opened_by(&stored));
        }
    }
    return stages_check_reached(&progress, stage, fault);
}

/* A finished run may be in any file: the best is not copied while it is the
 * first, and a kill can leave either as the current one. */
bool
stages_find(const struct home *home, int stage, enum stage_run run,
            struct saved_game *game)
{
    struct stored stored;
    int count = NO_COUNT;

    for (enum stage_run file = run == RUN_CURRENT ? run : 0; file < RUNS;
         file++) {
        read_run(home, stage, file, &stored, IGNORE_FAULT);
        if (is_kind_of_run(&stored, run) && beats(stored.count, count)) {
            *game = stored.game;
            count = stored.count;
            if (run == RUN_FIRST)
                break;
        }
    }
    return count != NO_COUNT;
}

int
stages_provinces_done(const struct home *home)
{
    struct saved_game run;
    int done = PROVINCES;

    while (done > 0 &&
           !stages_find(home, done * STAGES_A_PROVINCE, RUN_FIRST, &run))
        done--;
    return done;
}

/* Writes a run under its own name. A file there that is of no use is set aside
 * first, as the player may be able to mend it. */
static bool
write_run(const struct home *home, const struct stored *old,
          struct saved_game *game, struct fault *fault)
{
    const char *name = old->game.file;
    char text[RECORD_TEXT_SIZE];
    size_t length = record_format(&game->record, text);

    if (length == 0)
        return fault_set(fault, _("a record has no room for these seats"));
    if (old->state == DAMAGED || old->state == UNREADABLE) {
        if (!home_set_aside(home, name, fault))
            return false;
        fault_set(fault, _("Set aside: %s"), name);
    }
    if (!home_write(home, name, text, fault))
        return false;
    memcpy(game->file, name, sizeof game->file);
    game->digest = home_digest(text, length);
    return true;
}

/* Keeps a finished run if it is the first pass, or the best of its timing. */
static bool
keep_finished(const struct home *home, const struct stored *finished,
              struct fault *fault)
{
    struct saved_game copy = finished->game;
    struct stage_progress kept = unplayed;
    struct stored stored[RUN_CURRENT];

    for (enum stage_run run = 0; run < RUN_CURRENT; run++) {
        read_run(home, (int)copy.record.seed, run, &stored[run], IGNORE_FAULT);
        if (stored[run].state == FINISHED)
            add_to_stage(&kept, &stored[run], run);
    }

    enum stage_run run =
        kept.count == NO_COUNT ? RUN_FIRST : best_run_for(&copy.record);

    return !beats(finished->count, kept.best[copy.record.untimed]) ||
           (write_run(home, &stored[run], &copy, fault) &&
            home_sync(home, copy.file, fault));
}

/* The file may hold another run: an earlier one, or that of a second window.
 * Whichever of the two is finished is kept. */
bool
stages_save(const struct home *home, struct saved_game *game,
            struct fault *fault)
{
    struct stored old, own;

    read_run(home, (int)game->record.seed, RUN_CURRENT, &old, IGNORE_FAULT);
    if (old.state < UNFINISHED || old.game.digest == game->digest)
        return write_run(home, &old, game, fault);
    replay_run(&game->record, &own);
    if (old.state == UNFINISHED && own.state == FINISHED &&
        old.game.record.began > game->record.began)
        return keep_finished(home, &own, fault);
    return (old.state != FINISHED || keep_finished(home, &old, fault)) &&
           write_run(home, &old, game, fault);
}

/* The run is removed last, so a kill before then only repeats the work. */
bool
stages_put_away(const struct home *home, int stage, struct fault *fault)
{
    struct stored current;

    read_run(home, stage, RUN_CURRENT, &current, IGNORE_FAULT);
    if (current.state != FINISHED)
        return true;
    if (!keep_finished(home, &current, fault))
        return false;
    home_remove_file(home, current.game.file);
    return true;
}
