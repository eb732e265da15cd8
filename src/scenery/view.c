#include "scenery/view.h"

#include "rules/journey.h"
#include "rules/rng.h"

const struct view title_view = {VENUE_LAKE, SEASON_AUTUMN, HOUR_DUSK,
                                .seed = 1},
                  practice_view = {VENUE_COURTYARD, SEASON_SPRING, HOUR_DAY,
                                   .seed = 1},
                  menu_view = {VENUE_COURTYARD, SEASON_SPRING, HOUR_NIGHT,
                               .seed = 1},
                  banquet_view = {VENUE_STREET, SEASON_WINTER, HOUR_NIGHT,
                                  .seed = 1};

struct view
view_from_seed(enum venue venue, uint64_t seed)
{
    struct rng rng = {seed};
    struct view view = {.venue = venue};

    view.season = (enum season)rng_between(&rng, 0, SEASONS - 1);
    view.hour = (enum hour)rng_between(&rng, 0, HOURS - 1);
    view.seed = (uint32_t)rng_next(&rng);
    return view;
}

struct view
view_of_field(enum venue venue, const struct field *field)
{
    uint64_t seed = venue;

    for (int i = 0; i < field->count; i++) {
        struct bounds bounds = body_bounds(&field->bodies[i]);

        seed =
            (seed * 2003 + (uint64_t)bounds.left) * 2003 + (uint64_t)bounds.top;
    }
    return view_from_seed(venue, seed);
}

struct view
view_of_station(int station)
{
    struct view view = view_from_seed(VENUE_WILDS, (uint64_t)station);

    view.province = journey_province((station - 1) / STATIONS_A_STAGE + 1);
    return view;
}

struct view
view_of_round(const struct layout *layout, int round)
{
    int first_arrow = round * ARROWS_PER_ROUND;

    if (layout->rounds[round].station > 0)
        return view_of_station(layout->rounds[round].station);
    return view_of_field(layout->rounds[round].venue,
                         &layout->fields[first_arrow]);
}

bool
view_equal(const struct view *a, const struct view *b)
{
    return a->venue == b->venue && a->season == b->season &&
           a->hour == b->hour && a->seed == b->seed &&
           a->province == b->province;
}
