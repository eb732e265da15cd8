#include "paint/brush.h"

#include <math.h>

#define MOST_CORNERS 512
#define MOST_CROSSINGS 128
/* A gentle gradient passes fewer stops than this from one sample to the next.
 */
#define GENTLE_SLOPE 0.04
/* A see-through glow with less slope needs only one colour in each pixel. */
#define SOFT_GLOW_SLOPE 0.5
#define WHOLE_ROW (1 << 16)

/* Where an edge crosses a row, and whether it runs down (1) or up (-1). */
struct row_crossing {
    double x;
    int direction;
};

struct brush
brush_for_world(struct surface *surface)
{
    const struct viewport *viewport = &surface->viewport;
    double across = (double)SAMPLES_ACROSS / DOTS_ACROSS,
           down = (double)surface->fitting.blocks.samples_down / DOTS_DOWN;
    struct point dot = viewport_dot(viewport, (struct point){0, 0});

    return (struct brush){surface,
                          {dot.x * across, dot.y * down},
                          {viewport->scale * across, 0},
                          {0, -viewport->scale_up * down},
                          .role = ROLE_SCENERY};
}

struct brush
brush_at(struct brush brush, double x, double y)
{
    brush.origin = brush_to_samples(&brush, (struct point){x, y});
    return brush;
}

struct brush
brush_scaled(struct brush brush, double across, double up)
{
    brush.x_step =
        (struct point){brush.x_step.x * across, brush.x_step.y * across};
    brush.y_step = (struct point){brush.y_step.x * up, brush.y_step.y * up};
    return brush;
}

struct brush
brush_turned(struct brush brush, double anticlockwise)
{
    struct point u = brush.x_step, v = brush.y_step;
    double c = cos(anticlockwise), s = sin(anticlockwise);

    brush.x_step = (struct point){c * u.x + s * v.x, c * u.y + s * v.y};
    brush.y_step = (struct point){c * v.x - s * u.x, c * v.y - s * u.y};
    return brush;
}

struct brush
brush_as(struct brush brush, enum role role)
{
    brush.role = role;
    return brush;
}

struct brush
brush_in_pixels(struct brush brush)
{
    brush.in_pixels = true;
    return brush;
}

struct point
brush_pixel(struct brush brush)
{
    return (struct point){
        PIXEL_ACROSS / length_of(brush.x_step.x, brush.y_step.x),
        PIXEL_DOWN / length_of(brush.x_step.y, brush.y_step.y)};
}

struct point
brush_snap(struct brush brush, struct point at)
{
    struct point place = brush_to_samples(&brush, at);

    return brush_from_samples(
        &brush, (struct point){round(place.x / PIXEL_ACROSS) * PIXEL_ACROSS,
                               round(place.y / PIXEL_DOWN) * PIXEL_DOWN});
}

colour
brush_colour_at(struct brush brush, struct point at)
{
    const struct surface *surface = brush.surface;
    struct point place = brush_to_samples(&brush, at);
    int x = (int)CLAMP(place.x, 0, surface->width - 1),
        y = (int)CLAMP(place.y, 0, surface->height - 1);

    return surface->samples[y * surface->width + x] & RGB_BITS;
}

static inline sample
painted_over(sample under, colour paint, enum role role)
{
    unsigned clear = paint >> 24;

    return (colour_blend(paint, under, clear + (clear >> 7)) & RGB_BITS) |
           (clear < 128 ? (sample)role << 24 : under & ~RGB_BITS);
}

/* Gives a point's place in a gradient: its x runs from 0 to 1 along a linear
 * one, and its distance from 0 runs to 1 in a round one. */
static struct point
in_gradient(const struct fill *fill, struct point at)
{
    struct point way = {fill->to.x - fill->from.x, fill->to.y - fill->from.y};
    struct point out = {at.x - fill->from.x, at.y - fill->from.y};

    if (fill->kind == FILL_LINEAR)
        return (struct point){(out.x * way.x + out.y * way.y) /
                                  fmax(way.x * way.x + way.y * way.y, 1e-9),
                              0};
    if (fill->kind == FILL_ROUND)
        return (struct point){out.x / fmax(fill->to.x, 1e-9),
                              out.y / fmax(fill->to.y, 1e-9)};
    return fill->kind >= FILL_SHADER ? at : (struct point){0, 0};
}

