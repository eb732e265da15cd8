#include "wall/copies.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/date.h"
#include "base/translate.h"
#include "files/name_reader.h"
#include "formats/record_text.h"

struct copy {
    int64_t saved;
    struct sentence name;
};

struct sentence
copies_challenge_name(uint64_t hash)
{
    return sentence("challenge-%016" PRIx64 ".touhu", hash);
}

struct sentence
copies_answer_name(uint64_t hash)
{
    return sentence("answer-%016" PRIx64 ".touhu", hash);
}

static bool
is_copy(const char *name)
{
    uint64_t hash;

    return (name_take_word(&name, "challenge-") ||
            name_take_word(&name, "answer-")) &&
           name_take_number(&name, HEX_DIGITS(16, 16), '.', &hash) &&
           strcmp(name, "touhu") == 0;
}

static bool
load(const struct home *home, const char *name, struct record *record,
     struct match *match)
{
    struct file file;

    return home_read(home, name, &file) == 0 &&
           record_parse(file.text, file.length, record, match, IGNORE_FAULT);
}

static bool
save(const struct home *home, const char *name, const struct record *record,
     struct fault *fault)
{
    char text[RECORD_TEXT_SIZE];

    record_format(record, text);
    return home_write(home, name, text, fault);
}

bool
copies_keep_challenge(const struct home *home,
                      const struct challenge *challenge, struct fault *fault)
{
    struct sentence name = copies_challenge_name(challenge->hash);

    return save(home, name.text, &challenge->record, fault) &&
           home_sync(home, name.text, fault);
}

bool
copies_find_challenge(const struct home *home, uint64_t hash,
                      struct challenge *challenge)
{
    struct record record;
    struct match match;

    if (!load(home, copies_challenge_name(hash).text, &record, &match))
        return false;
    challenge_of_replay(&record, &match, challenge);
    return challenge->hash == hash;
}

/* Whether a try is the stored one with more arrows, or with its last given
 * back. */
static bool
continues(const struct record *try, const struct record *stored)
{
    const struct seat *now = &try->seat[0], *before = &stored->seat[0];
    bool agrees =
        try->began == stored->began && now->attempts >= before->attempts - 1;

    for (int i = 0; agrees && i < LESSER(now->attempts, before->attempts); i++)
        agrees = attempt_equal(&now->attempt[i], &before->attempt[i]);
    return agrees || before->attempts == 0;
}

bool
copies_keep_answer(const struct home *home, const struct record *answer,
                   struct fault *fault)
{
    struct record stored;

    if (copies_find_answer(home, answer->answers, &stored,
                           &(struct result){0}) != TRY_NONE &&
        !continues(answer, &stored))
        return fault_set(
            fault, _("another window has your first try at this challenge"));
    return save(home, copies_answer_name(answer->answers).text, answer, fault);
}

enum try_state
copies_find_answer(const struct home *home, uint64_t hash,
                   struct record *answer, struct result *result)
{
    struct match match;

    if (!load(home, copies_answer_name(hash).text, answer, &match) ||
        answer->answers != hash)
        return TRY_NONE;
    *result = result_of(answer, &match);
    return match_is_over(&match) ? TRY_FINISHED : TRY_BEGUN;
}

static int
newest_first(const void *first, const void *second)
{
    return COMPARE(((const struct copy *)second)->saved,
                   ((const struct copy *)first)->saved);
}

void
copies_trim(const struct home *home, int64_t now)
{
    DIR *listing = opendir(home->path);
    const struct dirent *entry;
    struct copy *copies = NULL;
    struct stat status;
    int count = 0;

    if (listing == NULL)
        return;
    while ((entry = folder_next(listing)) != NULL)
        if (is_copy(entry->d_name) &&
            fstatat(folder_of(listing), entry->d_name, &status,
                    AT_SYMLINK_NOFOLLOW) == 0)
            (void)ARRAY_APPEND(
                copies, count,
                ((struct copy){status.st_mtime,
                               text_start(entry->d_name, SIZE_MAX)}));
    closedir(listing);
    if (count > 0)
        qsort(copies, (size_t)count, sizeof *copies, newest_first);
    for (int i = 0; i < count; i++)
        if (i >= MOST_COPIES || date_local_day(copies[i].saved) <
                                    date_local_day(now) - COPIES_KEPT_DAYS)
            home_remove_file(home, copies[i].name.text);
    free(copies);
}
