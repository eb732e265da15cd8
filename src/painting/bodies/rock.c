/*
 * Paints rock in the blue-green manner: slabs that are dark at the crest and
 * fade to ochre, with contours of ink, axe-cut strokes and dots of moss. Like a
 * moon gate, an arch is solid only where it crosses the arrows' path, and a
 * paler wash behind shows the whole ring of its opening.
 */
#include <string.h>

#include "painting/bodies/painters.h"
#include "painting/noise.h"
#include "scenery/stone.h"

#define WASH_DEPTH 150 /* a slab has faded to its last wash this far down */
#define RIM 30
#define TURF 26
#define ARCH_WING 64  /* the thickness of the rock beside an arch's opening */
#define ROOT_CORNER 4 /* the top left of an overhang's outline */
#define WING_HAZE 0.36

struct rock {
    const struct subject *subject;
    struct point pixel;
    colour washes[STONE_WASHES], ink, rim, moss, snow;
    bool is_bare, has_snow;
    int count;
    struct point corners[OUTLINE_MOST_POINTS + 2];
    double top;
};

/* Rock takes on only some of the hour's light, so that it stays in front. */
static colour
as_seen(const struct subject *subject, colour by_day, colour in_ink)
{
    if (subject->easel->in_ink)
        return in_ink;
    return colour_mix(by_day, light_on(&subject->easel->light, by_day), 0.6);
}

static struct rock
rock_of(const struct subject *subject)
{
    static const colour greys[STONE_WASHES] = {0x3a3a3a, 0x767676, 0xc6c6c6};
    const struct easel *easel = subject->easel;
    const struct stone *stone =
        stone_of_province(easel->tableau->view.province);
    struct rock rock = {
        subject,
        brush_pixel(subject->brush),
        .ink = as_seen(subject, colour_mix(stone->washes[0], 0x080808, 0.66),
                       0x121212),
        .moss = as_seen(subject, stone->moss, 0x1c1c1c),
        .snow = as_seen(subject, 0xf4f6fc, 0xeeeeee),
        .is_bare = stone->is_bare,
        .has_snow =
            stone->has_snow || (easel->light.has_snow && !stone->is_bare)};

    for (int i = 0; i < STONE_WASHES; i++)
        rock.washes[i] = as_seen(subject, stone->washes[i], greys[i]);
    rock.rim = subject->on_dark ? colour_mix(rock.washes[1], rock.snow, 0.55)
                                : rock.ink;
    return rock;
}

/* Moss grows in oval dots, on a grid that is no finer than the pixels. */
static bool
is_mossy(const struct rock *rock, struct point at)
{
    double x = at.x / fmax(2 * rock->pixel.x, 16),
           y = at.y / fmax(rock->pixel.y, 13);

    return !rock->is_bare && stone_chance((int)floor(x), (int)floor(y)) < 0.3;
}

/* Axe-cut strokes run down a slab, along its ridge. */
static bool
is_axe_cut(const struct rock *rock, struct facet facet)
{
    double stroke = floor(facet.aside / fmax(1.5 * rock->pixel.x, 9));

    return (int)stroke % 2 == 0 &&
           facet.depth <
               230 * stone_chance((int)stroke, (int)(99 * facet.chance));
}

static colour
face_at(const struct rock *rock, struct point at)
{
    struct facet facet = stone_facet_at(at);
    double contour = fmax(0.8 * rock->pixel.y, 8);
    colour c =
        colour_among(rock->washes, STONE_WASHES,
                     fmin(facet.depth / WASH_DEPTH, 0.8) + 0.2 * facet.chance);

    if (rock->has_snow && facet.depth < (facet.aside < 0 ? 44 : 20))
        return rock->snow;
    if (facet.depth < contour)
        return colour_mix(c, rock->ink, 0.75);
    if (facet.depth < contour + 22 && is_mossy(rock, at))
        return colour_mix(rock->moss, rock->ink, 0.3);
    return colour_mix(c, rock->ink,
                      0.28 * (facet.aside > 0) +
                          0.18 * is_axe_cut(rock, facet));
}

