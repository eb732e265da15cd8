/* A page of the Journey's map: the chosen stage's province, and its road. */
#ifndef SCREENS_JOURNEY_MAP_PAGE_H
#define SCREENS_JOURNEY_MAP_PAGE_H

#include "painting/province_map.h"
#include "screens/journey/map_atlas.h"

/* A page starts as all zero. It keeps its painting from frame to frame. */
struct map_page {
    struct box box;
    struct province_map shape;
    struct display display; /* what `painting` was made for */
    struct surface painting;
};

/* Lays the page out in `box`, and paints it unless it is painted already. */
void map_page_prepare(struct map_page *page, const struct atlas *atlas,
                      const struct canvas *canvas, struct box box);
/* Draws the landscape and the road. The page must lie on a panel, which keeps
 * the lines of the plainer looks within its box. */
void map_page_draw_land(const struct map_page *page, struct canvas *canvas);
/* Adds the province's name, the stops and the players. Each stop is a button,
 * numbered from 0. */
void map_page_draw_marks(const struct map_page *page, const struct atlas *atlas,
                         struct canvas *canvas);
void map_page_free(struct map_page *page);

#endif
