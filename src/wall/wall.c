#include "wall/wall.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/translate.h"
#include "wall/computer.h"

/* What a letter must have. A member that is NULL or 0 allows anything. */
struct pattern {
    enum letter_kind kind;
    uint64_t hash, from;
    const uint64_t *to;
    const char *code;
};

static bool
fits(const struct letter *letter, const void *context)
{
    const struct pattern *pattern = context;

    return letter->kind == pattern->kind &&
           (pattern->hash == 0 || letter->hash == pattern->hash) &&
           (pattern->from == 0 || letter->from == pattern->from) &&
           (pattern->to == NULL || letter->to == *pattern->to) &&
           (pattern->code == NULL ||
            challenge_has_code(letter->hash, pattern->code));
}

void
wall_open(struct wall *wall, const struct home *home, const char *shared_path,
          bool only_own_mail, int64_t now)
{
    site_follow(shared_path);
    wall->home = home;
    wall->reader =
        contact_of(home->uid >= 0 ? home->uid : UID_ELSEWHERE, home->guest);
    wall->reader_id = contact_id(&wall->reader);
    wall->rows = NULL;
    wall->count = 0;
    mail_open(&wall->mail, shared_path, only_own_mail ? &wall->reader : NULL,
              now);
    book_load(&wall->book, home);
}

void
wall_read(struct wall *wall, const struct home *home, const char *shared_path,
          int64_t now)
{
    wall_open(wall, home, shared_path, false, now);
    while (mail_list_more(&wall->mail))
        continue;
}

void
wall_close(struct wall *wall)
{
    mail_close(&wall->mail);
    free(wall->rows);
}

static struct wall_row
row_for(const struct wall *wall, enum wall_part part,
        const struct challenge *challenge)
{
    struct wall_row row = {part,
                           {.hash = challenge->hash},
                           challenge->sender,
                           {UID_EVERYONE, ""},
                           challenge->subject,
                           challenge->result,
                           .answers = NOT_COUNTED};
    struct record answer;

    row.own_try = copies_find_answer(wall->home, challenge->hash, &answer,
                                     &row.own_result);
    return row;
}

/* What a part has taken so far. */
struct row_counts {
    struct hashmap letters; /* by hash and addressee */
    struct hashmap senders; /* by sender, and whether the reader has answered */
    struct hashmap accounts; /* by uid; muted letters count too */
};

static void
take_letter(struct wall *wall, enum wall_part part, const struct letter *letter,
            struct row_counts *counts)
{
    bool is_own = letter->from == wall->reader_id;
    bool is_answered =
        part == WALL_FOR_YOU &&
        book_has_note(&wall->book, letter->hash, wall->reader_id);
    struct hashmap_key same = {letter->hash, letter->to},
                       sender = {letter->from, is_answered},
                       account = {(uint64_t)letter->uid, 0};
    struct challenge challenge;
    struct contact addressee;

    if ((part == WALL_SENT && letter->to == ID_OF_EVERYONE) ||
        (part == WALL_FOR_YOU && is_own) ||
        hashmap_value(&counts->letters, same) > 0 ||
        (part != WALL_SENT &&
         hashmap_value(&counts->senders, sender) >= MOST_OPEN_TO_ONE) ||
        (!is_own &&
         hashmap_value(&counts->accounts, account) >= MOST_OF_AN_ACCOUNT) ||
        !mail_load_challenge(&wall->mail, letter, &challenge, &addressee))
        return;
    hashmap_increment(&counts->letters, same);
    hashmap_increment(&counts->senders, sender);
    hashmap_increment(&counts->accounts, account);
    if (book_mutes(&wall->book, &challenge.sender))
        return;

    struct wall_row row = row_for(wall, part, &challenge);

    row.letter = *letter;
    row.addressee = addressee;
    (void)ARRAY_APPEND(wall->rows, wall->count, row);
}

