#include "boards/publish.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/date.h"
#include "base/entropy.h"
#include "base/translate.h"
#include "formats/record_text.h"

static int
newest_first(const void *first, const void *second)
{
    const struct row *a = first, *b = second;

    return a->day != b->day ? COMPARE(b->day, a->day)
                            : COMPARE(a->began, b->began);
}

static bool
has_same_daily(const struct board *board, const struct row *row)
{
    for (int i = 0; i < board->count; i++)
        if (board->rows[i].day == row->day &&
            board->rows[i].league.mode == row->league.mode)
            return true;
    return false;
}

/* Gathers the player's posted dailies, and then those only at home. */
static bool
gather_own(const struct shared *shared, const struct home *home,
           const struct history *history, struct board *own)
{
    for (int i = 0; i < shared->count; i++) {
        const struct posting *posting = &shared->postings[i];
        struct row row;

        if (posting_is_of(posting, home) &&
            shared_load_posted(shared, posting, &row) &&
            row_is_of(&row, home) && !board_append(own, &row))
            return false;
    }
    for (int i = 0; i < history->dailies.count; i++) {
        const struct row *row = &history->dailies.rows[i];

        if (!has_same_daily(own, row) && !board_append(own, row))
            return false;
    }
    return true;
}

static bool
post(struct shared *shared, const struct home *home, const struct row *row,
     struct fault *fault)
{
    struct posting posting = {
        date_number(row->day),  row->hits, row->score, home->uid,
        name_hash(home->guest), 0,         row->league};
    char name[FILE_NAME_SIZE], text[RECORD_TEXT_SIZE];
    struct saved_game game;
    struct match match;
    int error = entropy_read(&posting.random);

    if (!home_load(home, row->entry, &game, &match, fault))
        return false;
    game.record.uid = home->uid;
    memcpy(game.record.guest, home->guest, NAME_SIZE);
    record_format(&game.record, text);
    posting_name(&posting, name);
    if (error == 0)
        error = file_write_in(shared->folder, name, text, 0644, PLACE_NEW);
    if (error == 0 && !shared_add_posting(shared, posting))
        error = ENOMEM;
    return error == 0 || fault_set(fault, "%s", fault_cause(error));
}

bool
publish(struct shared *shared, const struct history *history,
        struct fault *fault)
{
    const struct home *home = history->home;
    struct board own = {0};
    int newer[MODES] = {0};
    bool ok = gather_own(shared, home, history, &own) ||
              fault_set(fault, _("out of memory"));

    if (own.count > 0)
        qsort(own.rows, (size_t)own.count, sizeof *own.rows, newest_first);
    /* The newest go first, so an old file is removed only after posting. */
    for (int i = 0; i < own.count && ok; i++) {
        const struct row *row = &own.rows[i];
        bool kept = newer[row->league.mode]++ < SHARED_KEPT_DAILIES ||
                    board_is_best(&own, row);

        if (kept && row->shared_file[0] == '\0')
            ok = post(shared, home, row, fault);
        else if (!kept && row->shared_file[0] != '\0')
            unlinkat(shared->folder, row->shared_file, 0);
    }
    board_free(&own);
    return ok;
}
