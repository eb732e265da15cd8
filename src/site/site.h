/* The site is everyone who shares one shared folder. Its settings and its
 * admin's rulings hold for the whole program, as its language does. Whatever
 * opens the shared folder calls site_follow(), so every reader obeys them. */
#ifndef SITE_SITE_H
#define SITE_SITE_H

#include "site/config.h"
#include "site/rulings.h"

/* Reads the settings and the rulings, unless they are as they were, and sets
 * the time zone. Until then, and with no such folder, the defaults hold. */
void site_follow(const char *shared_path);
void site_refresh(void); /* follows the same folder again */
const char *site_path(void);
/* What these two return lasts until the next site_follow(). */
const struct site_config *site_config(void);
const struct rulings *site_rulings(void);

#endif
