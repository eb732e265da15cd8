#include "admin/closing.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "admin/errand.h"
#include "base/date.h"
#include "base/translate.h"
#include "boards/board_maker.h"
#include "site/names.h"
#include "site/site_file.h"

struct closing {
    struct shared *shared;
    int day;
};

struct sums {
    struct board best, latest, winners;
    struct hashmap players; /* 1 + an index in `latest` */
    struct season_tally season;
};

/* The subfolder is the shared folder's owner's, so that they can write in it.
 */
static bool
make_results_folder(const struct desk *desk, struct fault *fault)
{
    struct stat outer;

    if (mkdirat(desk->folder, RESULTS_FOLDER, 0755) != 0 && errno == EEXIST)
        return true;

    int folder = folder_open_in(desk->folder, RESULTS_FOLDER);
    bool ok = (folder >= 0 && fstat(desk->folder, &outer) == 0 &&
               fchmod(folder, 0755) == 0 &&
               fchown(folder, outer.st_uid, (gid_t)-1) == 0) ||
              fault_set(fault, "%s: %s", RESULTS_FOLDER, fault_cause(errno));

    if (folder >= 0)
        close(folder);
    return ok;
}

static bool
rank_day(const struct errand *errand, struct fault *fault)
{
    const struct closing *closing = errand->context;
    struct board board;
    bool ok = maker_make(closing->shared, &(struct board){0},
                         (struct board_request){BOARD_DAY, closing->day,
                                                errand->desk->today, INT_MAX},
                         &board, fault);

    if (board.count > 0)
        results_print(errand->answer, &board);
    board_free(&board);
    return ok;
}

static void
print_answer(FILE *file, const void *context)
{
    const struct errand *errand = context;

    fwrite(errand->items, 1, (size_t)errand->count, file);
}

/* A day with no rows gets no file. `with_games` counts the others. */
static bool
close_day(const struct desk *desk, struct closing closing, int *with_games,
          struct fault *fault)
{
    struct errand errand = {rank_day, &closing, .item_size = 1};
    bool ok =
        errand_run(desk, &errand, fault) &&
        (errand.count == 0 || site_file_write(closing.shared->results.folder,
                                              date_format_day(closing.day).text,
                                              print_answer, &errand, fault));

    *with_games += errand.count > 0;
    free(errand.items);
    return ok;
}

static void
note_dates(struct hashmap *dates, const struct posting *postings, int count,
           bool *ok)
{
    for (int i = 0; i < count; i++)
        *ok &= hashmap_increment(
            dates, (struct hashmap_key){(uint64_t)postings[i].date, 0});
}

/* The days are closed in order, so that a run that is cut short leaves no gap.
 * The last gets a file even if it had no games, to mark how far they are
 * closed. */
static bool
close_days(const struct desk *desk, struct shared *shared, int first, int last,
           struct fault *fault)
{
    struct hashmap dates = {0};
    bool ok = shared_list_all(shared);
    int with_games = 0;

    note_dates(&dates, shared->postings, shared->count, &ok);
    note_dates(&dates, shared->banquets, shared->banquet_count, &ok);
    if (!ok)
        fault_set(fault, _("out of memory"));
    for (int day = first; ok && day <= last; day++) {
        int before = with_games;

        if (hashmap_value(&dates, (struct hashmap_key){
                                      (uint64_t)date_number(day), 0}) > 0)
            ok = close_day(desk, (struct closing){shared, day}, &with_games,
                           fault);
        if (ok && day == last && with_games == before)
            ok = results_write(&shared->results, date_format_day(day).text,
                               &(struct board){0}, fault);
    }
    hashmap_free(&dates);
    if (ok)
        desk_say(
            desk,
            translate_count("Closed the days up to %s; %d had games.",
                            "Closed the days up to %s; %d of them had games.",
                            with_games),
            date_format_day(last).text, with_games);
    return ok;
}

static void
tell_of_early_closing(const struct desk *desk, const struct results *results,
                      int due)
{
    if (results->count > 0 && results->days[results->count - 1] > due + 1)
        desk->complain(
            sentence(
                _("%s/%s is dated too late: if the clock was wrong, remove "
                  "the files there that are dated after %s"),
                RESULTS_FOLDER,
                date_format_day(results->days[results->count - 1]).text,
                date_format_day(due).text)
                .text);
}

bool
closing_close_days(const struct desk *desk, int *last_closed,
                   struct fault *fault)
{
    const struct home nobody = {.uid = -1};
    int due = date_local_day(desk->now - SECONDS_PER_DAY) - 1;
    struct shared shared;

