#include "scenery/players.h"

#include <string.h>

#include "base/translate.h"

static const struct occupant_look {
    const char *name, *victory, *versus;
    struct person person;
} occupants[OCCUPANTS] = {
    [OCCUPANT_NOBODY] = {"",
                         "",
                         N_("Alone"),
                         {INK_ROBE, INK_FLAME, HEADWEAR_TOPKNOT, 0, 0}},
    [OCCUPANT_NOVICE] = {N_("Novice"),
                         N_("Novice wins"),
                         N_("v Novice"),
                         {INK_GREEN_ROBE, INK_LANTERN, HEADWEAR_BUNS, 0, 40}},
    [OCCUPANT_SCHOLAR] = {N_("Scholar"),
                          N_("Scholar wins"),
                          N_("v Scholar"),
                          {INK_VIOLET_ROBE, INK_SILK, HEADWEAR_WINGED_CAP, 20,
                           0}},
    [OCCUPANT_MASTER] = {N_("Master"),
                         N_("Master wins"),
                         N_("v Master"),
                         {INK_OCHRE_ROBE, INK_PILLAR, HEADWEAR_TOPKNOT, 80,
                          20}},
    [OCCUPANT_FRIEND] = {N_("Friend"),
                         N_("Friend wins"),
                         N_("v Friend"),
                         {INK_ROSE_ROBE, INK_SILK, HEADWEAR_COIL, 0, 0}},
    [OCCUPANT_GHOST] = {N_("Ghost"),
                        N_("Ghost wins"),
                        N_("v Ghost"),
                        {INK_STAR, INK_TILE, HEADWEAR_HOOD, 0, 0}},
    [OCCUPANT_COMPANION] = {N_("Player"),
                            N_("Player wins"),
                            "",
                            {INK_ROSE_ROBE, INK_FLAME, HEADWEAR_TOPKNOT, 0, 0}},
    [OCCUPANT_OWNER] = {N_("You"),
                        N_("You win"),
                        "",
                        {INK_ROBE, INK_FLAME, HEADWEAR_TOPKNOT, 0, 0}},
};

const struct person *
player_person(enum occupant occupant)
{
    return &occupants[occupant].person;
}

const struct person *
player_figure(enum occupant occupant, const struct costume *costume)
{
    static const struct person rivals[PROVINCES] = {
        {INK_ROSE_ROBE, INK_PATINA, HEADWEAR_BUNS, 0, 40},
        {INK_GREEN_ROBE, INK_WOOD, HEADWEAR_CONE, 30, 20},
        {INK_PATINA_LIGHT, INK_SILK, HEADWEAR_WINGED_CAP, 0, 0},
        {INK_PEWTER_LIGHT, INK_LANTERN, HEADWEAR_COIL, 0, 0},
        {INK_VIOLET_ROBE, INK_LANTERN, HEADWEAR_SCARF, 20, 0},
        {INK_BAMBOO, INK_FLAME, HEADWEAR_PETALS, 0, 20},
        {INK_OCHRE_ROBE, INK_PATINA, HEADWEAR_POINTED_CAP, 40, 0},
        {INK_PEWTER, INK_LANTERN, HEADWEAR_PLUME, 0, 0},
        {INK_BLOSSOM, INK_FLAME, HEADWEAR_LOOPS, 0, 0},
        {INK_FLAME, INK_LANTERN, HEADWEAR_POT, 80, 20}};

    for (int rival = 0; rival < PROVINCES; rival++)
        if (costume == costume_of_character(rival))
            return &rivals[rival];
    return player_person(occupant);
}

const struct costume *
player_costume(const struct record *record, int seat)
{
    int character = record_character(record, seat);

    if (character != NO_CHARACTER)
        return costume_of_character(character);
    if (modes[record->mode].is_live)
        return costume_of_seat(seat);
    if (modes[record->mode].has_scene && seat > 0)
        return costume_of_rival(record->trial.rival.name,
                                record->trial.rival.look);
    return costume_of_occupant(record->seat[seat].occupant);
}

enum ink
player_feather(int seat)
{
    static const enum ink feathers[MOST_SEATS] = {
        INK_FEATHER,        INK_RIVAL_FEATHER, INK_YELLOW_FEATHER,
        INK_GREEN_FEATHER,  INK_PINK_FEATHER,  INK_BLUE_FEATHER,
        INK_ORANGE_FEATHER, INK_VIOLET_FEATHER};

    return feathers[seat];
}

struct sentence
player_name(const struct record *record, int seat)
{
    const char *name = record->seat[seat].name;

    if ((modes[record->mode].has_scene && seat > 0) ||
        record_character(record, seat) != NO_CHARACTER)
        name = _(name);
    else if (*name == '\0')
        name = _(occupants[record->seat[seat].occupant].name);

    int number = 1;

    for (int other = 0; other < seat; other++)
        number +=
            strcmp(record->seat[other].name, record->seat[seat].name) == 0 &&
            (record->seat[seat].name[0] != '\0' ||
             record->seat[other].occupant == record->seat[seat].occupant);
    return number > 1 && modes[record->mode].is_live
               ? sentence("%s %d", name, number)
               : text_start(name, SIZE_MAX);
}

struct sentence
player_victory(const struct record *record, int seat)
{
    if (record->seat[seat].name[0] != '\0' || modes[record->mode].is_live)
        return sentence(_("%s wins"), player_name(record, seat).text);
    return sentence("%s", _(occupants[record->seat[seat].occupant].victory));
}

const char *
player_versus(enum occupant opponent)
{
    return _(occupants[opponent].versus);
}
