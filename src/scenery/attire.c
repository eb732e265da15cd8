#include "scenery/attire.h"

#include <string.h>

#include "base/translate.h"

static const struct {
    const char *name;
    enum ink ink;
} robes[ROBES] = {{N_("Vermilion"), INK_ROBE},
                  {N_("Celadon"), INK_PATINA_LIGHT},
                  {N_("Sky blue"), INK_BLUE_FEATHER},
                  {N_("Apricot"), INK_RED_LIGHT},
                  {N_("Teal"), INK_BAMBOO},
                  {N_("Purple"), INK_VIOLET_FEATHER},
                  {N_("Cloth of gold"), INK_YELLOW_FEATHER}};

static const struct fletching {
    const char *name;
    enum ink main, front;
    char glyph;
} fletchings[FLETCHINGS] = {
    {N_("Goose"), INK_FEATHER, INK_FEATHER, '#'},
    {N_("Swallow"), INK_VIOLET_FEATHER, INK_VIOLET_FEATHER, 'Y'},
    {N_("Kingfisher"), INK_BLUE_FEATHER, INK_ORANGE_FEATHER, 'K'},
    {N_("Egret"), INK_SHAFT, INK_SHAFT, 'S'},
    {N_("Oriole"), INK_YELLOW_FEATHER, INK_YELLOW_FEATHER, '8'},
    {N_("Pheasant"), INK_ORANGE_FEATHER, INK_FEATHER, 'W'},
    {N_("Parrot"), INK_GREEN_FEATHER, INK_FEATHER, '&'},
    {N_("Peacock"), INK_NEPHRITE, INK_BLUE_FEATHER, '@'},
    {N_("Eagle"), INK_LAMP_GLOW, INK_SHAFT, 'M'},
    {N_("Phoenix"), INK_PINK_FEATHER, INK_YELLOW_FEATHER, '%'},
    {N_("Crane"), INK_SHAFT, INK_FEATHER, 'X'}};

struct attire
attire_of_record(const struct record *record, int thrower)
{
    struct attire attire = {true, modes[record->mode].is_live,
                            .thrower = thrower};

    for (int seat = 0; seat < record->seats; seat++)
        attire.outfits[seat] = record->seat[seat].outfit;
    return attire;
}

bool
attire_equal(const struct attire *a, const struct attire *b)
{
    return a->is_banquet == b->is_banquet &&
           memcmp(a->outfits, b->outfits, sizeof a->outfits) == 0;
}

int
attire_robe(const struct attire *attire, int seat)
{
    return seat == NO_SEAT ? 0 : attire->outfits[seat].worn[PIECE_ROBE];
}

struct feathers
attire_feathers(const struct attire *attire, int seat)
{
    int kind = attire->outfits[seat].worn[PIECE_FLETCHING];
    const struct fletching *own = &fletchings[kind];
    bool shows_seat = attire->is_banquet || seat > 0;

    return (struct feathers){shows_seat ? player_feather(seat) : own->main,
                             shows_seat ? own->main : own->front, kind > 0,
                             own->glyph};
}

struct person
attire_person(const struct person *person, int robe)
{
    struct person dressed = *person;

    if (robe > 0 && person == player_person(OCCUPANT_GHOST))
        dressed.sash = robes[robe].ink;
    else if (robe > 0)
        dressed.robe = robes[robe].ink;
    return dressed;
}

const char *
attire_name(enum piece piece, int kind)
{
    return _(piece == PIECE_ROBE ? robes[kind].name : fletchings[kind].name);
}
