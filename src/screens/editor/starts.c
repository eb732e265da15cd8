#include "screens/editor/starts.h"

#include "base/translate.h"
#include "formats/match_code.h"
#include "formats/shot_edit.h"
#include "formats/trial_book.h"
#include "rules/journey.h"

enum {
    START_EMPTY,
    START_ROUND,
    START_TRIAL,
    START_STATION = START_TRIAL + TRIALS
};

int
starts_count(int reached)
{
    return START_STATION + reached * STATIONS_A_STAGE;
}

struct sentence
starts_label(int start)
{
    int station = start - START_STATION;
    struct trial trial;

    if (start < START_TRIAL)
        return sentence("%s", start == START_EMPTY ? _("An empty scene")
                                                   : _("Any round of a match"));
    if (station >= 0)
        return sentence(_("Stage %d, station %d"),
                        station / STATIONS_A_STAGE + 1,
                        station % STATIONS_A_STAGE + 1);
    trial_book_open(start - START_TRIAL + 1, &trial);
    return sentence("%s", _(trial.title));
}

struct trial
starts_shot(int start, struct rng *rng)
{
    struct layout layout;
    struct trial trial;

    if (start == START_EMPTY)
        return shot_empty();
    if (start >= START_TRIAL && start < START_STATION) {
        trial_book_open(start - START_TRIAL + 1, &trial);
        return shot_of_field(trial.scene.venue, &trial.scene.field);
    }
    if (start == START_ROUND)
        rules_newest()->lay_out(rng_between(rng, 0, LARGEST_SHORT_SEED),
                                &layout);
    else
        station_lay_out(journey_station(start - START_STATION + 1),
                        layout.rounds, layout.fields);
    return shot_of_field(layout.rounds[0].venue, &layout.fields[0]);
}
