#include "painting/province_map.h"

#include <math.h>

#include "painting/land/ground.h"
#include "painting/land/provinces.h"
#include "painting/people/figure.h"
#include "painting/venues/venues.h"
#include "rules/journey.h"

#define LEAST_COLS_A_STOP 6
#define LEAST_FIGURE_ROWS 11
/* A page shows at least this much of the landscape, in world units. */
#define SHOWN_WIDTH 1000
#define SHOWN_HEIGHT 760
#define TRODDEN 0xf8e8c0
#define CINNABAR 0xc23a22
#define ROOF 0x24343c
#define GILT 0xf0c050
#define PLAYER_SIZE 0.56
#define OTHERS_SIZE 0.4
/* With wider pixels, their heads would be as large as their bodies. */
#define WIDEST_PIXEL_FOR_OTHERS 9
#define ASIDE 0.5 /* of the way to the stop before */
#define ROAD_POINTS (STAGES_A_PROVINCE + 2)

/* The foreground's brush has its origin at the top left. Its unit is a column's
 * width, so a row is two units high. */
struct foreground {
    const struct easel *easel;
    const struct province_map *map;
    struct brush brush;
    struct point road[ROAD_POINTS]; /* from stop -1 on */
};

/* Each province is shown as at one of its stations, for a light that suits it
 * and a sight of its chief landmark. */
struct view
province_map_view(int province)
{
    static const int stations[PROVINCES] = {5,  14, 37, 46, 64,
                                            55, 96, 14, 46, 5};

    return view_of_station(province * STAGES_A_PROVINCE * STATIONS_A_STAGE +
                           stations[province]);
}

bool
province_map_has_figures(const struct province_map *map)
{
    return map->rows >= LEAST_FIGURE_ROWS;
}

/* Whether stops are so close that they must lie on two rows in turn. */
static bool
is_crowded(const struct province_map *map)
{
    return map->cols < LEAST_COLS_A_STOP * STAGES_A_PROVINCE;
}

/* The rows under the road's lowest stretch. */
static int
verge_rows(const struct province_map *map)
{
    return 1 + map->rows / 14;
}

struct map_place
province_map_stop(const struct province_map *map, int stop)
{
    double across = (stop + 0.7) / (STAGES_A_PROVINCE + 0.5);
    double wave = 0.5 + 0.5 * sin(1.05 * stop + 2.3 * map->province);
    int rise = is_crowded(map)
                   ? stop & 1
                   : (int)lround(wave * fmin(map->rows, map->cols / 4.0) / 8);

    return (struct map_place){(int)lround(across * map->cols),
                              map->rows - 1 - verge_rows(map) - rise};
}

/* Returns a point of the road. `along` is a stop, or lies between two. */
static struct point
road_at(const struct foreground *front, double along)
{
    int before = (int)floor(along);
    struct point near[4];

    for (int i = 0; i < COUNT(near); i++)
        near[i] = front->road[CLAMP(before + i, 0, ROAD_POINTS - 1)];
    return (struct point){
        spline(near[0].x, near[1].x, near[2].x, near[3].x, along - before),
        spline(near[0].y, near[1].y, near[2].y, near[3].y, along - before)};
}

/* Fills from the road, raised by `lift`, down to the page's foot. */
static void
fill_below_road(const struct foreground *front, double lift,
                const struct fill *fill)
{
    enum { STEPS = 4 }; /* from one stop to the next */
    struct point outline[2 + STEPS * (ROAD_POINTS - 1) + 1] = {
        {front->map->cols, -2 * front->map->rows}, {0, -2 * front->map->rows}};

    for (int i = 0; i + 2 < COUNT(outline); i++) {
        outline[i + 2] = road_at(front, i / (double)STEPS - 1);
        outline[i + 2].y += lift;
    }
    paint_polygon(front->brush, outline, COUNT(outline), fill);
}

/* The road runs along a ridge, which mist parts from the land behind it. */
static void
paint_ridge(const struct foreground *front)
{
    const struct easel *easel = front->easel;
    const struct light *light = &easel->light;
    colour grass = ground_colour(
        easel, province_of(&easel->tableau->view)->pigments.ground);
    colour shade = colour_mix(grass, light->ranges[RANGES - 1], 0.75);
    double foot = -2.0 * front->map->rows, crest = 1 + front->map->rows / 16.0;

    fill_below_road(front, 1.7 * crest, FLAT(see_through(light->mist, 0.35)));
    fill_below_road(front, crest,
                    DOWNWARDS(0.68 * foot, foot, grass,
                              colour_mix(grass, shade, 0.5), shade));
}

