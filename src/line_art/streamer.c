#include "line_art/streamer.h"

#include <math.h>

#include "line_art/rigging.h"
#include "paint/stroke.h"

static void
draw_silk_in_dots(struct canvas *canvas,
                  const struct point spine[STREAMER_JOINTS])
{
    int strands = (int)fmax(STREAMER_WIDTH * canvas->viewport.scale_up, 2);

    for (int strand = 0; strand < strands; strand++) {
        struct point points[STREAMER_JOINTS];

        for (int i = 0; i < STREAMER_JOINTS; i++)
            points[i] = (struct point){
                spine[i].x, spine[i].y - STREAMER_WIDTH *
                                             (1 - (double)i / STREAMER_JOINTS) *
                                             strand / (strands - 1)};
        stroke_path(canvas, points, STREAMER_JOINTS, INK_BLOSSOM);
    }
}

static void
draw_silk_in_ascii(struct canvas *canvas,
                   const struct point spine[STREAMER_JOINTS], int wind)
{
    for (int i = 1; i < STREAMER_JOINTS; i++)
        stroke_glyph(canvas, spine[i], wind == 0 ? '!' : '~', INK_BLOSSOM);
    if (wind != 0)
        stroke_glyph(canvas, spine[STREAMER_JOINTS - 1], wind < 0 ? '<' : '>',
                     INK_BLOSSOM);
}

void
streamer_stroke(struct canvas *canvas, const struct streamer *streamer)
{
    struct point top = streamer->spine[0];

    rigging_thread(canvas, (struct point){top.x, streamer->foot + 1},
                   (struct point){top.x, top.y + 20}, INK_CORD);
    if (canvas->display.unicode)
        draw_silk_in_dots(canvas, streamer->spine);
    else
        draw_silk_in_ascii(canvas, streamer->spine, streamer->wind);
}
