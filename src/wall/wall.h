/* The wall lists the challenges that one player can see. Limits are kept by the
 * reader as well as the writer, since anyone can write files by hand. */
#ifndef WALL_WALL_H
#define WALL_WALL_H

#include "wall/address_book.h"
#include "wall/copies.h"
#include "wall/mail.h"

/* What one player may have open: on the wall or to any one player, and in all.
 */
#define MOST_OPEN_TO_ONE 3
#define MOST_OPEN 20
#define WALL_PART_MOST_ROWS 100
/* Of the answers to a challenge, only the first so many count. */
#define MOST_ANSWERS 100
/* An account can invent guests, so it gets at most half of either. */
#define MOST_OF_AN_ACCOUNT 50
#define NOT_COUNTED (-1)

/* The parts of the wall, in the order in which they are listed. */
enum wall_part { WALL_FOR_YOU, WALL_PINNED, WALL_COMPUTERS, WALL_SENT };

struct wall_row {
    enum wall_part part;
    struct letter letter; /* for the computer's, only `hash` is set */
    struct contact sender, addressee;
    struct subject subject;
    struct result
        result; /* the sender's; the computer's comes with `answers` */
    enum try_state own_try;
    struct result own_result;
    /* These are slow to find, so they wait for wall_complete_row(). */
    int answers;           /* NOT_COUNTED until then */
    struct sentence other; /* names the sender, or in WALL_SENT the addressee */
};

struct wall {
    const struct home *home;
    struct contact reader;
    uint64_t reader_id;
    struct mail mail;
    struct address_book book;
    struct wall_row *rows;
    int count;
};

struct answer {
    struct letter letter;
    struct contact writer;
    struct result result;
};

/* Opens the mail and the address book. Call mail_list_more() until all is
 * listed. With `only_own_mail`, that is only what was sent to the reader. A
 * guest with no name reads as a stranger from elsewhere. */
void wall_open(struct wall *wall, const struct home *home,
               const char *shared_path, bool only_own_mail, int64_t now);
/* Opens and lists everything, but gathers no rows. */
void wall_read(struct wall *wall, const struct home *home,
               const char *shared_path, int64_t now);
void wall_close(struct wall *wall);

/* Adds the rows of one part, newest first, but with those answered last. */
void wall_gather(struct wall *wall, enum wall_part part);
/* Replaces the rows by those of every part. */
void wall_gather_all(struct wall *wall);
bool wall_load(struct wall *wall, const struct wall_row *row,
               struct challenge *challenge);
/* Finds the challenge that has a short code. It must be for the reader, for
 * everyone, or the reader's own. */
bool wall_find_code(struct wall *wall, const char *code,
                    struct challenge *challenge, struct fault *fault);
bool wall_find_hash(struct wall *wall, uint64_t hash,
                    struct challenge *challenge);

static inline bool
wall_is_readers(const struct wall *wall, const struct challenge *challenge)
{
    return contact_is_on_server(&challenge->sender) &&
           contact_id(&challenge->sender) == wall->reader_id;
}

/* Gives each player's first answer, oldest first, and returns their count. */
int wall_answers(struct wall *wall, const struct challenge *challenge,
                 struct answer answers[MOST_ANSWERS]);
void wall_complete_row(struct wall *wall, struct wall_row *row);
/* Adds an answer to one of the reader's challenges to the tally with its
 * writer, unless it is there already. Returns how it went for the reader. */
enum meeting wall_tally_answer(struct wall *wall,
                               const struct challenge *challenge,
                               const struct answer *answer);
/* Whether a letter of this writer, by contact_id(), answers the challenge. */
bool wall_has_answer(struct wall *wall, const struct challenge *challenge,
                     uint64_t from);

#endif
