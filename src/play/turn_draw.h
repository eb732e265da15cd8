/* A turn as a picture, but for the top of the HUD. */
#ifndef PLAY_TURN_DRAW_H
#define PLAY_TURN_DRAW_H

#include "play/turn.h"

/* What the screen adds to it. All zero is nothing. */
struct turn_trimmings {
    int64_t ambient_ticks; /* how long the wind has carried its petals */
    int score_col;         /* where points fly to */
    const char *speaker;   /* whose verdict is showing, if that needs saying */
    const char *remark;    /* in place of the verdict, or NULL */
    /* For anything else that moves. `paint` is NULL where that is drawn in
     * lines. */
    void (*paint_more)(const void *context, struct canvas *canvas,
                       struct surface *paint);
    const void *context;
};

/* The seat whose verdict is showing. */
int turn_verdict_seat(const struct turn *turn);
/* Returns as a screen's `draw` does. */
nanos turn_draw(const struct turn *turn, const struct turn_trimmings *trimmings,
                struct canvas *canvas, struct backdrop *backdrop);

#endif
