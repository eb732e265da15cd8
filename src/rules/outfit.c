#include "rules/outfit.h"

#include "base/lines.h"
#include "base/macros.h"

const char *const robe_choices[ROBES + 2] = {"newest", "vermilion", "celadon",
                                             "sky",    "apricot",   "teal",
                                             "purple", "gold",      "peony"};
const char *const fletching_choices[FLETCHINGS + 2] = {
    "newest",   "goose",  "swallow", "kingfisher", "heron",   "oriole",
    "pheasant", "parrot", "peacock", "eagle",      "phoenix", "crane"};

static const char *const *const piece_words[PIECES] = {robe_choices + 1,
                                                       fletching_choices + 1};

int
outfit_kinds(enum piece piece)
{
    return piece == PIECE_ROBE ? ROBES : FLETCHINGS;
}

const char *
outfit_word(struct outfit outfit, enum piece piece)
{
    return piece_words[piece][outfit.worn[piece]];
}

struct outfit
outfit_from_words(const char *const *words, int count)
{
    struct outfit outfit = {0};

    for (enum piece piece = 0; piece < PIECES && (int)piece < count; piece++) {
        int kind =
            word_find(words[piece], piece_words[piece], outfit_kinds(piece));

        outfit.worn[piece] = (uint8_t)GREATER(kind, 0);
    }
    return outfit;
}

bool
outfit_is_default(struct outfit outfit)
{
    return outfit.worn[PIECE_ROBE] == 0 && outfit.worn[PIECE_FLETCHING] == 0;
}