/* A fill, with the place in it of the first sample and the steps to others. */
struct laid_fill {
    const struct fill *fill;
    struct point first, across, down;
    int run; /* how many samples along a row share one colour: a power of 2 */
};

/* Returns how many samples along a row may share a colour. A cell shows only
 * two colours, so a gentle gradient needs just one colour across each cell. */
static int
run_length(const struct brush *brush, const struct fill *fill,
           struct point across)
{
    double stops_a_sample = fill->count * (fabs(across.x) + fabs(across.y));

    if (brush->behind_pot || fill->kind == FILL_SHADER)
        return 1;
    if (fill->kind == FILL_SOFT_SHADER)
        return PIXEL_ACROSS;
    if (stops_a_sample == 0)
        return WHOLE_ROW;
    if (stops_a_sample < GENTLE_SLOPE)
        return SAMPLES_ACROSS;

    bool is_glow = fill->kind == FILL_ROUND && fill->stops[0] >> 24 != 0 &&
                   brush->role == ROLE_SCENERY;

    return is_glow && stops_a_sample < SOFT_GLOW_SLOPE ? PIXEL_ACROSS : 1;
}

static struct laid_fill
lay_fill(const struct brush *brush, const struct fill *fill)
{
    struct point first = in_gradient(
                     fill, brush_from_samples(brush, (struct point){0.5, 0.5})),
                 right = in_gradient(
                     fill, brush_from_samples(brush, (struct point){1.5, 0.5})),
                 below = in_gradient(
                     fill, brush_from_samples(brush, (struct point){0.5, 1.5}));
    struct point across = {right.x - first.x, right.y - first.y};

    return (struct laid_fill){fill,
                              first,
                              across,
                              {below.x - first.x, below.y - first.y},
                              run_length(brush, fill, across)};
}

static colour
paint_at(const struct laid_fill *laid, double x, int y, sample under)
{
    const struct fill *fill = laid->fill;
    struct point at = {laid->first.x + x * laid->across.x + y * laid->down.x,
                       laid->first.y + x * laid->across.y + y * laid->down.y};

    if (fill->kind >= FILL_SHADER)
        return fill->shade(fill->context, at, under & RGB_BITS);
    return colour_among(fill->stops, fill->count,
                        fill->kind == FILL_ROUND
                            ? sqrtf((float)(at.x * at.x + at.y * at.y))
                            : at.x);
}

/* Samples are taken four at a time, so that few branches are needed. */
static inline void
fill_four(sample *samples, sample s)
{
    samples[0] = samples[1] = samples[2] = samples[3] = s;
}

static inline bool
are_four(const sample *samples, sample s)
{
    return ((samples[0] ^ s) | (samples[1] ^ s) | (samples[2] ^ s) |
            (samples[3] ^ s)) == 0;
}

static inline void
lay_paint(sample *next, const sample *end, colour paint, enum role role)
{
    if (paint >> 24 == 0) {
        sample over = paint | (sample)role << 24;

        for (; end - next >= 4; next += 4)
            fill_four(next, over);
        while (next < end)
            *next++ = over;
    } else if (paint >> 24 < 255) {
        /* Neighbouring samples are often the same, and are blended once. */
        while (next < end) {
            sample under = *next, over = painted_over(under, paint, role);

            for (; end - next >= 4 && are_four(next, under); next += 4)
                fill_four(next, over);
            while (next < end && *next == under)
                *next++ = over;
        }
    }
}

/* The colours of the last span that was worked out, by their first samples. */
struct last_span {
    int y, first, end;
    colour paints[GRID_MOST_COLS * SAMPLES_ACROSS];
};

/* Paints row `y` from `first` to just before `end`. If the fill is smooth
 * enough for neighbouring samples to share a colour, an odd row reuses the
 * colours of the row above, which `last` keeps. */
