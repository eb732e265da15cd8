/* The names that players are shown by. Files keep the name that a player first
 * had, so every screen gets it from here, as the admin may have changed it. */
#ifndef SITE_NAMES_H
#define SITE_NAMES_H

#include "base/text.h"
#include "site/rulings.h"

/* Returns what an account that was called `former` is called now. */
struct account_name name_of_account(int64_t uid, struct account_name former);
/* Returns what the uid's present account was called before any renaming. */
struct account_name name_first_of_account(int64_t uid);
struct sentence name_of_guest(int64_t uid, const char *guest);
/* Undoes name_of_guest(), ignoring the case of ASCII letters. */
struct sentence name_first_taken(int64_t uid, const char *shown);
/* A `guest` of "" is the account itself. For a guest, the first gives "~Mei",
 * and the second "Mei (guest@play)", since any account can invent guests. */
struct sentence name_in_short(int64_t uid, const char *guest);
struct sentence name_in_full(const struct site_player *player);

#endif
