#include "store/shared.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/date.h"
#include "base/entropy.h"
#include "base/text.h"
#include "base/translate.h"

/* The first release's names had only the last part. */
static struct sentence
ending_for(struct league league)
{
    int version = league.rules->version;

    return sentence("%s%stouhu",
                    version > 1 ? sentence("rules%d.", version).text : "",
                    league.untimed ? "untimed." : "");
}

static bool
take_ending(const char *text, struct league *league)
{
    char *rest = NULL;

    league->rules = rules_find(1);
    if (strncmp(text, "rules", strlen("rules")) == 0 &&
        text[strlen("rules")] > '1' && text[strlen("rules")] <= '9') {
        long version = strtol(text + strlen("rules"), &rest, 10);

        league->rules = *rest == '.' && version < INT32_MAX
                            ? rules_find((int)version)
                            : NULL;
        text = rest + (*rest == '.');
    }
    league->untimed = strcmp(text, "untimed.touhu") == 0;
    return league->rules != NULL &&
           (league->untimed || strcmp(text, "touhu") == 0);
}

void
hint_name(const struct hint *hint, char name[FILE_NAME_SIZE])
{
    snprintf(name, FILE_NAME_SIZE,
             "%d-%d-%d-%" PRId64 "-%" PRIx64 "-%" PRIx64 ".%.24s", hint->date,
             hint->hits, hint->score, hint->uid, hint->guest_hash, hint->random,
             ending_for(hint->league).text);
}

/* Takes only what hint_name() writes, so the name can be made again. */
static bool
take_field(const char **text, unsigned base, int most_digits, char end,
           uint64_t *value)
{
    const char *start = *text;

    for (*value = 0; **text != end; ++*text) {
        unsigned digit =
            (unsigned)(**text >= 'a' ? **text - 'a' + 10 : **text - '0');

        if (digit >= base || (**text > '9' && **text < 'a') ||
            *text - start == most_digits)
            return false;
        *value = *value * base + digit;
    }
    return (*text)++ > start && (*start != '0' || start[1] == end);
}

static bool
add_hint(struct shared *shared, struct hint hint)
{
    struct hint *hints = array_grow(shared->hints, shared->count, sizeof hint);

    if (hints == NULL)
        return false;
    shared->hints = hints;
    hints[shared->count++] = hint;
    return true;
}

static int
list_name(const char *name, void *context)
{
    uint64_t date, hits, score, uid, guest_hash, random;
    struct league league;

    if (!take_field(&name, 10, 8, '-', &date) ||
        !take_field(&name, 10, 2, '-', &hits) ||
        !take_field(&name, 10, 4, '-', &score) ||
        !take_field(&name, 10, 10, '-', &uid) ||
        !take_field(&name, 16, 16, '-', &guest_hash) ||
        !take_field(&name, 16, 16, '.', &random) || !take_ending(name, &league))
        return 0;

    struct hint hint = {(int)date,  (int)hits, (int)score, (int64_t)uid,
                        guest_hash, random,    league};

    return add_hint(context, hint) ? 0 : ENOMEM;
}

bool
shared_open(struct shared *shared, const char *path, struct fault *fault)
{
    *shared = (struct shared){.folder = folder_open(path)};

    int error = shared->folder < 0
                    ? errno
                    : folder_each(shared->folder, list_name, shared);

    if (error == 0 || error == ENOENT)
        return true;
    shared_close(shared);
    return fault_set(fault, "%.700s: %s", path, strerror(error));
}

void
shared_close(struct shared *shared)
{
    if (shared->folder >= 0)
        close(shared->folder);
    free(shared->hints);
    *shared = (struct shared){.folder = -1};
}

bool
shared_load(const struct shared *shared, const char *name,
            struct record *record, struct row *row)
{
    struct file file;
    struct match match;
    struct fault ignored;

    /* A file that others may write could be anybody's work. */
    if (file_read_in(shared->folder, name, &file) != 0 ||
        (file.status.st_mode & (S_IWGRP | S_IWOTH)) ||
        !record_parse(file.text, file.length, record, &match, &ignored) ||
        record->uid != (int64_t)file.status.st_uid ||
        record->mode != MODE_DAILY || !match_is_over(&match))
        return false;
    *row = row_of(record, &match);
    snprintf(row->shared_file, sizeof row->shared_file, "%s", name);
    return true;
}

static bool
load_hinted(const struct shared *shared, const struct hint *hint,
            struct row *row)
{
    char name[FILE_NAME_SIZE];
    struct record record;

    hint_name(hint, name);
    return shared_load(shared, name, &record, row);
}

static int
compare_hints(const void *first, const void *second)
{
    const struct hint *a = first, *b = second;
    int order = league_compare(a->league, b->league);

    if (order == 0)
        order = match_compare(b->hits, b->score, a->hits, a->score);
    return order != 0 ? order : COMPARE(a->date, b->date);
}

static bool
could_beat(const struct hint *hint, const struct row *row)
{
    return match_compare(hint->hits, hint->score, row->hits, row->score) > 0;
}

/* Moves the hints for the day to the front, by league and then best first;
 * returns their count. */
