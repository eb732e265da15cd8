#include "rules/trial.h"

#include <string.h>

#include "rules/rules2.h"

void
trial_begin_match(const struct trial *trial, struct match *match)
{
    const struct field *field = &trial->scene.field;

    *match =
        (struct match){.rules = &rules2,
                       .arrows = trial->arrows,
                       .round_arrows = trial->arrows,
                       .seats = trial->rival.look != OCCUPANT_NOBODY ? 2 : 1};
    memcpy(match->seals, trial->seals, sizeof match->seals);
    match->layout.rounds[0] =
        (struct round){trial->scene.venue,
                       .windy = field->wind != 0 || field->gust.reach != 0};
    for (int arrow = 0; arrow < ARROWS; arrow++)
        match->layout.fields[arrow] = *field;
}
