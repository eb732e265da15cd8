/* The ways into each screen. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "screens/session.h"

#define RANDOM_SEED (-1)
#define MOVING_POT 0

void menu_open(struct session *session);
/* Offers the unfinished match, if there is one, before starting this one. */
void menu_offer_resume(struct session *session, const struct record *instead);
void classic_open(struct session *session, int pot_x);
void scores_open(struct session *session);
/* Asks a guest who they are, and then calls `then`. */
void login_open(struct session *session, void (*then)(struct session *));

/* A record with no attempts yet, in this player's name. */
struct record contest_record(struct session *session, enum rival rival,
                             int64_t seed);
void contest_start(struct session *session, const struct record *record);
void contest_resume(struct session *session, const struct game *game);
void contest_watch(struct session *session, const struct record *record);
/* Starts today's daily, goes on with it, or shows how it went. */
void contest_daily(struct session *session);

void card_open(struct session *session, const struct game *game, bool watched);

#endif
