#include "profile/wardrobe.h"

#include "home/rank.h"
#include "home/stages.h"

_Static_assert(CHAMPIONS_ROBE >= RANKS && FLETCHINGS > PROVINCES,
               "each rank and each province has its reward");

void
wardrobe_load(struct wardrobe *wardrobe, const struct home *home, int seals)
{
    wardrobe->is_loaded = true;
    wardrobe_earn(wardrobe, PIECE_ROBE, rank_of_seals(seals));
    wardrobe_earn(wardrobe, PIECE_FLETCHING, stages_provinces_done(home));
}

void
wardrobe_earn(struct wardrobe *wardrobe, enum piece piece, int last)
{
    wardrobe->newest[piece] = GREATER(wardrobe->newest[piece], last);
}

bool
wardrobe_has(const struct wardrobe *wardrobe, enum piece piece, int kind)
{
    return kind <= wardrobe->newest[piece] ||
           kind == wardrobe_newest(wardrobe, piece);
}

int
wardrobe_newest(const struct wardrobe *wardrobe, enum piece piece)
{
    return piece == PIECE_ROBE && wardrobe->has_won_season
               ? CHAMPIONS_ROBE
               : wardrobe->newest[piece];
}

enum setting
wardrobe_setting(enum piece piece)
{
    return piece == PIECE_ROBE ? SETTING_ROBE : SETTING_FLETCHING;
}

struct outfit
wardrobe_outfit(const struct wardrobe *wardrobe,
                const struct preferences *preferences)
{
    struct outfit outfit;

    for (enum piece piece = 0; piece < PIECES; piece++) {
        int kind = preferences_value(preferences, wardrobe_setting(piece)) - 1;

        if (kind < 0 || !wardrobe_has(wardrobe, piece, kind))
            kind = wardrobe_newest(wardrobe, piece);
        outfit.worn[piece] = (uint8_t)kind;
    }
    return outfit;
}