static void
fill_span(const struct brush *brush, int y, int first, int end,
          const struct laid_fill *laid, struct last_span *last)
{
    sample *row =
        first < end ? surface_touch(brush->surface, y, first, end) : NULL;
    int run = laid->run;
    bool repeats = run > 1 && run < WHOLE_ROW && y % 2 == 1 && last->y == y - 1;

    if (row == NULL)
        return;
    for (int start = first & -run; start < end; start += run) {
        int x = GREATER(start, first), stop = LESSER(start + run, end);

        if (brush->behind_pot && sample_role(row[x]) == ROLE_POT)
            continue;
        if (!repeats || start < last->first || start >= last->end)
            last->paints[start] =
                paint_at(laid, (x + stop - 1) / 2.0, y, row[x]);
        lay_paint(row + x, row + stop, last->paints[start], brush->role);
    }
    if (!repeats) {
        last->y = y;
        last->first = first & -run;
        last->end = end;
    }
}

/* The nearest multiple of `pitch`, from 0 to `limit`. */
static int
nearest(double place, int pitch, int limit)
{
    return (int)(CLAMP(place, 0, limit) / pitch + 0.5) * pitch;
}

/* The edges that cross a level, each by the corner where it ends. The same ones
 * cross every level down to that of the next corner. */
struct edges {
    int count;
    int ends[MOST_CROSSINGS];
    double next_corner;
};

static void
find_edges(const struct point *corners, int count, double level,
           struct edges *edges)
{
    bool was_above = corners[count - 1].y <= level;

    edges->count = 0;
    edges->next_corner = INFINITY;
    for (int i = 0; i < count; i++) {
        bool is_above = corners[i].y <= level;

        if (!is_above)
            edges->next_corner = LESSER(edges->next_corner, corners[i].y);
        if (is_above != was_above && edges->count < MOST_CROSSINGS)
            edges->ends[edges->count++] = i;
        was_above = is_above;
    }
}

/* Lists where the edges cross a level, from left to right. */
static int
find_crossings(const struct point *corners, int count, double level,
               struct edges *edges,
               struct row_crossing crossings[MOST_CROSSINGS])
{
    int found = 0;

    if (level >= edges->next_corner)
        find_edges(corners, count, level, edges);
    while (found < edges->count) {
        int end = edges->ends[found];
        struct point a = corners[end > 0 ? end - 1 : count - 1],
                     b = corners[end];
        double x = a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y);
        int place = found++;

        for (; place > 0 && crossings[place - 1].x > x; place--)
            crossings[place] = crossings[place - 1];
        crossings[place] = (struct row_crossing){x, a.y < b.y ? 1 : -1};
    }
    return found;
}

void
paint_polygon(struct brush brush, const struct point *points, int count,
              const struct fill *fill)
{
    int across = brush.in_pixels ? PIXEL_ACROSS : 1,
        down = brush.in_pixels ? PIXEL_DOWN : 1;
    int width = brush.surface->width, height = brush.surface->height;
    struct point corners[MOST_CORNERS];
    struct row_crossing crossings[MOST_CROSSINGS];
    double top = height, bottom = 0, left = width, right = 0;

    count = LESSER(count, MOST_CORNERS);
    for (int i = 0; i < count; i++) {
        corners[i] = brush_to_samples(&brush, points[i]);
        top = LESSER(top, corners[i].y);
        bottom = GREATER(bottom, corners[i].y);
        left = LESSER(left, corners[i].x);
        right = GREATER(right, corners[i].x);
    }
    if (count < 3 || left >= width || right <= 0)
        return;

    struct laid_fill laid = lay_fill(&brush, fill);
    struct last_span last;
    struct edges edges;

    edges.count = 0;
    edges.next_corner = -INFINITY;
    last.y = last.first = last.end = -1;
    for (int y = nearest(top, down, height),
             end = nearest(bottom, down, height);
         y < end; y += down) {
        int found =
            find_crossings(corners, count, y + down / 2.0, &edges, crossings);
        int winding = 0;

        for (int i = 0; i + 1 < found; i++) {
            winding += crossings[i].direction;
            for (int row = y; winding != 0 && row < y + down; row++)
                fill_span(&brush, row, nearest(crossings[i].x, across, width),
                          nearest(crossings[i + 1].x, across, width), &laid,
                          &last);
        }
    }
}
