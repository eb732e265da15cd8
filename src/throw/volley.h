/* The others' arrows at a banquet, all in the air at once. */
#ifndef THROW_VOLLEY_H
#define THROW_VOLLEY_H

#include "banquet/live_match.h"
#include "scenery/stage.h"

struct volley {
    bool was_hidden;
    int shown[MOST_SEATS]; /* each seat's attempts that have landed in sight */
    struct volley_arrow {
        bool flying;
        int released; /* the step of the field that it was thrown into */
        int step;
        nanos began;
        struct trajectory trajectory;
    } arrows[MOST_SEATS];
};

/* Takes all of the arrows before the table's as seen. */
void volley_catch_up(struct volley *volley, const struct live_match *game);
/* Launches what is new, unless it must stay hidden, and leaves what lands on
 * the stage. */
void volley_advance(struct volley *volley, const struct live_match *game,
                    bool hidden, struct stage *stage, nanos now);
nanos volley_deadline(const struct volley *volley, nanos now);
/* In lines if `paint` is NULL. */
void volley_draw_arrows(const struct volley *volley, const struct field *field,
                        struct canvas *canvas, struct surface *paint);
void volley_draw_names(const struct volley *volley, const struct record *record,
                       const struct field *field, struct canvas *canvas);
/* As far as each seat's arrows have been seen. */
struct match volley_standings(const struct volley *volley,
                              const struct live_match *game);

#endif