    if (!make_results_folder(desk, fault) ||
        !shared_open(&shared, desk->shared_path, &nobody, fault))
        return false;

    int closed = results_last_closed(&shared.results, desk->today);
    bool ok = shared.results.is_open ||
              fault_set(fault, "%s: %s", RESULTS_FOLDER, fault_cause(EPERM));

    tell_of_early_closing(desk, &shared.results, due);
    if (ok && closed < due)
        ok = close_days(desk, &shared, closed + 1, due, fault);
    else if (ok)
        desk_say(desk, _("The days up to %s are closed already."),
                 date_format_day(closed).text);
    *last_closed = GREATER(closed, due);
    shared_close(&shared);
    return ok;
}

static bool
row_belongs_to(const struct row *row, const struct site_player *who,
               bool is_whole_account)
{
    return row->uid == who->uid &&
           (is_whole_account || row->guest_hash == who->guest_hash) &&
           strcmp(name_of_account(row->uid, row->account).text,
                  who->account.text) == 0;
}

bool
closing_remove_rows(const struct desk *desk, const struct site_player *who,
                    int *rows, struct fault *fault)
{
    struct results results;
    bool ok = true;

    results_open(&results, desk->folder);
    for (int i = 0; ok && i < results.count; i++) {
        struct sentence name = date_format_day(results.days[i]);
        struct board day = {0};

        ok = results_read_as_written(&results, name.text, &day, fault);

        int count = day.count;

        day.count = 0;
        for (int row = 0; row < count; row++)
            if (!row_belongs_to(&day.rows[row], who,
                                desk_is_whole_account(desk, who)))
                day.rows[day.count++] = day.rows[row];
        *rows += count - day.count;
        ok = ok && (day.count == count ||
                    results_write(&results, name.text, &day, fault));
        board_free(&day);
    }
    results_close(&results);
    return ok;
}

static bool
add_latest(struct sums *sums, const struct row *row)
{
    struct site_player player = row_player(row);
    int *number = hashmap_entry(&sums->players, site_player_key(&player));

    if (number == NULL || (*number == 0 && !board_append(&sums->latest, row)))
        return false;
    if (*number == 0)
        *number = sums->latest.count;
    sums->latest.rows[*number - 1] = *row;
    return true;
}

/* `latest` has the barred too, since the admin must still find them by name. */
static bool
add_day(struct sums *sums, struct board *day)
{
    for (int i = 0; i < day->count; i++)
        if (!add_latest(sums, &day->rows[i]))
            return false;
    results_apply_rulings(day, 0);
    if (!season_add_day(&sums->season, day) ||
        !board_append_all(&sums->best, day))
        return false;
    board_keep_bests(&sums->best);
    return true;
}

static bool
add_winners(struct sums *sums)
{
    struct board table = season_take_table(&sums->season);
    bool ok = true;

    for (int i = 0; ok && i < table.count; i++)
        ok = table.rows[i].place > 1 ||
             board_append(&sums->winners, &table.rows[i]);
    board_free(&table);
    return ok;
}

/* A damaged day is named, and its sound lines still count. */
static bool
sum_days(const struct desk *desk, const struct results *results,
         struct sums *sums)
{
    int last_closed = results_last_closed(results, desk->today);
    struct fault damage;
    bool ok = true;

    for (int i = 0; ok && i < results->count && results->days[i] <= last_closed;
         i++) {
        int next_season = date_next_month(results->days[i]);
        struct board day = {0};

        if (!results_read_as_written(
                results, date_format_day(results->days[i]).text, &day, &damage))
            desk->complain(damage.text);
        ok = add_day(sums, &day);
        board_free(&day);
        if (ok && (results->days[i] == last_closed
                       ? last_closed + 1
                       : results->days[i + 1]) >= next_season)
            ok = add_winners(sums);
    }
    return ok;
}

bool
closing_sum_up(const struct desk *desk, struct fault *fault)
{
    struct results results;
    struct sums sums = {0};

    results_open(&results, desk->folder);
    if (!results.is_open)
        return true;
    site_ignore_bars(false);

    bool ok = (sum_days(desk, &results, &sums) ||
               fault_set(fault, _("out of memory"))) &&
              results_write(&results, RESULTS_BEST, &sums.best, fault) &&
              results_write(&results, RESULTS_LATEST, &sums.latest, fault) &&
              results_write(&results, RESULTS_WINNERS, &sums.winners, fault);

    site_ignore_bars(true);
    board_free(&sums.best);
    board_free(&sums.latest);
    board_free(&sums.winners);
    hashmap_free(&sums.players);
    season_free(&sums.season);
    results_close(&results);
    return ok;
}
