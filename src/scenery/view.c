#include "scenery/view.h"

#include "base/macros.h"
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

/* A province's seasons, from its first stages to its last. */
static const enum season seasons[PROVINCES][3] = {
    [PROVINCE_JIANGNAN] = {SEASON_SPRING, SEASON_SPRING, SEASON_SUMMER},
    [PROVINCE_GUILIN] = {SEASON_SUMMER, SEASON_SPRING, SEASON_SUMMER},
    [PROVINCE_DONGTING] = {SEASON_SUMMER, SEASON_AUTUMN, SEASON_AUTUMN},
    [PROVINCE_HUANGSHAN] = {SEASON_SPRING, SEASON_AUTUMN, SEASON_WINTER},
    [PROVINCE_GORGES] = {SEASON_AUTUMN, SEASON_AUTUMN, SEASON_AUTUMN},
    [PROVINCE_EMEI] = {SEASON_SPRING, SEASON_SUMMER, SEASON_SUMMER},
    [PROVINCE_DUNHUANG] = {SEASON_AUTUMN, SEASON_SUMMER, SEASON_AUTUMN},
    [PROVINCE_STEPPE] = {SEASON_SUMMER, SEASON_SUMMER, SEASON_AUTUMN},
    [PROVINCE_KUNLUN] = {SEASON_WINTER, SEASON_WINTER, SEASON_WINTER},
    [PROVINCE_PENGLAI] = {SEASON_SPRING, SEASON_SUMMER, SEASON_SPRING}};

/* `stage` counts the province's stages from 0. */
static void
set_province(struct view *view, int province, int stage)
{
    view->province = province;
    view->season =
        seasons[province][stage * COUNT(seasons[0]) / STAGES_A_PROVINCE];
}

static bool
is_dry(int province)
{
    return province == PROVINCE_DUNHUANG || province == PROVINCE_STEPPE;
}

static void
choose_province(struct view *view, bool has_water)
{
    struct rng rng = {view->seed};
    int province;

    do
        province = rng_between(&rng, 0, PROVINCES - 1);
    while (has_water && is_dry(province));
    set_province(view, province, rng_between(&rng, 0, STAGES_A_PROVINCE - 1));
}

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

    struct view view = view_from_seed(venue, seed);

    if (venue == VENUE_WILDS)
        choose_province(&view, field_bodies_of(field, BODY_WATER) != 0);
    return view;
}

struct view
view_of_station(int station)
{
    int stage = (station - 1) / STATIONS_A_STAGE,
        place = (station - 1) % STATIONS_A_STAGE;
    /* Three has no factor in common with VANTAGES, so none comes twice. */
    int vantage = (3 * place + 7 * stage) % VANTAGES;
    /* Adding the stage brings each landmark round to every hour. */
    int landmark = station + stage;
    struct view view = {
        .venue = VENUE_WILDS,
        .hour = (enum hour)(place / MOMENTS),
        .seed = (uint32_t)((landmark * VANTAGES + vantage) * MOMENTS +
                           place % MOMENTS)};

    set_province(&view, journey_province(stage + 1), stage % STAGES_A_PROVINCE);
    return view;
}

int
view_moment(const struct view *view)
{
    return (int)(view->seed % MOMENTS);
}

int
view_vantage(const struct view *view)
{
    return (int)(view->seed / MOMENTS % VANTAGES);
}

int
view_landmark(const struct view *view)
{
    return (int)(view->seed / MOMENTS / VANTAGES % LANDMARKS);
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

struct view
view_of_draft(enum venue venue)
{
    struct view view = view_from_seed(venue, 0);

    view.season = SEASON_SPRING;
    view.hour = HOUR_DAY;
    return view;
}
