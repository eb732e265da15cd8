#include "home/progress.h"

#include <errno.h>
#include <inttypes.h>

#include "formats/record_parse.h"
#include "formats/trial_text.h"

/* These stand in for a count of seals or a run that could not be read. */
#define MISSING (-1)
#define DAMAGED (-2)

/* Unless the result is MISSING or DAMAGED, `match` is the try replayed. */
static int
stored_seals(const struct home *home, const char *name, struct match *match)
{
    struct file file;
    struct record record;
    int error = home_read(home, name, &file);

    if (error == ENOENT)
        return MISSING;
    return error == 0 && record_parse(file.text, file.length, &record, match,
                                      IGNORE_FAULT)
               ? match_seals(match)
               : DAMAGED;
}

void
progress_add_try(struct progress *progress, int number,
                 const struct match *match)
{
    int more = GREATER(match_seals(match) - progress->seals[number - 1], 0);

    progress->seals[number - 1] += more;
    progress->total += more;
    for (int seal = 0; seal < SEALS && number == TRIALS; seal++)
        progress->won_last |=
            match->seals[seal].kind == SEAL_WIN && match_has_seal(match, seal);
}

void
progress_load(const struct home *home, struct progress *progress)
{
    struct match match;

    *progress = (struct progress){0};
    for (int number = 1; number <= TRIALS; number++)
        if (stored_seals(home, progress_trial_name(number, NULL).text, &match) >
            0)
            progress_add_try(progress, number, &match);
}

struct sentence
progress_trial_name(int number, const struct trial *trial)
{
    char text[RECORD_TEXT_SIZE] = "";

    if (number > 0)
        return sentence("trial-%02d.touhu", number);
    trial_format(trial, "", text, sizeof text);
    return sentence("trial-%016" PRIx64 ".touhu", name_hash(text));
}

static bool
keep_if_better(const struct home *home, const char *name, int stored, int value,
               const char *text, struct fault *fault)
{
    return value <= stored ||
           ((stored != DAMAGED || home_set_aside(home, name, fault)) &&
            home_write(home, name, text, fault));
}

bool
progress_keep_trial(const struct home *home, const char *name,
                    const struct record *record, struct fault *fault)
{
    char text[RECORD_TEXT_SIZE];
    struct match match, stored;

    record_replay(record, &match);
    record_format(record, text);
    return keep_if_better(home, name, stored_seals(home, name, &stored),
                          match_seals(&match), text, fault);
}

const char *
progress_run_name(bool untimed)
{
    return untimed ? "classic-untimed-run" : "classic-run";
}

static int
stored_run(const struct home *home, bool untimed)
{
    static const struct quantity quantity = {"run", 0, 0, INT32_MAX};
    struct file file;
    struct line line;
    int run = DAMAGED;
    int error = home_read(home, progress_run_name(untimed), &file);

    if (error != 0)
        return error == ENOENT ? MISSING : DAMAGED;

    struct lines lines = lines_begin(file.text, file.length);

    if (lines_next(&lines, &line))
        decimal_parse_int(&quantity, line.word[0], &run, IGNORE_FAULT);
    return run;
}

int
progress_best_run(const struct home *home, bool untimed)
{
    int run = stored_run(home, untimed);

    return GREATER(run, 0);
}

bool
progress_keep_run(const struct home *home, bool untimed, int run,
                  struct fault *fault)
{
    return keep_if_better(home, progress_run_name(untimed),
                          stored_run(home, untimed), run,
                          sentence("%d\n", run).text, fault);
}
