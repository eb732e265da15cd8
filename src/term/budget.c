#include "term/budget.h"

#include "base/macros.h"

#define LEAST_SCENE_BYTES 2000
/* Nobody minds waiting this long for a scene, however few its bytes. */
#define PROMPT_SCENE MILLISECONDS(400)
/* This much of the first frame's time may be jitter. */
#define JITTER MILLISECONDS(25)

static enum afforded
look_for(int bytes, nanos time)
{
    static const nanos least_bytes_a_second[] = {[AFFORDS_COLOUR] = 60000,
                                                 [AFFORDS_INK] = 16000,
                                                 [AFFORDS_LINES] = 2800};
    enum afforded look = AFFORDS_COLOUR;

    while (look < AFFORDS_ASCII &&
           time > SECONDS(bytes) / least_bytes_a_second[look])
        look++;
    return look;
}

/* A frame that is slow for its size, but prompt, shows neither that the look is
 * too dear nor that it is affordable. */
static bool
can_judge(enum afforded look, int bytes, nanos time)
{
    return bytes >= LEAST_SCENE_BYTES &&
           (time > PROMPT_SCENE || look_for(bytes, time) <= look);
}

static enum afforded
verdict_on_scene(enum afforded look, int bytes, nanos time)
{
    enum afforded needed = look_for(bytes, time);
    enum afforded with_speed_to_spare = look_for(bytes, time * 3 / 2);

    return needed > look ? needed : LESSER(look, with_speed_to_spare);
}

void
budget_take_frame(struct budget *budget, int bytes, nanos time)
{
    if (!budget->has_timed_a_frame) {
        budget->look = look_for(bytes, time - JITTER);
        /* That is a rough guess, so the next scene alone may raise it. */
        budget->last_verdict = AFFORDS_COLOUR;
        budget->has_timed_a_frame = true;
        /* What passed for jitter may have been slowness. If so, the next scene
         * must correct that before the player throws. */
        budget->may_fall_at_once = look_for(bytes, time) != AFFORDS_COLOUR;
    } else if (can_judge(budget->look, bytes, time)) {
        enum afforded verdict = verdict_on_scene(budget->look, bytes, time);

        if (budget->may_fall_at_once && verdict > budget->look)
            budget->look = verdict;
        budget->may_fall_at_once = false;
        budget->look =
            CLAMP(budget->look, LESSER(verdict, budget->last_verdict),
                  GREATER(verdict, budget->last_verdict));
        budget->last_verdict = verdict;
    }
}
