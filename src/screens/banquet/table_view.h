/* What someone at a table sees and does: a practice pot while it gathers, then
 * the match, then the podium. */
#ifndef SCREENS_BANQUET_TABLE_VIEW_H
#define SCREENS_BANQUET_TABLE_VIEW_H

#include "play/turn.h"
#include "screens/banquet/cheers.h"
#include "screens/banquet/remote_arrows.h"

struct table_view {
    struct banquet_table table;
    struct turn turn;
    struct remote_arrows remote_arrows;
    struct cheers cheers;
    int match_shown, arrow_shown; /* NO_MATCH while it gathers */
    bool throw_is_untold; /* it has left the hand, but may yet be taken back */
    bool on_podium;
    struct match podium_match;
    struct start podium_seats;
};

/* Returns as a screen's `draw` does. */
nanos table_view_draw(const struct table_view *view, struct clocks clocks,
                      int64_t ambient_ticks, struct canvas *canvas,
                      struct backdrop *backdrop);

#endif
