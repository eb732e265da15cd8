/* Paints a page of the Journey's map: a province's landscape, and across its
 * foreground a road with a stop for each stage. */
#ifndef PAINTING_PROVINCE_MAP_H
#define PAINTING_PROVINCE_MAP_H

#include "painting/map.h"
#include "scenery/view.h"

struct province_map {
    int cols, rows; /* its size in cells */
    int province;
    /* The stop at which the player stands. Stops count from 0 on each page, so
     * this is negative on a later page, and too large on an earlier one. */
    int standing;
    unsigned peopled; /* bit i: other players stand at stop i */
    int robe;         /* the player's (rules/outfit.h) */
};

struct view province_map_view(int province);
/* The cell at which the road passes a stop. Stops -1 and STAGES_A_PROVINCE lie
 * beyond the page's edges. */
struct map_place province_map_stop(const struct province_map *map, int stop);
/* Whether the page is high enough for the players and the rival's gate. */
bool province_map_has_figures(const struct province_map *map);
/* Calls surface_begin(), and paints. Returns false if memory ran out. */
bool province_map_paint(struct surface *surface, struct display display,
                        const struct province_map *map);

#endif
