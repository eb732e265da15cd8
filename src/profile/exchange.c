#include "profile/exchange.h"

#include "base/translate.h"
#include "wall/sending.h"

void
exchange_note_save(struct exchange *exchange, const struct record *game,
                   bool finished)
{
    if (game->answers == 0 && !game->is_addressed)
        return;
    exchange->is_owed = finished;
    exchange->was_sent = false;
    exchange->owed = *game;
}

bool
exchange_send(struct exchange *exchange, const struct storage *storage,
              const struct record *game, const struct contact *addressee,
              int64_t now, struct fault *fault)
{
    struct wall wall;

    if (!sending_prepare(&storage->home, game, &exchange->challenge, fault))
        return false;
    wall_read(&wall, &storage->home, storage->shared_path, now);

    bool sent =
        sending_challenge(&wall, &exchange->challenge, addressee, fault);

    wall_close(&wall);
    return sent;
}

/* An answer's own file is removed after some weeks. */
static void
keep_among_games(struct storage *storage, const struct record *answer,
                 struct notice *notice)
{
    struct saved_game copy = {.record = *answer};

    copy.record.answers = 0;
    storage_save_game(storage, &copy, true, notice);
}

void
exchange_deliver(struct exchange *exchange, struct storage *storage,
                 int64_t now, struct notice *notice)
{
    const struct record *owed = &exchange->owed;
    struct fault fault;
    struct wall wall;

    if (!exchange->is_owed || storage->keeps_nothing)
        return;
    exchange->is_owed = false;
    if (owed->answers == 0) {
        exchange->was_sent = exchange_send(exchange, storage, owed,
                                           &owed->addressee, now, &fault);
    } else {
        wall_read(&wall, &storage->home, storage->shared_path, now);
        exchange->was_sent =
            sending_answer(&wall, &exchange->challenge, &fault);
        wall_close(&wall);
    }
    if (owed->answers != 0 && modes[owed->mode].is_listed)
        keep_among_games(storage, owed, notice);
    if (!exchange->was_sent)
        notice_show(notice, _("Cannot send: %s"), fault.text);
}

struct record
exchange_next_try(const struct exchange *exchange,
                  const struct storage *storage, int64_t now)
{
    const struct challenge *challenge = &exchange->challenge;
    struct contact player = contact_of_home(&storage->home);
    struct record try;
    enum try_state state = copies_find_answer(&storage->home, challenge->hash,
                                              &try, &(struct result){0});

    if (state == TRY_BEGUN && challenge_is_answered_by(challenge, &try))
        return try;
    try = challenge_new_answer(challenge, &storage->home, now);
    try.is_practice = state == TRY_FINISHED || storage->keeps_nothing ||
                      contact_id(&player) == contact_id(&challenge->sender);
    return try;
}
