#include "scenery/twists.h"

#include "base/translate.h"
#include "rules/journey.h"
#include "scenery/fine_ways.h"

/* Tips are given at so many stages of each province. */
#define STAGES_WITH_TIPS 2

/* The rounds of rules 1 have no twists, and go by their venues. */
static const struct twist_words venue_words[VENUES] = {
    [VENUE_ROOM] = {.label = N_("Room"),
                    N_("The room: keep under the rafters")},
    [VENUE_HALL] = {.label = N_("Hall"), N_("The hall: throw over the screen")},
    [VENUE_COURTYARD] = {.label = N_("Courtyard"),
                         N_("The courtyard: mind the wind")},
};

const struct twist_words twist_words[TWISTS] = {
    [TWIST_DISTANCE] = {N_("Near and far"), N_("Distance"),
                        N_("Judge the distance")},
    [TWIST_HEIGHT] = {N_("High and low"), N_("Height"), N_("Judge the height")},
    [TWIST_NARROW] = {N_("A narrow neck"), N_("Narrow"),
                      N_("A narrow neck, and no ears")},
    [TWIST_POTS] = {N_("Pot by pot"), N_("Pots"),
                    N_("Only the marked pot counts")},
    [TWIST_RAFTERS] = {N_("Low rafters"), N_("Rafters"),
                       N_("Keep under the rafters")},
    [TWIST_SCREEN] = {N_("Over the screen"), N_("Screen"),
                      N_("Throw over the screen")},
    [TWIST_WIND] = {N_("A stiff wind"), N_("Wind"),
                    N_("The wind carries a high arrow")},
    [TWIST_GUSTS] = {N_("Gusts"), N_("Gusts"),
                     N_("The wind comes and goes: watch it")},
    [TWIST_GATE] = {N_("The moon gate"), N_("Gate"),
                    N_("Throw through the moon gate")},
    [TWIST_GONG] = {N_("The gong"), N_("Gong"), N_("Bank it off the gong")},
    [TWIST_DRUM] = {N_("The drum"), N_("Drum"), N_("Bounce it off the drum")},
    [TWIST_LANTERNS] = {N_("Lanterns"), N_("Lanterns"),
                        N_("Slip past the swinging lanterns")},
    [TWIST_SWING] = {N_("The swinging pot"), N_("Swing"),
                     N_("Throw to where the pot will be")},
    [TWIST_FAR_POT] = {N_("The far pot"), N_("Far pot"), NULL},
    [TWIST_RING] = {N_("The ring"), N_("Ring"), NULL},
    [TWIST_CRAGS] = {N_("Among the crags"), N_("Crags"),
                     N_("Throw over the rock")},
    [TWIST_TURTLE] = {N_("The turtle"), N_("Turtle"), NULL},
    [TWIST_LEDGE] = {N_("From a height"), N_("Ledge"),
                     N_("From up here, an arrow carries far")},
    [TWIST_OVERHANG] = {N_("The overhang"), N_("Overhang"),
                        N_("Keep under the rock")},
    [TWIST_ARCH] = {N_("The arch"), N_("Arch"), NULL},
};

const char *
venue_label(enum venue venue)
{
    return _(venue_words[venue].label);
}

const char *
round_label(const struct match *match, int round)
{
    const struct round *laid = &match->layout.rounds[round];

    return _(match->rules->has_twists ? twist_words[laid->twist].label
                                      : venue_words[laid->venue].label);
}

struct sentence
round_advice(const struct match *match, int round)
{
    const struct round *laid = &match->layout.rounds[round];
    int first_arrow = round * match->round_arrows;
    enum fine_way way = match->layout.fields[first_arrow].fine_way;
    int stage_in_province =
        (laid->station - 1) / STATIONS_A_STAGE % STAGES_A_PROVINCE;

    if (laid->station == 1)
        return sentence("%s", _("Land one, with as few arrows as you can"));
    if (match->is_stage)
        return stage_in_province < STAGES_WITH_TIPS
                   ? sentence(_("Call %s (Tab): a hit is free"),
                              _(fine_way_words[way].name))
                   : (struct sentence){""};
    if (way != FINE_EAR)
        return sentence(_("Call %s (Tab) for more points"),
                        _(fine_way_words[way].name));
    return sentence("%s", _(match->rules->has_twists
                                ? twist_words[laid->twist].advice
                                : venue_words[laid->venue].advice));
}
