#include "wall/challenge.h"

#include <string.h>

#include "base/translate.h"
#include "formats/digits.h"
#include "formats/record_text.h"
#include "formats/trial_book.h"
#include "formats/trial_text.h"
#include "site/verdicts.h"
#include "wall/hash.h"

/* The same game is one challenge, whoever it is sent to and whatever is worn.
 */
void
challenge_of_replay(const struct record *alone, const struct match *match,
                    struct challenge *challenge)
{
    struct record *record = &challenge->record;
    struct outfit outfit = alone->seat[0].outfit;
    char text[RECORD_TEXT_SIZE];

    *record = *alone;
    record->is_addressed = false;
    record->answers = 0;
    record->seat[0].outfit = (struct outfit){{0}};
    record_format(record, text);
    record->seat[0].outfit = outfit;
    challenge->hash = hash_of_text(text);
    challenge->sender = contact_of(record->uid, record->guest);
    challenge->result = result_of(record, match);
    challenge->subject =
        (struct subject){record->mode, record->rules, record->seed, ""};
    memcpy(challenge->subject.title, record->trial.title,
           sizeof challenge->subject.title);
}

bool
challenge_of_game(const struct record *game, struct challenge *challenge,
                  struct fault *fault)
{
    struct record alone = record_alone(game);
    struct match match;

    record_replay(&alone, &match);
    challenge_of_replay(&alone, &match, challenge);
    return match_is_over(&match) ||
           fault_set(fault, _("that game is unfinished"));
}

struct sentence
challenge_code(uint64_t hash)
{
    struct sentence code = {""};

    for (int i = 0; i < SHORT_CODE_DIGITS; i++)
        code.text[i] = digit_of(hash >> DIGIT_BITS * i);
    return code;
}

bool
challenge_has_code(uint64_t hash, const char *code)
{
    for (int i = 0; i < SHORT_CODE_DIGITS; i++, hash /= DIGIT_BASE)
        if (digit_value(code[i]) != (int)(hash % DIGIT_BASE))
            return false;
    return code[SHORT_CODE_DIGITS] == '\0';
}

bool
challenge_is_shot(const struct challenge *challenge)
{
    return modes[challenge->record.mode].has_scene &&
           trial_book_find(&challenge->record.trial) == 0;
}

uint64_t
challenge_content_hash(const struct challenge *challenge)
{
    struct record bare = record_alone(&challenge->record);
    char text[RECORD_TEXT_SIZE] = "";

    bare.began = bare.day_shift = 0;
    bare.untimed = false;
    bare.seat[0].outfit = (struct outfit){{0}};
    if (challenge_is_shot(challenge))
        trial_format(&bare.trial, "", text, sizeof text);
    else
        record_format(&bare, text);
    return hash_of_text(text);
}

bool
challenge_is_barred(const struct challenge *challenge)
{
    return site_rulings()->count > 0 &&
           (site_bars(challenge->sender.uid, NULL,
                      name_hash(challenge->sender.guest),
                      challenge_code(challenge->hash).text) ||
            site_bars_content(challenge_content_hash(challenge)));
}

struct record
challenge_new_answer(const struct challenge *challenge, const struct home *home,
                     int64_t now)
{
    struct record sent = challenge->record;
    struct record answer = home_new_record(home, sent.rules, sent.seed, now);

    answer.mode = sent.mode;
    answer.answers = challenge->hash;
    text_append(sent.seat[0].name, NAME_SIZE, "%s",
                contact_name(&challenge->sender).text);
    if (modes[sent.mode].has_scene)
        record_set_trial(&answer, &sent.trial);
    else
        record_add_ghost(&answer, &sent, 0);
    return answer;
}

bool
challenge_is_answered_by(const struct challenge *challenge,
                         const struct record *answer)
{
    const struct record *sent = &challenge->record;

    return answer->answers == challenge->hash && answer->mode == sent->mode &&
           answer->rules == sent->rules && answer->seed == sent->seed &&
           (!modes[sent->mode].has_scene ||
            trial_equal(&answer->trial, &sent->trial));
}

struct result
result_of(const struct record *record, const struct match *match)
{
    const struct tally *tally = &match->tally[0];

    return (struct result){tally->hits, tally->score, match_seals(match),
                           tally->attempts, record->untimed};
}

/* A try that has every seal ends at once, so then the quicker is the better. */
int
result_compare(enum mode mode, struct result a, struct result b)
{
    if (modes[mode].is_stage)
        return COMPARE(b.score, a.score);
    if (!modes[mode].has_scene)
        return match_compare(a.hits, a.score, b.hits, b.score);
    return a.seals == SEALS && b.seals == SEALS
               ? COMPARE(b.attempts, a.attempts)
               : COMPARE(a.seals, b.seals);
}

enum meeting
result_meeting(enum mode mode, struct result own, struct result other)
{
    int lead = result_compare(mode, own, other);

    if (own.untimed != other.untimed && (own.untimed ? lead >= 0 : lead <= 0))
        return NO_MEETING;
    return lead > 0 ? MEETING_WON : lead < 0 ? MEETING_LOST : MEETING_TIED;
}
