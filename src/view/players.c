#include "view/players.h"

#include "base/translate.h"

struct wording {
    const char *name, *victory, *versus;
};

static const struct wording occupants[OCCUPANTS] = {
    [OCCUPANT_NOBODY] = {"", "", N_("Alone")},
    [OCCUPANT_NOVICE] = {N_("Novice"), N_("Novice wins"), N_("v Novice")},
    [OCCUPANT_SCHOLAR] = {N_("Scholar"), N_("Scholar wins"), N_("v Scholar")},
    [OCCUPANT_MASTER] = {N_("Master"), N_("Master wins"), N_("v Master")},
    [OCCUPANT_FRIEND] = {N_("Second"), N_("Second wins"), N_("v Second")},
    [OCCUPANT_GHOST] = {N_("Ghost"), N_("Ghost wins"), N_("v Ghost")},
    [OCCUPANT_OWNER] = {N_("You"), N_("You win"), ""},
};

struct player_inks
player_inks(int seat)
{
    static const struct player_inks inks[] = {
        {INK_ROBE, INK_ROBE_SHADE, INK_FEATHER},
        {INK_RIVAL_ROBE, INK_RIVAL_ROBE_SHADE, INK_RIVAL_FEATHER},
    };

    return inks[seat % COUNT(inks)];
}

static const struct wording *
wording_for(const struct record *record, int seat, bool watching)
{
    static const struct wording first = {N_("First"), N_("First wins"), ""};
    static const struct wording watched = {N_("Player"), N_("Player wins"), ""};
    enum occupant occupant = record->seat[seat].occupant;

    if (occupant != OCCUPANT_OWNER)
        return &occupants[occupant];
    if (record_find_seat(record, OCCUPANT_FRIEND) != NO_SEAT)
        return &first;
    return watching ? &watched : &occupants[occupant];
}

const char *
player_name(const struct record *record, int seat, bool watching)
{
    return _(wording_for(record, seat, watching)->name);
}

const char *
player_victory(const struct record *record, int seat, bool watching)
{
    return _(wording_for(record, seat, watching)->victory);
}

const char *
player_versus(enum occupant opponent)
{
    return _(occupants[opponent].versus);
}
