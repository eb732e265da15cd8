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

/* The landscapes of VENUE_WILDS, in the order of the Journey's road. */
enum {
    PROVINCE_JIANGNAN,
    PROVINCE_GUILIN,
    PROVINCE_DONGTING,
    PROVINCE_HUANGSHAN,
    PROVINCE_GORGES,
    PROVINCE_EMEI,
    PROVINCE_DUNHUANG,
    PROVINCE_STEPPE,
    PROVINCE_KUNLUN,
    PROVINCE_PENGLAI
};

/* In the wilds, the seed also picks a moment of the hour, a landmark of the
 * province, and a vantage, which decides where the land is high. */
#define LANDMARKS 5
#define MOMENTS 3
#define VANTAGES 10

struct view {
    enum venue venue;
    enum season season;
    enum hour hour;
    uint32_t seed; /* it shapes the mountains and the trees */
    int province;  /* whose landscape VENUE_WILDS shows */
};

/* The views behind the title, practice, other menus and live matches' waiting
 * and result screens. */
extern const struct view title_view, practice_view, menu_view, banquet_view;

/* The same seed always gives the same season, hour and landscape. */
struct view view_from_seed(enum venue venue, uint64_t seed);
/* A scene's view follows from its venue and from where its pots and obstacles
 * stand, so it is the same for all who play or watch it. */
struct view view_of_field(enum venue venue, const struct field *field);
/* The editor keeps to one view of each venue, while things are moved about. */
struct view view_of_draft(enum venue venue);
/* Returns view_of_field() for the first arrow of a round, a run of arrows at
 * one venue. `round` counts from 0. */
struct view view_of_round(const struct layout *layout, int round);
/* The view at a station of the Journey, which is numbered from 1. A stage
 * goes from dawn to night, and has each vantage once. */
struct view view_of_station(int station);
/* These count from 0. */
int view_landmark(const struct view *view);
int view_moment(const struct view *view);
int view_vantage(const struct view *view);
bool view_equal(const struct view *a, const struct view *b);

#endif
