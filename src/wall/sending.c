#include "wall/sending.h"

#include <stdlib.h>
#include <string.h>

#include "base/translate.h"
#include "formats/trial_book.h"
#include "rules/shot.h"

static bool
check_shot(const struct record *game, struct fault *fault)
{
    struct match match;

    record_replay(game, &match);
    if (!match_has_seal(&match, 0))
        return fault_set(
            fault, _("land your shot first: this try lacks its first seal"));

    int window = shot_window_ms(&game->trial);

    return window >= SHOT_LEAST_WINDOW_MS ||
           fault_set(fault,
                     _("the shot's window is %d ms, and must be %d or more"),
                     window, SHOT_LEAST_WINDOW_MS);
}

bool
sending_prepare(const struct home *home, const struct record *game,
                struct challenge *challenge, struct fault *fault)
{
    struct record own = *game;

    own.uid = home->uid;
    memcpy(own.guest, home->guest, sizeof own.guest);
    if (game->is_practice)
        return fault_set(fault, _("a practice game cannot be sent"));
    return challenge_of_game(&own, challenge, fault) &&
           (!modes[game->mode].has_scene || trial_book_find(&game->trial) > 0 ||
            check_shot(&challenge->record, fault));
}

static bool
is_readers_challenge(const struct letter *letter, const void *wall)
{
    return letter->kind == LETTER_CHALLENGE &&
           letter->from == ((const struct wall *)wall)->reader_id;
}

/* Open means unanswered by its addressee. A pinned challenge is always open. */
struct open_challenges {
    int all, to_addressee;
    bool has_this_one; /* it was sent before, whether it is open or not */
};

static struct open_challenges
count_open(struct wall *wall, uint64_t hash, uint64_t to)
{
    struct letters letters =
        mail_select(&wall->mail, is_readers_challenge, wall);
    struct open_challenges open = {0};
    struct challenge sent;

    for (int i = 0; i < letters.count; i++) {
        const struct letter *letter = &letters.items[i];

        if (letter->uid != wall->reader.uid ||
            !mail_load_challenge(&wall->mail, letter, &sent,
                                 &(struct contact){0}))
            continue;
        open.has_this_one |= letter->hash == hash && letter->to == to;
        if (letter->to != ID_OF_EVERYONE &&
            wall_has_answer(wall, &sent, letter->to))
            continue;
        open.all++;
        open.to_addressee += letter->to == to;
    }
    free(letters.items);
    return open;
}

bool
sending_challenge(struct wall *wall, const struct challenge *challenge,
                  const struct contact *addressee, struct fault *fault)
{
    uint64_t to = contact_id(addressee);
    struct open_challenges open = count_open(wall, challenge->hash, to);

    if (open.has_this_one)
        return true;
    if (to == wall->reader_id)
        return fault_set(fault, _("you cannot challenge yourself"));
    if (open.to_addressee >= MOST_OPEN_TO_ONE && to == ID_OF_EVERYONE)
        return fault_set(
            fault, _("you have %d on the wall already: take one down first"),
            MOST_OPEN_TO_ONE);
    if (open.to_addressee >= MOST_OPEN_TO_ONE)
        return fault_set(fault, _("%s has yet to answer %d of yours"),
                         contact_label(addressee).text, MOST_OPEN_TO_ONE);
    if (open.all >= MOST_OPEN)
        return fault_set(fault,
                         _("you have %d challenges open: take one down first"),
                         MOST_OPEN);
    copies_trim(wall->home, wall->mail.now);
    return copies_keep_challenge(wall->home, challenge, fault) &&
           mail_post_challenge(&wall->mail, challenge, addressee, fault);
}

/* The tally is written after posting, so an answer that has a note is posted.
 */
bool
sending_answer(struct wall *wall, const struct challenge *challenge,
               struct fault *fault)
{
    int today = date_local_day(wall->mail.now);
    struct record answer;
    struct result result;

    if (book_has_note(&wall->book, challenge->hash, wall->reader_id) ||
        copies_find_answer(wall->home, challenge->hash, &answer, &result) !=
            TRY_FINISHED)
        return true;
    answer.uid = wall->reader.uid;
    memcpy(answer.guest, wall->reader.guest, sizeof answer.guest);
    if (challenge->sender.uid != UID_ELSEWHERE && mail_is_shared(&wall->mail) &&
        !wall_has_answer(wall, challenge, wall->reader_id) &&
        !mail_post_answer(&wall->mail, challenge, &answer, fault))
        return false;
    book_count(&wall->book,
               (struct note){challenge->hash, wall->reader_id, today},
               &challenge->sender,
               result_meeting(answer.mode, result, challenge->result));
    copies_trim(wall->home, wall->mail.now);
    return book_save(&wall->book, wall->home, today, fault);
}

bool
sending_take_down(struct wall *wall, uint64_t hash, struct fault *fault)
{
    struct letters letters =
        mail_select(&wall->mail, is_readers_challenge, wall);
    bool ok = true;

    for (int i = 0; i < letters.count && ok; i++)
        if (letters.items[i].hash == hash &&
            letters.items[i].uid == wall->reader.uid)
            ok = mail_remove(&wall->mail, &letters.items[i], fault);
    free(letters.items);
    return ok;
}

bool
sending_catch_up(struct wall *wall, struct fault *fault)
{
    struct challenge challenge;

    mail_remove_expired(&wall->mail, wall->reader_id);
    for (int i = 0; i < wall->count; i++) {
        const struct wall_row *row = &wall->rows[i];

        if (row->own_try == TRY_FINISHED &&
            !book_has_note(&wall->book, row->letter.hash, wall->reader_id) &&
            wall_load(wall, row, &challenge) &&
            !sending_answer(wall, &challenge, fault))
            return false;
    }
    return true;
}