/* A full part still takes the reader's own, so that they can be taken down. */
static void
gather_letters(struct wall *wall, enum wall_part part)
{
    static const uint64_t everyone = ID_OF_EVERYONE;
    struct pattern pattern = {.kind = LETTER_CHALLENGE};
    struct row_counts counts = {0};
    int full = wall->count + WALL_PART_MOST_ROWS;

    if (part == WALL_SENT)
        pattern.from = wall->reader_id;
    else
        pattern.to = part == WALL_PINNED ? &everyone : &wall->reader_id;

    struct letters letters = mail_select(&wall->mail, fits, &pattern);

    for (int i = letters.count - 1; i >= 0; i--)
        if (wall->count < full ||
            (part == WALL_PINNED && letters.items[i].from == wall->reader_id))
            take_letter(wall, part, &letters.items[i], &counts);
    free(letters.items);
    hashmap_free(&counts.letters);
    hashmap_free(&counts.senders);
    hashmap_free(&counts.accounts);
}

static void
gather_computers(struct wall *wall)
{
    struct challenge challenge;

    for (int number = 0; number < COMPUTER_CHALLENGES; number++) {
        computer_outline(number, date_local_day(wall->mail.now), &challenge);
        (void)ARRAY_APPEND(wall->rows, wall->count,
                           row_for(wall, WALL_COMPUTERS, &challenge));
    }
}

static int
open_and_newest_first(const void *first, const void *second)
{
    const struct wall_row *a = first, *b = second;
    int answered =
        COMPARE(a->own_try == TRY_FINISHED, b->own_try == TRY_FINISHED);

    if (answered != 0)
        return answered;
    return a->letter.posted != b->letter.posted
               ? COMPARE(b->letter.posted, a->letter.posted)
               : COMPARE(a->letter.hash, b->letter.hash);
}

void
wall_gather(struct wall *wall, enum wall_part part)
{
    int first = wall->count;

    if (part == WALL_COMPUTERS) {
        gather_computers(wall);
        return;
    }
    gather_letters(wall, part);
    if (wall->count > first)
        qsort(wall->rows + first, (size_t)(wall->count - first),
              sizeof *wall->rows, open_and_newest_first);
}

void
wall_gather_all(struct wall *wall)
{
    free(wall->rows);
    wall->rows = NULL;
    wall->count = 0;
    for (enum wall_part part = 0; part <= WALL_SENT; part++)
        wall_gather(wall, part);
}

bool
wall_load(struct wall *wall, const struct wall_row *row,
          struct challenge *challenge)
{
    if (row->part != WALL_COMPUTERS)
        return mail_load_challenge(&wall->mail, &row->letter, challenge,
                                   &(struct contact){0});
    computer_challenge((int)(UID_NOVICE - row->sender.uid),
                       date_local_day(wall->mail.now), challenge);
    return true;
}

/* A short code can be made to collide, so one that fits two is refused. */
static bool
find(struct wall *wall, struct pattern pattern, struct challenge *challenge,
     struct fault *fault)
{
    struct letters letters = mail_select(&wall->mail, fits, &pattern);
    struct challenge loaded;
    struct contact addressee;
    int found = 0;

    for (const struct letter *letter = letters.items;
         letter < letters.items + letters.count && found < 2; letter++) {
        if (!mail_load_challenge(&wall->mail, letter, &loaded, &addressee) ||
            (found > 0 && loaded.hash == challenge->hash))
            continue;
        if (letter->to != ID_OF_EVERYONE && letter->to != wall->reader_id &&
            letter->from != wall->reader_id) {
            fault_set(fault, _("that challenge is for %s"),
                      contact_label(&addressee).text);
            continue;
        }
        *challenge = loaded;
        found++;
    }
    free(letters.items);
    for (int number = 0; number < COMPUTER_CHALLENGES && found == 0; number++) {
        computer_outline(number, date_local_day(wall->mail.now), challenge);
        found =
            fits(&(struct letter){challenge->hash, .kind = LETTER_CHALLENGE},
                 &pattern);
    }
    if (found > 1)
        fault_set(
            fault,
            _("two challenges have that code, so open yours from the wall"));
    return found == 1;
}

