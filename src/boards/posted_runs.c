#include "boards/posted_runs.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/entropy.h"
#include "base/text.h"
#include "files/name_reader.h"
#include "formats/record_text.h"

#define NAMES_AT_A_TIME 10000

struct sentence
posted_run_name(const struct posted_run *run)
{
    return sentence(POSTED_RUN_PREFIX "%03d-%d-%" PRId64 "-%" PRIu32 "-%" PRIx64
                                      "-%" PRIx64 ".%stouhu",
                    run->stage, run->count, run->posted_ms, run->uid,
                    run->guest_hash, run->random,
                    run->untimed ? "untimed." : "");
}

bool
posted_run_read_name(const char *name, struct posted_run *run)
{
    uint64_t stage, count, posted, uid;

    if (!name_take_word(&name, POSTED_RUN_PREFIX) ||
        !name_take_number(&name, DECIMAL_DIGITS(3, 3), '-', &stage) ||
        !name_take_number(&name, DECIMAL_DIGITS(1, 3), '-', &count) ||
        !name_take_number(&name, DECIMAL_DIGITS(1, 14), '-', &posted) ||
        !name_take_number(&name, DECIMAL_DIGITS(1, 10), '-', &uid) ||
        !name_take_number(&name, HEX_DIGITS(1, 16), '-', &run->guest_hash) ||
        !name_take_number(&name, HEX_DIGITS(1, 16), '.', &run->random))
        return false;
    run->stage = (uint8_t)stage;
    run->count = (uint8_t)count;
    run->posted_ms = (int64_t)posted;
    run->uid = (uint32_t)uid;
    run->untimed = name_take_word(&name, "untimed.");
    return stage >= 1 && stage <= (uint64_t)STAGES && count == run->count &&
           uid == run->uid && strcmp(name, "touhu") == 0;
}

bool
posted_runs_open(struct posted_runs *runs, const char *shared_path,
                 struct fault *fault)
{
    site_follow(shared_path);

    int shared = folder_open(shared_path), error = errno;

    *runs =
        (struct posted_runs){.folders = {[IN_SUBFOLDER] = folder_open_sticky_in(
                                             shared, POSTED_RUNS_FOLDER),
                                         [IN_SHARED_FOLDER] = shared}};
    return shared >= 0 || error == ENOENT ||
           fault_set(fault, "%.700s: %s", shared_path, fault_cause(error));
}

static bool
append(struct posted_runs *runs, const struct posted_run *run)
{
    struct run_list *list = &runs->stages[run->stage - 1];

    return ARRAY_APPEND(list->runs, list->count, *run);
}

static struct sentence
word_of(const struct posted_run *run)
{
    return strike_word(MODE_JOURNEY, 0, run->stage);
}

static bool
is_barred(const struct posted_run *run)
{
    return site_has_ruled_on(run->uid, run->guest_hash) &&
           site_bars(run->uid, NULL, run->guest_hash, word_of(run).text);
}

bool
posted_runs_list_more(struct posted_runs *runs)
{
    struct posted_run run = {.folder = (uint8_t)runs->listed};
    bool ok = true;

    if (runs->listing == NULL)
        runs->listing = folder_list(runs->folders[runs->listed]);
    for (int names = 0; runs->listing != NULL; names++) {
        if (names == NAMES_AT_A_TIME && ok)
            return true;

        const struct dirent *entry = ok ? folder_next(runs->listing) : NULL;

        if (entry == NULL) {
            closedir(runs->listing);
            runs->listing = NULL;
        } else if (posted_run_read_name(entry->d_name, &run) &&
                   !is_barred(&run)) {
            ok = append(runs, &run);
        }
    }
    runs->listed++;
    return ok;
}

void
posted_runs_close(struct posted_runs *runs)
{
    if (runs->listing != NULL)
        closedir(runs->listing);
    for (int i = 0; i < RUN_FOLDERS; i++)
        if (runs->folders[i] >= 0)
            close(runs->folders[i]);
    for (int i = 0; i < STAGES; i++)
        free(runs->stages[i].runs);
    *runs = (struct posted_runs){.folders = {-1, -1}};
}

static bool
is_owners_work(const struct stat *status, const struct posted_run *run)
{
    return S_ISREG(status->st_mode) && status->st_uid == run->uid &&
           !(status->st_mode & (S_IWGRP | S_IWOTH)) &&
           status->st_size < POSTED_RUN_SIZE;
}

