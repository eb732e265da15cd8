/* Draws a table: a practice pot while people gather, the match, the podium. */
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
    int match_shown, arrow_shown; /* the first is NO_MATCH as people gather */
    /* The player's arrow has left the hand, but may yet be taken back. */
    bool throw_is_unsent;
    bool on_podium;
    struct match podium_match;
    struct start podium_seats; /* who sat where in `podium_match` */
};

nanos table_view_draw(const struct screen *screen, struct canvas *canvas,
                      struct backdrop *backdrop);

#endif
