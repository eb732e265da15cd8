#include "boards/shared.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/date.h"
#include "base/entropy.h"
#include "base/text.h"
#include "files/name_reader.h"
#include "formats/record_text.h"

#define NAMES_AT_A_TIME 20000
#define LARGEST_DAILY_BYTES 4096

static bool
take_ending(const char *ending, struct league *league)
{
    for (league->mode = 0; league->mode < MODES; league->mode++) {
        const char *rest = ending;
        uint64_t version = 1;

        if (modes[league->mode].posted_word == NULL ||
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

bool
posting_read_name(const char *name, struct posting *posting)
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
    site_follow(path);
    *shared = (struct shared){folder_open(path), .home = home};
    shared->listing = shared->folder >= 0 ? folder_list(shared->folder) : NULL;

    int error = errno;

    results_open(&shared->results, shared->folder);
    if (shared->listing != NULL || error == ENOENT)
        return true;
    shared_close(shared);
    return fault_set(fault, "%.700s: %s", path, fault_cause(error));
}

static bool
is_barred(const struct posting *posting)
{
    return site_has_ruled_on(posting->uid, posting->guest_hash) &&
           site_bars(posting->uid, NULL, posting->guest_hash,
                     mode_is_daily(posting->league.mode)
                         ? date_format_day(date_from_number(posting->date)).text
                         : NULL);
}

static bool
add_posting(struct shared *shared, const struct posting *posting)
{
    return mode_is_daily(posting->league.mode)
               ? ARRAY_APPEND(shared->postings, shared->count, *posting)
               : ARRAY_APPEND(shared->banquets, shared->banquet_count,
                              *posting);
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
        if (posting_read_name(entry->d_name, &posting) &&
            !is_barred(&posting) &&
            (!posting_is_of(&posting, shared->home) ||
             shared_stat_posting(shared, &posting, &status)))
            ok = add_posting(shared, &posting);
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
    free(shared->banquets);
    results_close(&shared->results);
    *shared = (struct shared){-1, .home = shared->home};
}

/* A banquet on a daily's scenes would show them to those who have yet to play.
 */
static bool
may_be_posted(const struct record *record, const struct match *match)
{
    bool is_of_banquet =
        record->mode == MODE_MATCH && record->seats == 1 &&
        !mode_find_daily(record->seed, &(enum mode){0}, &(int){0});

    return (record->table[0] != '\0' ? is_of_banquet
                                     : mode_is_daily(record->mode)) &&
           !record->is_practice && match_is_over(match);
}

static enum verdict
judge_file(const struct shared *shared, const char *name, struct record *record,
           struct row *row)
{
    struct file file;
    struct match match;

    /* A file that others may write could be anybody's work. */
    if (file_read_in(shared->folder, name, &file) != 0 ||
        (file.status.st_mode & (S_IWGRP | S_IWOTH)) ||
        !record_parse(file.text, file.length, record, &match, IGNORE_FAULT) ||
        record->uid != (int64_t)file.status.st_uid ||
        !may_be_posted(record, &match))
        return VERDICT_FALSE;
    *row = row_of(record, &match);

    enum verdict verdict = site_judge(
        record, strike_word(row->league.mode, row->day, row->seed).text);

    row->account = record->account;
    row->posted = file.status.st_ctime;
    snprintf(row->shared_file, sizeof row->shared_file, "%s", name);
    return verdict;
}

enum verdict
shared_judge(const struct shared *shared, const struct posting *posting,
             struct record *record, struct row *row)
{
    enum verdict verdict =
        judge_file(shared, posting_name(posting).text, record, row);
    bool is_daily = mode_is_daily(posting->league.mode);

    return verdict == VERDICT_SOUND &&
                   mode_is_daily(row->league.mode) != is_daily
               ? VERDICT_FALSE
               : verdict;
}

bool
shared_load_posted(const struct shared *shared, const struct posting *posting,
                   struct row *row)
{
    struct record record;

    return shared_judge(shared, posting, &record, row) == VERDICT_SOUND;
}

/* The row may be that of the uid's last holder, whose game is void. */
bool
shared_load_row(const struct shared *shared, const struct row *row,
                struct record *record)
{
    struct row now;

    return judge_file(shared, row->shared_file, record, &now) !=
               VERDICT_FALSE &&
           now.day == row->day && now.uid == row->uid &&
           now.seed == row->seed && now.score == row->score &&
           now.hits == row->hits;
}

int
shared_post(int folder, const struct home *home, struct record record,
            struct posting *posting)
{
    char text[RECORD_TEXT_SIZE];
    struct match match;

    site_sign(&record, home->uid, home->guest);
    record_replay(&record, &match);
    record_format(&record, text);

    struct row row = row_of(&record, &match);

    *posting =
        (struct posting){date_number(row.day), row.hits, row.score, row.uid,
                         row.guest_hash,       0,        row.league};

    int error = entropy_read(&posting->random);

    return error != 0 ? error
                      : file_write_in(folder, posting_name(posting).text, text,
                                      0644, PLACE_NEW);
}
