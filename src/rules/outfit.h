/* An outfit is the robe and the fletching (the arrows' feathers) that a player
 * has earned and wears. It changes no flight. See scenery/attire.h for its
 * looks, and profile/wardrobe.h for how it is earned. */
#ifndef RULES_OUTFIT_H
#define RULES_OUTFIT_H

#include <stdbool.h>
#include <stdint.h>

#define ROBES 8
#define CHAMPIONS_ROBE (ROBES - 1) /* for the winner of a season */
#define FLETCHINGS 11

enum piece { PIECE_ROBE, PIECE_FLETCHING, PIECES };

/* An outfit that is all zero is the one that everyone starts with. */
struct outfit {
    uint8_t worn[PIECES];
};

/* The choices of the two settings. Each list has "newest", then the words by
 * which files name the robes or fletchings, and then NULL. */
extern const char *const robe_choices[ROBES + 2];
extern const char *const fletching_choices[FLETCHINGS + 2];

int outfit_kinds(enum piece piece); /* ROBES or FLETCHINGS */
const char *outfit_word(struct outfit outfit, enum piece piece);
/* Reads a word for each piece. One that is unknown, or beyond `count`, gives
 * the default. */
struct outfit outfit_from_words(const char *const *words, int count);
bool outfit_is_default(struct outfit outfit);

#endif
