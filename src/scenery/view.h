/*
 * A view is a background: a venue (a place, such as the lake), in some season
 * and at some hour. It is only for show, and never changes a flight. Every look
 * but colour and ink ignores the season and the hour.
 */
#ifndef SCENERY_VIEW_H
#define SCENERY_VIEW_H

#include "rules/layout.h"

enum season {
    SEASON_SPRING,
    SEASON_SUMMER,
    SEASON_AUTUMN,
    SEASON_WINTER,
    SEASONS
};
enum hour { HOUR_DAWN, HOUR_DAY, HOUR_DUSK, HOUR_NIGHT, HOURS };

struct view {
    enum venue venue;
    enum season season;
    enum hour hour;
    uint32_t seed; /* it shapes the mountains and the trees */
    int province;  /* whose landscape VENUE_WILDS shows; see rules/journey.h */
};

/* The views behind the title, practice, other menus and live matches' waiting
 * and result screens. */
extern const struct view title_view, practice_view, menu_view, banquet_view;

/* The same seed always gives the same season, hour and landscape. */
struct view view_from_seed(enum venue venue, uint64_t seed);
/* A scene's view follows from its venue and from where its pots and obstacles
 * stand, so it is the same for all who play or watch it. */
struct view view_of_field(enum venue venue, const struct field *field);
/* Returns view_of_field() for the first arrow of a round, a run of arrows at
 * one venue. `round` counts from 0. */
struct view view_of_round(const struct layout *layout, int round);
/* The view at a station of the Journey, which is numbered from 1. */
struct view view_of_station(int station);
bool view_equal(const struct view *a, const struct view *b);

#endif