/* The road is faint beyond the place that the player has come to. */
static void
paint_road(const struct foreground *front)
{
    int trodden = LESSER(front->map->standing + 2, ROAD_POINTS);
    double width = 0.6 + front->map->rows / 40.0;
    colour dust = front->easel->light.has_snow ? 0x8a5410 : TRODDEN;

    paint_stroke(front->brush, front->road, ROAD_POINTS, width, width,
                 FLAT(see_through(dust, 0.35)));
    if (trodden > 1)
        paint_stroke(brush_as(front->brush, ROLE_COLOURED), front->road,
                     trodden, width, width, FLAT(dust));
}

/* A gateway stands over the rival's stop. */
static void
paint_gate(const struct foreground *front)
{
    struct point at = front->road[STAGES_A_PROVINCE];
    double size = fmin(front->map->cols / 76.0, front->map->rows / 17.0);
    struct brush brush = brush_scaled(
        brush_as(brush_at(front->brush, at.x, at.y + 1), ROLE_COLOURED), size,
        size);

    for (int side = -1; side <= 1; side += 2)
        paint_box(brush_in_pixels(brush), 2 * side - 0.5, -1, 2 * side + 0.5, 5,
                  FLAT(CINNABAR));
    paint_box(brush_in_pixels(brush), -3, 4, 3, 5, FLAT(CINNABAR));
    paint_box(brush_in_pixels(brush), -1, 4, 1, 5, FLAT(GILT));
    paint_polygon(brush,
                  POINTS({-4.6, 6.2}, {-3.4, 5}, {3.4, 5}, {4.6, 6.2}, {3, 6},
                         {2, 7}, {-2, 7}, {-3, 6}),
                  FLAT(ROOF));
}

static void
paint_traveller(const struct foreground *front, const struct costume *costume,
                int robe, double along, double size)
{
    struct point at = road_at(front, along);
    struct point feet =
        brush_to_samples(&front->brush, (struct point){at.x, at.y + 1});
    struct figure traveller = {
        costume,
        {10, 0, 20, 0.05, .near_hand = {60, -70}, {-50, -90}, -10},
        brush_from_samples(&front->easel->brush, feet),
        .size = size,
        .robe = robe};

    figure_paint(front->easel, &traveller);
}

/* One figure stands for all the others at a stop. It makes way for the player,
 * as everyone does for the gate. */
static void
paint_travellers(const struct foreground *front)
{
    const struct province_map *map = front->map;
    bool has_others =
        brush_pixel(front->easel->brush).x < WIDEST_PIXEL_FOR_OTHERS;

    for (int stop = 0; stop < STAGES_A_PROVINCE; stop++) {
        double along = stop - (journey_has_rival(stop + 1) ? ASIDE : 0);

        if (has_others && map->peopled >> stop & 1)
            paint_traveller(front, costume_of_onlooker((unsigned)stop), 0,
                            along - (stop == map->standing ? ASIDE : 0),
                            OTHERS_SIZE);
        if (stop == map->standing)
            paint_traveller(front, costume_of_occupant(OCCUPANT_OWNER),
                            map->robe, along, PLAYER_SIZE);
    }
}

static struct viewport
viewport_for(const struct province_map *map)
{
    int floor_row = map->rows - verge_rows(map);
    double scale = fmin((double)map->cols * DOTS_ACROSS / SHOWN_WIDTH,
                        (double)floor_row * DOTS_DOWN / SHOWN_HEIGHT);

    return (struct viewport){
        scale, scale,
        (int)lround((map->cols * DOTS_ACROSS - WORLD_WIDTH * scale) / 2),
        .floor_row = floor_row};
}

bool
province_map_paint(struct surface *surface, struct display display,
                   const struct province_map *map)
{
    struct tableau tableau = {.view = province_map_view(map->province)};

    display.cols = map->cols;
    display.rows = map->rows;
    if (!surface_begin(surface, &display, viewport_for(map)))
        return false;

    struct easel easel = easel_for(surface, &tableau);
    double unit = DOTS_ACROSS / surface->viewport.scale;
    struct foreground front = {
        &easel, map,
        .brush = brush_scaled(brush_at(easel.brush, easel.left, easel.top),
                              unit, unit)};

    for (int i = 0; i < ROAD_POINTS; i++) {
        struct map_place place = province_map_stop(map, i - 1);

        /* A crowded road runs level, between its two rows of stops. */
        front.road[i] = (struct point){
            place.col, is_crowded(map) ? -2 * province_map_stop(map, 0).row
                                       : -2 * place.row - 1};
    }
    wilds_paint(&easel);
    easel.light = province_light(&tableau.view, easel.in_ink);
    paint_ridge(&front);
    paint_road(&front);
    surface_finish_layer(surface);
    surface_start_layer(surface, LAYER_PEOPLE);
    if (province_map_has_figures(map)) {
        paint_gate(&front);
        paint_travellers(&front);
    }
    surface_finish_layer(surface);
    return true;
}