bool
wall_find_code(struct wall *wall, const char *code, struct challenge *challenge,
               struct fault *fault)
{
    fault_set(fault,
              _("no challenge here has the code %s; is it mistyped, or has it "
                "expired?"),
              text_excerpt(code).text);
    return find(wall, (struct pattern){LETTER_CHALLENGE, .code = code},
                challenge, fault);
}

bool
wall_find_hash(struct wall *wall, uint64_t hash, struct challenge *challenge)
{
    return find(wall, (struct pattern){LETTER_CHALLENGE, .hash = hash},
                challenge, IGNORE_FAULT);
}

static int
load_answers(struct wall *wall, const struct challenge *challenge,
             uint64_t from, struct answer answers[MOST_ANSWERS])
{
    struct letters letters = mail_select(
        &wall->mail, fits,
        &(struct pattern){LETTER_ANSWER, challenge->hash, .from = from});
    struct record record;
    int count = 0;

    for (int i = 0; i < letters.count && count < MOST_ANSWERS; i++) {
        struct answer *answer = &answers[count];
        bool is_first = true;
        int of_account = 0;

        if (mail_distrusts(&wall->mail, &letters.items[i]))
            continue;
        answer->letter = letters.items[i];
        for (int earlier = 0; earlier < count; earlier++) {
            is_first &= answers[earlier].letter.from != answer->letter.from;
            of_account += answers[earlier].letter.uid == answer->letter.uid;
        }
        if (is_first && of_account < MOST_OF_AN_ACCOUNT &&
            mail_load_answer(&wall->mail, &answer->letter, challenge, &record,
                             &answer->result))
            answers[count++].writer = contact_of(record.uid, record.guest);
    }
    free(letters.items);
    return count;
}

int
wall_answers(struct wall *wall, const struct challenge *challenge,
             struct answer answers[MOST_ANSWERS])
{
    int count = load_answers(wall, challenge, 0, answers), kept = 0;

    for (int i = 0; i < count; i++)
        if (!book_mutes(&wall->book, &answers[i].writer))
            answers[kept++] = answers[i];
    return kept;
}

void
wall_complete_row(struct wall *wall, struct wall_row *row)
{
    struct answer answers[MOST_ANSWERS];
    struct challenge challenge;
    bool has_any = false;

    if (row->answers != NOT_COUNTED)
        return;
    row->other =
        contact_label(row->part == WALL_SENT ? &row->addressee : &row->sender);
    for (int i = 0; i < wall->mail.letters.count && !has_any; i++)
        has_any =
            fits(&wall->mail.letters.items[i],
                 &(struct pattern){LETTER_ANSWER, .hash = row->letter.hash});
    row->answers = 0;
    if ((has_any || row->part == WALL_COMPUTERS) &&
        wall_load(wall, row, &challenge)) {
        row->result = challenge.result;
        row->answers = wall_answers(wall, &challenge, answers);
    }
    /* With no shared folder, the reader's own answer is in no letter. */
    row->answers = GREATER(row->answers, row->own_try == TRY_FINISHED);
}

enum meeting
wall_tally_answer(struct wall *wall, const struct challenge *challenge,
                  const struct answer *answer)
{
    enum meeting meeting = result_meeting(challenge->record.mode,
                                          challenge->result, answer->result);

    book_count(&wall->book,
               (struct note){challenge->hash, answer->letter.from,
                             date_local_day(wall->mail.now)},
               &answer->writer, meeting);
    return meeting;
}

bool
wall_has_answer(struct wall *wall, const struct challenge *challenge,
                uint64_t from)
{
    struct answer answers[MOST_ANSWERS];

    return load_answers(wall, challenge, from, answers) > 0;
}