/* How far a place is from the nearest edge that is not on the floor. */
static double
inset_at(const struct rock *rock, struct point at)
{
    struct point a = rock->corners[rock->count - 1];
    double least = FAR;

    for (int i = 0; i < rock->count; a = rock->corners[i++]) {
        double x = rock->corners[i].x - a.x, y = rock->corners[i].y - a.y;
        double along =
            ((at.x - a.x) * x + (at.y - a.y) * y) / (x * x + y * y + 1);

        along = CLAMP(along, 0, 1);
        if (y != 0 || (a.y > 0 && a.y < WORLD_HEIGHT))
            least = fmin(least, length_of(a.x + along * x - at.x,
                                          a.y + along * y - at.y));
    }
    return least;
}

/* Turf or snow hangs raggedly over the top, and the rim is inked, or moonlit on
 * a dark ground. */
static colour
shade_rock(const void *context, struct point at, colour under)
{
    const struct rock *rock = context;
    double below = rock->top - at.y;
    bool is_capped =
        below < 2 * TURF && below < TURF * (1.2 + 0.8 * noise_at(1, at.x / 26));
    colour c = is_capped && rock->has_snow   ? rock->snow
               : is_capped && !rock->is_bare ? rock->moss
                                             : face_at(rock, at);

    (void)under;
    return colour_mix(c, rock->rim, 0.9 * (1 - inset_at(rock, at) / RIM));
}

/* A flat end goes to the nearest edge of a pixel, as does what stands on it. */
static void
trace_outline(struct rock *rock, struct outline outline)
{
    rock->count = outline.count;
    for (int i = 0; i < outline.count; i++) {
        struct point corner = point_of(outline.corners[i]);

        if (outline.corners[i].y ==
                outline.corners[(i + 1) % outline.count].y ||
            (i > 0 && outline.corners[i].y == outline.corners[i - 1].y))
            corner.y = brush_snap(rock->subject->brush, corner).y;
        rock->corners[i] = corner;
    }
    rock->top = rock->corners[0].y;
}

static void
paint_rock(const struct subject *subject)
{
    const struct body_type *type = body_types[subject->body->kind];
    struct rock rock = rock_of(subject);

    for (int part = 0; type->outlines[part] != NULL; part++) {
        trace_outline(&rock, type->outlines[part](&subject->body->prop));
        paint_polygon(subject->brush, rock.corners, rock.count,
                      SOFTLY_SHADED(shade_rock, &rock));
    }
}

/* Grass is too thin to pass for rock, and softens the line where rock meets the
 * ground. */
static void
paint_tuft(const struct rock *rock, double x, double y)
{
    struct brush brush = brush_at(rock->subject->brush, x, y);
    colour c = rock->subject->on_dark ? rock->rim : rock->moss;

    brush.behind_pot = true; /* none grows in water */
    for (int blade = -2; blade <= 2 && !rock->is_bare; blade++)
        paint_leaf(brush, (struct point){4 * blade, -6},
                   (struct point){15 * blade, 46 - 5 * blade * blade}, 7,
                   FLAT(see_through(c, 0.8)));
}

static void
paint_foot(const struct subject *subject)
{
    struct bounds bounds = body_bounds(subject->body);
    struct rock rock = rock_of(subject);

    subject_paint_shadow(subject, (bounds.left + bounds.right) / 2.0,
                         (bounds.right - bounds.left) / 2.6);
    paint_tuft(&rock, bounds.left - 6, 0);
    paint_tuft(&rock, bounds.right + 6, 0);
}

const struct body_painter ledge_painter = {paint_rock, paint_foot},
                          crag_painter = {paint_rock, paint_foot};

/* A tall window shows more than the world, and there an overhang spreads into
 * the roof that it hangs from. */
