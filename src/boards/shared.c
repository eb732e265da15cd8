#include "boards/shared.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "files/name_reader.h"

#define NAMES_AT_A_TIME 20000
#define LARGEST_DAILY_BYTES 4096

static bool
take_ending(const char *ending, struct league *league)
{
    for (league->mode = 0; league->mode < MODES; league->mode++) {
        const char *rest = ending;
        uint64_t version = 1;

        if (!mode_is_daily(league->mode) ||
            !name_take_word(&rest, modes[league->mode].posted_word))
            continue;
        if (name_take_word(&rest, "rules") &&
            (!name_take_number(&rest, DECIMAL_DIGITS(1, 9), '.', &version) ||
             version == 1))
            return false;
        league->rules = rules_find((int)version);
        league->untimed = name_take_word(&rest, "untimed.");
        if (league->rules != NULL && strcmp(rest, "touhu") == 0)
            return true;
    }
    return false;
}

/* The first release's names had no word for the mode or the rules. */
struct sentence
posting_name(const struct posting *posting)
{
    struct league league = posting->league;
    int version = league.rules->version;

    return sentence("%d-%d-%d-%" PRId64 "-%" PRIx64 "-%" PRIx64 ".%s%s%stouhu",
                    posting->date, posting->hits, posting->score, posting->uid,
                    posting->guest_hash, posting->random,
                    modes[league.mode].posted_word,
                    version > 1 ? sentence("rules%d.", version).text : "",
                    league.untimed ? "untimed." : "");
}

static bool
read_posting(const char *name, struct posting *posting)
{
    uint64_t date, hits, score, uid;

    if (!name_take_number(&name, DECIMAL_DIGITS(1, 8), '-', &date) ||
        !name_take_number(&name, DECIMAL_DIGITS(1, 2), '-', &hits) ||
        !name_take_number(&name, DECIMAL_DIGITS(1, 4), '-', &score) ||
        !name_take_number(&name, DECIMAL_DIGITS(1, 10), '-', &uid) ||
        !name_take_number(&name, HEX_DIGITS(1, 16), '-',
                          &posting->guest_hash) ||
        !name_take_number(&name, HEX_DIGITS(1, 16), '.', &posting->random))
        return false;
    posting->date = (int)date;
    posting->hits = (int)hits;
    posting->score = (int)score;
    posting->uid = (int64_t)uid;
    return take_ending(name, &posting->league);
}

bool
posting_is_of(const struct posting *posting, const struct home *home)
{
    return posting->uid == home->uid &&
           posting->guest_hash == name_hash(home->guest);
}

bool
shared_stat_posting(const struct shared *shared, const struct posting *posting,
                    struct stat *status)
{
    return fstatat(shared->folder, posting_name(posting).text, status,
                   AT_SYMLINK_NOFOLLOW) == 0 &&
           S_ISREG(status->st_mode) &&
           (int64_t)status->st_uid == posting->uid &&
           status->st_size < LARGEST_DAILY_BYTES;
}

bool
shared_open(struct shared *shared, const char *path, const struct home *home,
            struct fault *fault)
{
    *shared = (struct shared){folder_open(path), .home = home};
    shared->listing = shared->folder >= 0 ? folder_list(shared->folder) : NULL;

    int error = errno;

    if (shared->listing != NULL || error == ENOENT)
        return true;
    shared_close(shared);
    return fault_set(fault, "%.700s: %s", path, fault_cause(error));
}

/* Postings in the player's name are checked now, as all of them get read. */
bool
shared_list_more(struct shared *shared)
{
    bool ok = true;

    for (int names = 0; names < NAMES_AT_A_TIME; names++) {
        const struct dirent *entry = ok ? folder_next(shared->listing) : NULL;
        struct stat status;
        struct posting posting;

        if (entry == NULL) {
            closedir(shared->listing);
            shared->listing = NULL;
            break;
        }
        if (read_posting(entry->d_name, &posting) &&
            (!posting_is_of(&posting, shared->home) ||
             shared_stat_posting(shared, &posting, &status)))
            ok = ARRAY_APPEND(shared->postings, shared->count, posting);
    }
    return ok;
}

bool
shared_list_all(struct shared *shared)
{
    bool ok = true;

    while (shared->listing != NULL)
        ok &= shared_list_more(shared);
    return ok;
}

void
shared_close(struct shared *shared)
{
    if (shared->listing != NULL)
        closedir(shared->listing);
    if (shared->folder >= 0)
        close(shared->folder);
    free(shared->postings);
    *shared = (struct shared){-1, .home = shared->home};
}

bool
shared_load(const struct shared *shared, const char *name,
            struct record *record, struct row *row)
{
    struct file file;
    struct match match;

    /* A file that others may write could be anybody's work. */
    if (file_read_in(shared->folder, name, &file) != 0 ||
        (file.status.st_mode & (S_IWGRP | S_IWOTH)) ||
        !record_parse(file.text, file.length, record, &match, IGNORE_FAULT) ||
        record->uid != (int64_t)file.status.st_uid ||
        !mode_is_daily(record->mode) || record->is_practice ||
        !match_is_over(&match))
        return false;
    *row = row_of(record, &match);
    row->posted = file.status.st_ctime;
    snprintf(row->shared_file, sizeof row->shared_file, "%s", name);
    return true;
}

bool
shared_load_posted(const struct shared *shared, const struct posting *posting,
                   struct row *row)
{
    struct record record;

    return shared_load(shared, posting_name(posting).text, &record, row);
}
