#include "boards/results.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/date.h"
#include "site/names.h"
#include "site/site_file.h"
#include "site/verdicts.h"

#define HEADING "touhu-results 1\n"
#define MOST_POINTS 999999

enum column {
    DATE,
    MODE,
    RULES,
    TIMING,
    UID,
    ACCOUNT,
    GUEST,
    HITS,
    SCORE,
    SEASON_DAYS,
    SEASON_HITS,
    SEASON_SCORE,
    BEGAN,
    SEED,
    TABLE,
    GAME_FILE,
    FIELDS
};

static int
note_day(const char *name, void *context)
{
    struct results *results = context;
    int day = date_parse_day(name);

    if (day >= 0)
        (void)ARRAY_APPEND(results->days, results->count, day);
    return 0;
}

static int
earliest_first(const void *a, const void *b)
{
    return COMPARE(*(const int *)a, *(const int *)b);
}

void
results_open(struct results *results, int shared_folder)
{
    int folder = site_file_state(shared_folder, RESULTS_FOLDER, S_IFDIR) ==
                         SITE_FILE_COUNTS
                     ? folder_open_in(shared_folder, RESULTS_FOLDER)
                     : -1;

    *results = (struct results){folder >= 0, folder, NULL, 0};
    if (folder < 0)
        return;
    folder_each(folder, note_day, results);
    if (results->count > 0)
        qsort(results->days, (size_t)results->count, sizeof *results->days,
              earliest_first);
}

void
results_close(struct results *results)
{
    if (results->is_open)
        close(results->folder);
    free(results->days);
    *results = (struct results){0};
}

int
results_last_closed(const struct results *results, int today)
{
    int count = results->count;

    while (count > 0 && results->days[count - 1] >= today)
        count--;
    return count > 0 ? results->days[count - 1] : NO_CLOSED_DAY;
}

static bool
take_count(const char *field, int *count)
{
    int64_t number;
    bool is_count = field_number(field, 0, MOST_POINTS, &number);

    *count = (int)number;
    return is_count;
}

static bool
take_league(char *const *field, struct league *league)
{
    int version;

    for (league->mode = 0; strcmp(field[MODE], modes[league->mode].word) != 0;)
        if (++league->mode == MODES)
            return false;
    league->untimed = strcmp(field[TIMING], "untimed") == 0;
    league->rules =
        take_count(field[RULES], &version) ? rules_find(version) : NULL;
    return league->rules != NULL && modes[league->mode].posted_word != NULL;
}

/* Ties keep the order of the lines. */
static bool
take_row(char *const *field, void *context)
{
    struct board *board = context;
    struct row row = {.day = date_parse_day(field[DATE]),
                      .guest_hash = name_hash(field[GUEST]),
                      .ranked = true};

    row.posted = (int64_t)row.day * SECONDS_PER_DAY + board->count;
    return row.day >= 0 && take_league(field, &row.league) &&
           field_number(field[UID], 0, UINT32_MAX, &row.uid) &&
           field_text(field[ACCOUNT], row.account.text, sizeof row.account) &&
           field_text(field[GUEST], row.guest, sizeof row.guest) &&
           take_count(field[HITS], &row.hits) &&
           take_count(field[SCORE], &row.score) &&
           take_count(field[SEASON_DAYS], &row.season.days) &&
           take_count(field[SEASON_HITS], &row.season.hits) &&
           take_count(field[SEASON_SCORE], &row.season.score) &&
           field_number(field[BEGAN], 0, INT64_MAX, &row.began) &&
           field_number(field[SEED], 0, INT64_MAX, &row.seed) &&
           field_text(field[TABLE], row.table, sizeof row.table) &&
           field_text(field[GAME_FILE], row.shared_file,
                      sizeof row.shared_file) &&
           board_append(board, &row);
}

bool
results_read_as_written(const struct results *results, const char *name,
                        struct board *board, struct fault *fault)
{
    static const struct site_table table = {HEADING, FIELDS, take_row};

    return !results->is_open ||
           site_file_read(results->folder, name, &table, board, fault) ||
           fault_set(fault, RESULTS_FOLDER "/%s", fault->text);
}

/* Returns false if the row is barred. */
static bool
apply_rulings(struct row *row)
{
    struct account_name present = account_name(row->uid);

    row->account = name_of_account(row->uid, row->account);
    if (site_has_ruled_on(row->uid, row->guest_hash) &&
        site_bars(row->uid,
                  account_exists(row->account) ? row->account.text : NULL,
                  row->guest_hash,
                  strike_word(row->league.mode, row->day, row->seed).text))
        return false;
    /* If the uid has a new holder, the row is neither summed nor shown as
     * theirs. */
    if (account_exists(present) && strcmp(present.text, row->account.text) != 0)
        row->guest_hash += name_hash(row->account.text);
    return true;
}

void
results_apply_rulings(struct board *board, int first)
{
    int kept = first;

    for (int i = first; i < board->count; i++)
        if (apply_rulings(&board->rows[i]))
            board->rows[kept++] = board->rows[i];
    board->count = kept;
}

bool
results_read(const struct results *results, const char *name,
             struct board *board, struct fault *fault)
{
    int first = board->count;
    bool is_sound = results_read_as_written(results, name, board, fault);

    results_apply_rulings(board, first);
    return is_sound;
}

void
results_print(FILE *file, const struct board *board)
{
    fputs(HEADING, file);
    for (int i = 0; i < board->count; i++) {
        const struct row *row = &board->rows[i];

        fprintf(file, "%s\t%s\t%d\t%s\t%" PRId64 "\t%s\t%s\t%d\t%d\t",
                date_format_day(row->day).text, modes[row->league.mode].word,
                row->league.rules->version,
                row->league.untimed ? "untimed" : "timed", row->uid,
                row->account.text, row->guest, row->hits, row->score);
        fprintf(file, "%d\t%d\t%d\t%" PRId64 "\t%" PRId64 "\t%s\t%s\n",
                row->season.days, row->season.hits, row->season.score,
                row->began, row->seed, row->table, row->shared_file);
    }
}

static void
print_rows(FILE *file, const void *board)
{
    results_print(file, board);
}

bool
results_write(const struct results *results, const char *name,
              const struct board *board, struct fault *fault)
{
    return site_file_write(results->folder, name, print_rows, board, fault) ||
           fault_set(fault, RESULTS_FOLDER "/%s", fault->text);
}