static void
paint_overhang(const struct subject *subject)
{
    struct rock rock = rock_of(subject);
    double sky = subject->easel->top, spread = sky - GATE_TOP;
    struct outline outline =
        body_types[BODY_OVERHANG]->outlines[0](&subject->body->prop);

    trace_outline(&rock, outline);
    rock.top = FAR;
    if (spread > 0) {
        struct point *root = &rock.corners[ROOT_CORNER];

        memmove(root + 3, root + 1,
                (size_t)(rock.count - ROOT_CORNER - 1) * sizeof *root);
        root[1] = (struct point){root[0].x - spread, sky};
        root[2] = (struct point){root[3].x + spread, sky};
        rock.count += 2;
    }
    paint_polygon(subject->brush, rock.corners, rock.count,
                  SOFTLY_SHADED(shade_rock, &rock));
}

/* Rock that lies behind the arrows' path is half lost in the air. */
static colour
shade_far_rock(const void *context, struct point at, colour under)
{
    const struct rock *rock = context;
    const struct light *light = &rock->subject->easel->light;

    (void)under;
    return see_through(
        colour_mix(face_at(rock, at),
                   rock->subject->on_dark ? light->shadow : light->mist,
                   WING_HAZE),
        0.9);
}

static colour
shade_cave(const void *context, struct point at, colour under)
{
    return see_through(shade_far_rock(context, at, under),
                       CLAMP((at.y - 500) / 600, 0.2, 0.6));
}

/* Behind an overhang is the roof of its cave, and creepers trail from it. */
static void
paint_cave(const struct subject *subject)
{
    const struct prop *tip = &subject->body->prop;
    struct rock rock = rock_of(subject);
    double sky = fmax(subject->easel->top, WORLD_HEIGHT);
    double low = fmax(tip->y + 90, WORLD_HEIGHT - 170);

    for (int side = -1; side <= 1; side += 2) {
        double x = tip->x + side * tip->radius;
        double out = side * (230 + (sky - WORLD_HEIGHT) / 2);

        paint_polygon(subject->brush,
                      POINTS({x, low - 50}, {x + 0.4 * out, low + 20},
                             {x + 0.55 * out, low + 85}, {x + out, low + 110},
                             {x + 1.7 * out, sky}, {x, sky}),
                      SOFTLY_SHADED(shade_cave, &rock));
    }
    for (int i = -2; i <= 2 && !rock.is_bare; i++) {
        double x = tip->x + 0.45 * i * tip->radius;
        double end = tip->y - 20 - 50 * stone_chance(tip->x, i);

        paint_stroke(
            subject->brush,
            POINTS({x, tip->y + 20}, {x - 3, end + 20}, {x, end}), 7, 3,
            FLAT(see_through(subject->on_dark ? rock.rim : rock.moss, 0.5)));
    }
}

const struct body_painter overhang_painter = {paint_overhang, paint_cave};

/* The opening is a rounded square, so that it meets the flat ends of the pier
 * and the lintel. */
static colour
shade_wings(const void *context, struct point at, colour under)
{
    const struct rock *rock = context;
    const struct prop *arch = &rock->subject->body->prop;
    double x = fabs(at.x - arch->x) / (arch->radius + 14),
           y = fabs(at.y - arch->y) / (arch->radius + 4);
    double out = x * x * sqrt(x) + y * y * sqrt(y);
    colour c = shade_far_rock(rock, at, under);

    if (out < 1)
        return see_through(0, 0);
    return colour_mix(c, see_through(rock->rim, 0.9), 0.45 * (1.7 - out));
}

static void
paint_wings(const struct subject *subject)
{
    const struct prop *arch = &subject->body->prop;
    struct rock rock = rock_of(subject);
    double x = arch->x, y = arch->y, out = arch->radius + ARCH_WING;
    double top = y + arch->radius + ARCH_LINTEL - 12;

    paint_polygon(subject->brush,
                  POINTS({x - out - 24, 0}, {x - out + 16, (y - out) * 0.7},
                         {x - out - 8, y - 24}, {x - out + 14, y + out * 0.5},
                         {x - 50, top}, {x + 40, top},
                         {x + out - 30, y + out * 0.66}, {x + out + 6, y + 16},
                         {x + out - 10, y - out * 0.6}, {x + out + 20, 0}),
                  SOFTLY_SHADED(shade_wings, &rock));
    paint_foot(subject);
}

const struct body_painter arch_painter = {paint_rock, paint_wings};
