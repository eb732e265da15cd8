#include "effects/trail.h"

#include "paint/stroke.h"

void
trail_follow(struct trail *trail, const struct trajectory *trajectory, int step)
{
    int passed = LESSER((step + STEPS_PER_TRAIL_DOT - 1) / STEPS_PER_TRAIL_DOT,
                        TRAIL_DOTS);

    for (int dot = 0; dot < passed; dot++) {
        struct vec tip = trajectory_tip(trajectory, dot * STEPS_PER_TRAIL_DOT);

        trail->dots[dot].x = (int32_t)tip.x;
        trail->dots[dot].y = (int32_t)tip.y;
    }
    if (passed > trail->count || step == trajectory->end.steps)
        trail->count = passed;
}

void
trail_draw(struct canvas *canvas, const struct trail *trail)
{
    for (int i = 0; i < trail->count; i++)
        stroke_speck(canvas,
                     point_of((struct vec){trail->dots[i].x, trail->dots[i].y}),
                     '.', INK_TRAIL);
}
