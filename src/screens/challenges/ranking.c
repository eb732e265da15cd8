#include "screens/challenges/ranking.h"

#include "base/translate.h"

/* Timed results come before untimed ones, and of equals the first to be added.
 */
static void
add(struct ranking *ranking, enum mode mode, struct ranked row)
{
    int place = ranking->count++;

    for (; place > 0; place--) {
        struct result above = ranking->rows[place - 1].result;

        if (above.untimed != row.result.untimed
                ? row.result.untimed
                : result_compare(mode, row.result, above) <= 0)
            break;
        ranking->rows[place] = ranking->rows[place - 1];
    }
    ranking->rows[place] = row;
}

void
ranking_make(struct ranking *ranking, struct wall *wall,
             const struct exchange *exchange)
{
    const struct challenge *challenge = &exchange->challenge;
    enum mode mode = challenge->record.mode;
    bool is_own = wall_is_readers(wall, challenge);
    struct answer answers[MOST_ANSWERS];
    int count = wall_answers(wall, challenge, answers);
    struct record own;

    ranking->count = 0;
    ranking->own_try = copies_find_answer(wall->home, challenge->hash, &own,
                                          &ranking->own_result);
    add(ranking, mode,
        (struct ranked){is_own ? sentence("%s", _("You"))
                               : contact_label(&challenge->sender),
                        challenge->result, .role = RANKED_SENDER});
    for (const struct answer *answer = answers; answer < answers + count;
         answer++) {
        if (answer->letter.from != wall->reader_id ||
            ranking->own_try != TRY_FINISHED)
            add(ranking, mode,
                (struct ranked){contact_label(&answer->writer), answer->result,
                                RANKED_OTHER, *answer});
    }
    if (ranking->own_try == TRY_FINISHED)
        add(ranking, mode,
            (struct ranked){sentence("%s", _("You")), ranking->own_result,
                            .role = RANKED_READER});
    if (exchange->try_is_practice)
        add(ranking, mode,
            (struct ranked){sentence("%s", _("This try")), exchange->tried,
                            .role = RANKED_PRACTICE});
}

static void
seat(struct record *all, const struct record *game,
     const struct contact *player)
{
    struct seat *taken = &all->seat[all->seats++];

    *taken = game->seat[0];
    taken->untimed = game->untimed;
    text_append(taken->name, sizeof taken->name, "%s",
                contact_name(player).text);
}

struct record
ranking_seat_all(const struct ranking *ranking, struct wall *wall,
                 const struct challenge *challenge)
{
    struct record all = challenge->record, answer;
    struct result result;

    all.seats = 0;
    if (copies_find_answer(wall->home, challenge->hash, &answer, &result) ==
        TRY_FINISHED)
        seat(&all, &answer, &wall->reader);
    seat(&all, &challenge->record, &challenge->sender);
    for (int i = 0; i < ranking->count && all.seats < MOST_SEATS; i++) {
        if (ranking->rows[i].role != RANKED_OTHER ||
            !mail_load_answer(&wall->mail, &ranking->rows[i].answer.letter,
                              challenge, &answer, &result))
            continue;
        seat(&all, &answer, &ranking->rows[i].answer.writer);
    }
    return all;
}
