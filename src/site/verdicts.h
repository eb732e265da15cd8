/* What follows from the admin's rulings, for a player and for a posted game. */
#ifndef SITE_VERDICTS_H
#define SITE_VERDICTS_H

#include "rules/record.h"
#include "site/site.h"

#define STAGE_WORD "stage-"
#define BANQUET_WORD "banquet-"

/* What a file in the shared folder turned out to be. */
enum verdict {
    VERDICT_FALSE, /* it is no game, or not the one that its name claims */
    VERDICT_VOID,  /* a ruling covers it, or its uid has passed to another */
    VERDICT_SOUND
};

/* A game as a strike names it: a daily by its date, a run as stage-12, and a
 * banquet as banquet-SEED. A challenge is named by its code. */
struct sentence strike_word(enum mode mode, int day, int64_t seed);

/* Returns the latest ruling of a kind on the player, or on their whole account,
 * or else NULL. An `account` of NULL is whoever has the uid now, and a `what`
 * of NULL fits any. */
const struct ruling *site_ruling(enum ruling_kind kind, int64_t uid,
                                 const char *account, uint64_t guest_hash,
                                 const char *what);
/* Whether there is any ruling on the player. It is quick enough for each of a
 * folder's names. */
bool site_has_ruled_on(int64_t uid, uint64_t guest_hash);
/* Whether the player is banned, or has had this game struck. `game` is from
 * strike_word(), or is NULL to ask only about a ban. */
bool site_bars(int64_t uid, const char *account, uint64_t guest_hash,
               const char *game);
bool site_bans(int64_t uid, const char *guest); /* `guest` is "" for a member */
/* Whether a challenge with this hash of its content is struck. */
bool site_bars_content(uint64_t content);
bool site_bars_key(const char *key_hash);
/* While this is set nothing is barred, as the admin must see all there is. */
void site_ignore_bars(bool ignores);

/* Judges a posted record whose file is owned by its uid, and sets its
 * `account`. `game` is as for site_bars(). */
enum verdict site_judge(struct record *record, const char *game);
/* Makes a record the player's, as it must be to be posted. */
void site_sign(struct record *record, int64_t uid, const char *guest);

#endif
