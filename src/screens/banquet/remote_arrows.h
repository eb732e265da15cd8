/* The others' arrows at a banquet, all in the air at once. */
#ifndef SCREENS_BANQUET_REMOTE_ARROWS_H
#define SCREENS_BANQUET_REMOTE_ARROWS_H

#include "banquet/live_match.h"
#include "scenery/stage.h"

struct remote_arrows {
    bool was_hidden;
    int shown[MOST_SEATS]; /* each seat's attempts that have landed in sight */
    struct remote_arrow {
        bool flying;
        int released; /* the step of the field that it was thrown into */
        int step;
        nanos began;
        struct trajectory trajectory;
    } arrows[MOST_SEATS];
};

/* Takes all of the arrows before the table's as seen. */
void remote_arrows_catch_up(struct remote_arrows *remote_arrows,
                            const struct live_match *game);
/* Launches what is new, unless it must stay hidden, and leaves what lands on
 * the stage. */
void remote_arrows_advance(struct remote_arrows *remote_arrows,
                           const struct live_match *game, bool hidden,
                           struct stage *stage, nanos now);
nanos remote_arrows_deadline(const struct remote_arrows *remote_arrows,
                             nanos now);
/* In lines if `paint` is NULL. */
void remote_arrows_draw_arrows(const struct remote_arrows *remote_arrows,
                               const struct field *field, struct canvas *canvas,
                               struct surface *paint);
void remote_arrows_draw_names(const struct remote_arrows *remote_arrows,
                              const struct record *record,
                              const struct field *field, struct canvas *canvas);
/* As far as each seat's arrows have been seen. */
struct match remote_arrows_standings(const struct remote_arrows *remote_arrows,
                                     const struct live_match *game);

#endif