static int64_t
ctime_ms(const struct stat *status)
{
    return (int64_t)status->st_ctim.tv_sec * 1000 +
           status->st_ctim.tv_nsec / 1000000;
}

bool
posted_run_stat(const struct posted_runs *runs, const struct posted_run *run,
                int64_t *changed_ms)
{
    struct stat status;

    if (fstatat(runs->folders[run->folder], posted_run_name(run).text, &status,
                AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    *changed_ms = ctime_ms(&status);
    return is_owners_work(&status, run);
}

/* Whether the throws are those of `touhu solve --stage`, whose `practice` line
 * is easily deleted. */
static bool
is_solvers_run(const struct record *record, const struct tally *tally)
{
    int first_station = journey_first_station((int)record->seed), copied = 0;

    for (int i = 0; i < tally->attempts; i++) {
        const struct outcome *outcome = &tally->outcomes[i];
        struct attempt known = station_attempt(
            journey_station(first_station + outcome->arrow), CALL_FINE);

        known.step = outcome->attempt.step;
        copied += feat_is_hit(outcome->feat) &&
                  attempt_equal(&outcome->attempt, &known);
    }
    return copied == STATIONS_A_STAGE;
}

static bool
may_be_ranked(const struct record *record, const struct match *match)
{
    return modes[record->mode].is_stage && record->seats == 1 &&
           !record->is_practice && match_is_over(match) &&
           !is_solvers_run(record, &match->tally[0]);
}

enum verdict
posted_run_load(const struct posted_runs *runs, const struct posted_run *run,
                struct record *record)
{
    struct file file;
    struct match match;
    bool is_as_named =
        file_read_in(runs->folders[run->folder], posted_run_name(run).text,
                     &file) == 0 &&
        is_owners_work(&file.status, run) &&
        record_parse(file.text, file.length, record, &match, IGNORE_FAULT) &&
        may_be_ranked(record, &match) && record->uid == run->uid &&
        name_hash(record->guest) == run->guest_hash &&
        record->seed == run->stage && record->untimed == run->untimed &&
        match.tally[0].score == run->count;

    return is_as_named ? site_judge(record, word_of(run).text) : VERDICT_FALSE;
}

/* The file system's clock sets the ctimes, and is the same on every host. */
static int
read_folders_clock(int folder, int64_t *now_ms)
{
    struct stat status;

    if (futimens(folder, NULL) != 0 || fstat(folder, &status) != 0)
        return errno;
    *now_ms = ctime_ms(&status);
    return 0;
}

bool
posted_runs_add(struct posted_runs *runs, const struct home *home,
                const struct record *record, struct fault *fault)
{
    enum run_folder folder =
        runs->folders[IN_SUBFOLDER] >= 0 ? IN_SUBFOLDER : IN_SHARED_FOLDER;
    struct record alone = *record;
    char text[RECORD_TEXT_SIZE];
    struct match match;

    /* The home may have moved to another account since the run was played. */
    site_sign(&alone, home->uid, home->guest);
    alone.seats = 1;
    record_replay(&alone, &match);
    if (runs->folders[folder] < 0 || !may_be_ranked(&alone, &match) ||
        site_judge(&alone, strike_word(alone.mode, 0, alone.seed).text) !=
            VERDICT_SOUND)
        return true;

    struct posted_run run = {.guest_hash = name_hash(home->guest),
                             .uid = (uint32_t)home->uid,
                             .stage = (uint8_t)alone.seed,
                             .count = (uint8_t)match.tally[0].score,
                             .folder = (uint8_t)folder,
                             .untimed = alone.untimed};
    int error = entropy_read(&run.random);

    record_format(&alone, text);
    if (error == 0)
        error = read_folders_clock(runs->folders[folder], &run.posted_ms);
    if (error == 0)
        error = file_write_in(runs->folders[folder], posted_run_name(&run).text,
                              text, 0644, PLACE_NEW);
    if (error == 0 && !append(runs, &run))
        error = ENOMEM;
    return error == 0 || fault_set(fault, "%s", fault_cause(error));
}

void
posted_run_remove(const struct posted_runs *runs, const struct posted_run *run)
{
    unlinkat(runs->folders[run->folder], posted_run_name(run).text, 0);
}
