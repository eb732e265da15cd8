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
                  {N_("Cloth of gold"), INK_YELLOW_FEATHER},
                  {N_("Peony"), INK_ROSE_ROBE}};

static const struct fletching {
    const char *name;
    char glyph;
    struct vanes main, front;
} fletchings[FLETCHINGS] = {
    {N_("Goose"), .glyph = '#'},
    {N_("Swallow"),
     'Y',
     {INK_VIOLET_FEATHER, 0x5f00af},
     {INK_VIOLET_FEATHER, 0x5f00af}},
    {N_("Kingfisher"),
     'K',
     {INK_BLUE_FEATHER, 0x0000d7},
     {INK_ORANGE_FEATHER, 0x870000}},
    {N_("Heron"), 'S', {INK_SHAFT, 0x005f87}, {INK_SHAFT, 0x005f87}},
    {N_("Oriole"),
     '8',
     {INK_YELLOW_FEATHER, 0x5f5f00},
     {INK_YELLOW_FEATHER, 0x5f5f00}},
    {N_("Pheasant"),
     'W',
     {INK_ORANGE_FEATHER, 0x875f00},
     {INK_FEATHER, 0x870000}},
    {N_("Parrot"), '&', {INK_GREEN_FEATHER, 0x005f00}, {INK_FEATHER, 0x870000}},
    {N_("Peacock"),
     '@',
     {INK_NEPHRITE, 0x005f5f},
     {INK_BLUE_FEATHER, 0x0000d7}},
    {N_("Eagle"), 'M', {INK_LAMP_GLOW, 0x5f0000}, {INK_SHAFT, 0x444444}},
    {N_("Phoenix"),
     '%',
     {INK_PINK_FEATHER, 0x87005f},
     {INK_YELLOW_FEATHER, 0x87005f}},
    {N_("Crane"), 'X', {INK_SHAFT, 0x1c1c1c}, {INK_FEATHER, 0xaf0000}}};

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

static struct vanes
seats_vanes(int seat)
{
    enum ink ink = player_feather(seat);

    return (struct vanes){ink,
                          colour_mix(ink_colours[ink].painted, 0x000000, 0.3)};
}

struct feathers
attire_feathers(const struct attire *attire, int seat)
{
    int kind = attire->outfits[seat].worn[PIECE_FLETCHING];
    const struct fletching *own = &fletchings[kind];

    if (kind == 0 || attire->is_banquet || seat > 0)
        return (struct feathers){seats_vanes(seat), own->main, kind > 0,
                                 own->glyph};
    return (struct feathers){own->main, own->front, true, own->glyph};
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
