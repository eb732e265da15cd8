#include "scenery/venues.h"

#include "base/translate.h"

const struct venue_look venue_looks[VENUES] = {
    [VENUE_ROOM] = {&room_scenery, N_("Room"),
                    N_("The room: keep under the rafters")},
    [VENUE_HALL] = {&hall_scenery, N_("Hall"),
                    N_("The hall: throw over the screen")},
    [VENUE_COURTYARD] = {&courtyard_scenery, N_("Courtyard"),
                         N_("The courtyard: mind the wind")},
    [VENUE_GROVE] = {.scenery = &grove_scenery},
    [VENUE_TEMPLE] = {.scenery = &temple_scenery},
    [VENUE_STREET] = {.scenery = &street_scenery},
    [VENUE_LAKE] = {.scenery = &lake_scenery},
};
