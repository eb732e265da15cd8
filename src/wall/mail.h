/* The challenges and answers in the shared folder. Each is a file, called a
 * letter. As on the boards, its name only makes claims: the writer is the
 * file's owner, and the result comes from the throws. Letters are sorted into
 * subfolders, called boxes, by whom they are for, so that one player's news is
 * a short list. */
#ifndef WALL_MAIL_H
#define WALL_MAIL_H

#include "base/date.h"
#include "base/hashmap.h"
#include "site/verdicts.h"
#include "wall/challenge.h"

#define MAIL_FOLDER "wall" /* it holds the boxes */
#define MAIL_BOXES 16

enum letter_kind { LETTER_CHALLENGE, LETTER_ANSWER, LETTER_KINDS };

struct letter {
    uint64_t hash;     /* the challenge's, also in an answer */
    uint64_t from, to; /* by contact_id() */
    uint64_t random;   /* keeps anyone else from taking the name first */
    enum letter_kind kind;
    int folder;          /* an index of the mail's `folders` */
    int64_t posted, uid; /* set by mail_select(): a Unix time, and the owner */
};

struct letters {
    struct letter *items;
    int count;
};

struct mail {
    /* Descriptors, or -1. After the boxes comes the shared folder itself, which
     * takes the letters if there are no boxes. */
    int folders[MAIL_BOXES + 1];
    unsigned
        unlisted; /* a bit for each of `folders` that is still to be listed */
    DIR *listing;
    struct letters letters;
    struct hashmap
        bad_files; /* counts each account's files that were no letters */
    int64_t now;
};

/* Sets what a file's name claims. Returns false if no letter has such a name.
 */
bool letter_read_name(const char *name, struct letter *letter);

/* Prepares to list the letters for `reader`, or all if that is NULL. A missing
 * shared folder has no letters. Always call mail_close() afterwards. */
void mail_open(struct mail *mail, const char *shared_path,
               const struct contact *reader, int64_t now);
/* Lists a batch of names. Returns true if there are more. */
bool mail_list_more(struct mail *mail);
void mail_close(struct mail *mail);
bool mail_is_shared(const struct mail *mail);

/* Returns the letters that `wanted` accepts, oldest first, without those that
 * have expired or that others could have written. The caller frees `items`. */
struct letters mail_select(const struct mail *mail,
                           bool (*wanted)(const struct letter *letter,
                                          const void *context),
                           const void *context);
/* These load a selected letter. They return false unless it is all that its
 * name claims. After many such files, they give up on their owner. */
bool mail_load_challenge(struct mail *mail, const struct letter *letter,
                         struct challenge *challenge,
                         struct contact *addressee);
bool mail_load_answer(struct mail *mail, const struct letter *letter,
                      const struct challenge *challenge, struct record *answer,
                      struct result *result);

/* Counts a selected letter as such a file, and returns false. */
bool mail_reject(struct mail *mail, const struct letter *letter,
                 enum verdict verdict);
/* Whether its owner has been given up on. */
bool mail_distrusts(const struct mail *mail, const struct letter *letter);

/* These two post a letter, and add it to the list. */
bool mail_post_challenge(struct mail *mail, const struct challenge *challenge,
                         const struct contact *addressee, struct fault *fault);
bool mail_post_answer(struct mail *mail, const struct challenge *challenge,
                      const struct record *answer, struct fault *fault);
bool mail_remove(const struct mail *mail, const struct letter *letter,
                 struct fault *fault);
/* Removes the expired letters of this writer. */
void mail_remove_expired(const struct mail *mail, uint64_t from);

#endif
