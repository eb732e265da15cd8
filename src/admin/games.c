#include "admin/games.h"

#include <stdlib.h>
#include <string.h>

#include "admin/errand.h"
#include "base/translate.h"
#include "boards/posted_runs.h"
#include "boards/shared.h"
#include "files/name_reader.h"
#include "formats/digits.h"
#include "wall/mail.h"

struct wanted_letter {
    uint64_t from;
    const char *code;
};

bool
game_name_parse(const char *typed, struct game_name *name, struct fault *fault)
{
    static const struct quantity stage = {N_("stage"), 0, 1, (int64_t)STAGES},
                                 seed = {N_("seed"), 0, 0,
                                         LARGEST_RECORDED_SEED};
    const char *rest = typed;
    enum mode mode = MODE_DAILY;
    bool ok = true;

    *name =
        (struct game_name){GAME_DAILY, date_parse_day(typed), digits_in(typed)};
    if (name_take_word(&rest, STAGE_WORD)) {
        name->kind = GAME_STAGE;
        mode = MODE_JOURNEY;
        ok = decimal_parse(&stage, rest, &name->number, fault);
    } else if (name_take_word(&rest, BANQUET_WORD)) {
        name->kind = GAME_BANQUET;
        mode = MODE_BANQUET;
        ok = decimal_parse(&seed, rest, &name->number, fault);
    } else if (name->number < 0) {
        name->kind = GAME_CHALLENGE;
        return (strlen(typed) == SHORT_CODE_DIGITS &&
                strlen(name->word.text) == SHORT_CODE_DIGITS) ||
               fault_set(fault,
                         _("'%s' is no game: give a date like 2026-12-25, "
                           "stage-12, a "
                           "banquet's id or a challenge's code"),
                         text_excerpt(typed).text);
    }
    name->word = strike_word(mode, (int)name->number, name->number);
    return ok;
}

static bool
is_by(const struct record *record, const struct site_player *who)
{
    return record->uid == who->uid &&
           name_hash(record->guest) == who->guest_hash;
}

/* A closed day's row names its file, which may since have been changed. */
static bool
find_closed_daily(const struct shared *shared, const struct site_player *who,
                  int day, struct record *record)
{
    struct board board = {0};
    bool found = false;

    results_read(&shared->results, date_format_day(day).text, &board,
                 IGNORE_FAULT);
    for (int i = 0; i < board.count && !found; i++) {
        struct site_player player = row_player(&board.rows[i]);

        found = mode_is_daily(board.rows[i].league.mode) &&
                site_player_equal(&player, who) &&
                shared_load_row(shared, &board.rows[i], record);
    }
    board_free(&board);
    return found;
}

/* Of several, the board shows the best. */
static bool
find_posted(const struct shared *shared, const struct site_player *who,
            const struct game_name *name, struct record *best)
{
    bool is_daily = name->kind == GAME_DAILY;
    const struct posting *postings =
        is_daily ? shared->postings : shared->banquets;
    struct row row, best_row = {0};
    struct record record;

    for (int i = 0; i < (is_daily ? shared->count : shared->banquet_count);
         i++) {
        if (postings[i].uid != who->uid ||
            (is_daily && postings[i].date != date_number((int)name->number)) ||
            shared_judge(shared, &postings[i], &record, &row) !=
                VERDICT_SOUND ||
            !is_by(&record, who) ||
            (is_daily ? row.day : row.seed) != name->number ||
            (best_row.league.rules != NULL &&
             row_compare(&row, &best_row) >= 0))
            continue;
        *best = record;
        best_row = row;
    }
    return best_row.league.rules != NULL;
}

static bool
find_on_boards(const struct desk *desk, const struct site_player *who,
               const struct game_name *name, struct record *record)
{
    const struct home nobody = {.uid = -1};
    struct shared shared;

    shared_open(&shared, ERRAND_SHARED_PATH, &nobody, IGNORE_FAULT);

    bool found =
        name->kind == GAME_DAILY &&
                name->number <=
                    results_last_closed(&shared.results, desk->today)
            ? find_closed_daily(&shared, who, (int)name->number, record)
            : shared_list_all(&shared) &&
                  find_posted(&shared, who, name, record);

    shared_close(&shared);
    return found;
}

static bool
find_run(const struct site_player *who, int stage, struct record *best)
{
    struct posted_runs runs;
    struct record record;
    int lowest = INT32_MAX;

    posted_runs_open(&runs, ERRAND_SHARED_PATH, IGNORE_FAULT);
    while (runs.listed < RUN_FOLDERS)
        posted_runs_list_more(&runs);
    for (int i = 0; i < runs.stages[stage - 1].count; i++) {
        const struct posted_run *run = &runs.stages[stage - 1].runs[i];

        if (run->uid == who->uid && run->guest_hash == who->guest_hash &&
            run->count < lowest &&
            posted_run_load(&runs, run, &record) == VERDICT_SOUND) {
            *best = record;
            lowest = run->count;
        }
    }
    posted_runs_close(&runs);
    return lowest < INT32_MAX;
}

static bool
is_wanted(const struct letter *letter, const void *context)
{
    const struct wanted_letter *wanted = context;

    return letter->kind == LETTER_CHALLENGE && letter->from == wanted->from &&
           challenge_has_code(letter->hash, wanted->code);
}

static struct found_game
find_challenge(const struct desk *desk, const struct site_player *who,
               const char *code)
{
    struct contact sender = contact_of(who->uid, who->guest);
    struct found_game found = {0};
    struct challenge challenge;
    struct mail mail;

    mail_open(&mail, ERRAND_SHARED_PATH, NULL, desk->now);
    while (mail_list_more(&mail))
        continue;

    struct letters letters = mail_select(
        &mail, is_wanted, &(struct wanted_letter){contact_id(&sender), code});

    for (int i = 0; i < letters.count && !found.exists; i++)
        if (mail_load_challenge(&mail, &letters.items[i], &challenge,
                                &(struct contact){0}))
            found = (struct found_game){true, challenge.record,
                                        challenge_is_shot(&challenge),
                                        challenge_content_hash(&challenge)};
    free(letters.items);
    mail_close(&mail);
    return found;
}

struct found_game
games_find(const struct desk *desk, const struct site_player *who,
           const struct game_name *name)
{
    struct found_game found = {0};

    if (name->kind == GAME_CHALLENGE)
        return find_challenge(desk, who, name->word.text);
    found.exists = name->kind == GAME_STAGE
                       ? find_run(who, (int)name->number, &found.record)
                       : find_on_boards(desk, who, name, &found.record);
    return found;
}
