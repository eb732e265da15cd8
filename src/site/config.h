/* The site's settings, which its admin writes in the shared folder. Each is
 * explained in docs/admin.md. */
#ifndef SITE_CONFIG_H
#define SITE_CONFIG_H

#include <stdio.h>

#include "base/language.h"
#include "base/name.h"
#include "base/text.h"

#define CONFIG_FILE "config"
#define SITE_NAME_MOST_CHARACTERS 24
#define MOST_KEPT_DAYS 36500
#define MOST_CHALLENGE_DAYS 30
#define NO_LIMIT_OF_PEOPLE 100000
#define USUAL_MOST_GUESTS 2500
#define USUAL_MOST_PROVEN_GUESTS 500

/* The settings that are numbers. */
enum limit {
    KEEP_GAMES, /* these four are in days */
    KEEP_CHALLENGES,
    KEEP_GUESTS,
    KEEP_ONLOOKERS, /* guests who have never finished a game */
    MOST_GUESTS,
    MOST_PLAYING,
    LIMITS
};

/* The settings that are a line of text. Each is "" unless it is set. */
enum label { SITE_NAME, SITE_ADDRESS, SITE_ZONE, SITE_GUEST_ACCOUNT, LABELS };

struct site_config {
    struct sentence label[LABELS];
    int limit[LIMITS];
    int most_proven_guests; /* of those who have finished a game */
    const struct language *language;
    char forbidden_words[16384]; /* with a space after each */
};

typedef void config_complaint(const char *text);

/* Reads CONFIG_FILE in the shared folder, whose descriptor is -1 if there is
 * none. What is missing or bad keeps its default, but a bad time to keep things
 * is the longest. `complain` may be NULL, or gets "config:LINE: cause" for each
 * bad line. Returns false if any was bad. */
bool config_load(int folder, struct site_config *config,
                 config_complaint *complain);
/* Does the same for a text. */
bool config_parse(const char *text, size_t length, struct site_config *config,
                  config_complaint *complain);
/* Prints every setting, as the file would have it. */
void config_print(const struct site_config *config, FILE *file);

#endif