static int
sort_hints(struct shared *shared, int day, int today)
{
    int last = date_number(day == ANY_DAY ? today : day),
        first = day == ANY_DAY ? 0 : last;
    int count = 0;

    for (int i = 0; i < shared->count; i++) {
        struct hint hint = shared->hints[i];

        if (hint.date >= first && hint.date <= last) {
            shared->hints[i] = shared->hints[count];
            shared->hints[count++] = hint;
        }
    }
    if (count > 0)
        qsort(shared->hints, (size_t)count, sizeof *shared->hints,
              compare_hints);
    return count;
}

static void
cut_board(struct board *board, const struct home *home, int most)
{
    int kept = 0, first = 0;

    board_number(board);
    for (int i = 0; i < board->count; i++) {
        struct row row = board->rows[i];

        if (kept > 0 &&
            league_compare(row.league, board->rows[kept - 1].league) != 0)
            first = i;
        if (i - first >= most)
            row.place = 0;
        if (i - first < most || row_is_of(&row, home))
            board->rows[kept++] = row;
    }
    board->count = kept;
}

/* The last row of a league that will be shown; NULL while there is room. */
static const struct row *
last_in_reach(const struct board *board, struct league league, int most)
{
    int first = 0;

    while (first < board->count &&
           league_compare(board->rows[first].league, league) < 0)
        first++;
    if (most > board->count - first ||
        league_compare(board->rows[first + most - 1].league, league) != 0)
        return NULL;
    return &board->rows[first + most - 1];
}

static bool
enter_hinted(const struct shared *shared, int count,
             const struct board_query *query, struct board *board)
{
    uint64_t own_hash = name_hash(query->home->guest);

    for (int i = 0; i < count; i++) {
        const struct hint *hint = &shared->hints[i];
        const struct row *last =
            last_in_reach(board, hint->league, query->most);
        bool own =
            hint->uid == query->home->uid && hint->guest_hash == own_hash;
        struct row row;

        if (!own && last != NULL && !could_beat(hint, last))
            continue;

        const struct row *known =
            board_find(board, hint->league, hint->uid, hint->guest_hash);

        if ((known != NULL && !could_beat(hint, known)) ||
            !load_hinted(shared, hint, &row) || row.day > query->today ||
            (query->day != ANY_DAY && row.day != query->day))
            continue;
        if (!board_enter(board, &row))
            return false;
    }
    return true;
}

bool
shared_board(struct shared *shared, const struct board_query *query,
             struct board *board)
{
    int count = sort_hints(shared, query->day, query->today);

    *board = (struct board){0};
    if (!enter_hinted(shared, count, query, board))
        return false;
    board_drop_later_tries(board);
    cut_board(board, query->home, query->most);
    return true;
}

static int
newest_first(const void *first, const void *second)
{
    const struct row *a = first, *b = second;

    return a->day != b->day ? COMPARE(b->day, a->day)
                            : COMPARE(a->began, b->began);
}

static bool
has_day(const struct board *board, int day)
{
    for (int i = 0; i < board->count; i++)
        if (board->rows[i].day == day)
            return true;
    return false;
}

/* What the player has there already, and then what they have only at home. */
static bool
gather_own(const struct shared *shared, const struct home *home,
           const struct history *history, struct board *own)
{
    uint64_t own_hash = name_hash(home->guest);

    for (int i = 0; i < shared->count; i++) {
        const struct hint *hint = &shared->hints[i];
        struct row row;

        if (hint->uid == home->uid && hint->guest_hash == own_hash &&
            load_hinted(shared, hint, &row) && row_is_of(&row, home) &&
            !board_append(own, &row))
            return false;
    }
    for (int i = 0; i < history->games.count; i++) {
        const struct row *row = &history->games.rows[i];

        if (row->ranked && !has_day(own, row->day) && !board_append(own, row))
            return false;
    }
    return true;
}

static bool
post(struct shared *shared, const struct home *home, const struct row *row,
     struct fault *fault)
{
    struct hint hint = {
        date_number(row->day),  row->hits, row->score, home->uid,
        name_hash(home->guest), 0,         row->league};
    char name[FILE_NAME_SIZE], text[RECORD_TEXT_SIZE];
    struct saved_game game;
    struct match match;
    int error = entropy_read(&hint.random);

    if (!home_load(home, row->entry, &game, &match, fault))
        return false;
    game.record.uid = home->uid;
    memcpy(game.record.guest, home->guest, NAME_SIZE);
    record_format(&game.record, text);
    hint_name(&hint, name);
    if (error == 0)
        error = file_write_in(shared->folder, name, text, 0644, PLACE_NEW);
    if (error == 0 && !add_hint(shared, hint))
        error = ENOMEM;
    return error == 0 || fault_set(fault, "%s", strerror(error));
}

bool
shared_publish(struct shared *shared, const struct home *home,
               const struct history *history, struct fault *fault)
{
    struct board own = {0};
    bool sound = gather_own(shared, home, history, &own) ||
                 fault_set(fault, _("out of memory"));

    if (own.count > 0)
        qsort(own.rows, (size_t)own.count, sizeof *own.rows, newest_first);
    /* Newest first, so an old file goes only once those that oust it are in. */
    for (int i = 0; i < own.count && sound; i++) {
        const struct row *row = &own.rows[i];
        bool kept = i < SHARED_KEPT_DAILIES || board_is_best(&own, row);

        if (kept && row->shared_file[0] == '\0')
            sound = post(shared, home, row, fault);
        else if (!kept && row->shared_file[0] != '\0')
            unlinkat(shared->folder, row->shared_file, 0);
    }
    board_free(&own);
    return sound;
}
