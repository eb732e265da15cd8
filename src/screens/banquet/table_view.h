/* Draws a table, which is a group of players at the banquet: a practice pot
 * while they gather, then their match, and then the podium with its result. */
#ifndef SCREENS_BANQUET_TABLE_VIEW_H
#define SCREENS_BANQUET_TABLE_VIEW_H

#include "screens/banquet/cheers.h"
#include "screens/banquet/reveal.h"

/* The first member of the table screen's struct. */
struct table_view {
    struct driver driver;
    struct banquet_table table;
    struct reveal reveal;
    struct cheers cheers;
    /* The numbers of the match and the arrow on screen. `match_shown` is
     * NO_MATCH in practice. */
    int match_shown, arrow_shown;
    /* The player's arrow is in the air, but the others have not been told. */
    bool throw_is_unsent;
    bool on_podium;            /* the last match's result is showing */
    struct match podium_match; /* the finished match that the podium shows */
    struct start podium_seats; /* who sat where in `podium_match` */
};

/* Draws the table screen. Returns the game time that the frame shows, or 0, as
 * `draw` in struct screen_type does (ui/screen.h). */
nanos table_view_draw(const struct screen *screen, struct canvas *canvas);

#endif
