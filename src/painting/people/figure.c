#include "painting/people/figure.h"

#include <math.h>

#include "painting/people/head.h"
#include "painting/people/robe.h"

#define STANDING_NECK 280
#define KNEELING_NECK 160
#define CHEST_HEIGHT 100
#define CHILD_SIZE 0.76
#define OLD_STOOP 20
#define GHOST_OPACITY 0.72
/* A face is at least this many pixels wide, however small the window. */
#define LEAST_FACE_PIXELS 1.6

static double
body_size(const struct figure *figure)
{
    return figure->size * (figure->costume->age == AGE_CHILD ? CHILD_SIZE : 1);
}

static struct brush
brush_for(const struct easel *easel, const struct figure *figure)
{
    double size = body_size(figure);
    struct brush brush = brush_at(easel->brush, figure->at.x, figure->at.y);

    return brush_as(
        brush_scaled(brush, figure->faces_left ? -size : size, size),
        ROLE_COLOURED);
}

/* People keep most of their colour at night, as if they stood by a lamp. */
static colour
as_seen(const struct easel *easel, const struct figure *figure, colour c)
{
    if (easel->in_ink)
        return colour_shown(c, 256);
    c = colour_mix(c, light_on(&easel->light, c), 0.15 + figure->haze);
    c = colour_mix(c, easel->light.mist, figure->haze / 2);
    return figure->costume->is_ghostly ? see_through(c, GHOST_OPACITY) : c;
}

/* What lies behind the head. The place does not follow the posture, so that
 * colours chosen by it hold still. */
static colour
ground_behind(const struct easel *easel, const struct figure *figure)
{
    double neck = figure->posture.kneels ? KNEELING_NECK : STANDING_NECK;

    return brush_colour_at(brush_for(easel, figure),
                           (struct point){10, neck + 130});
}

static colour
skin_of(const struct easel *easel, const struct figure *figure)
{
    if (figure->costume->is_ghostly)
        return as_seen(easel, figure, 0xeaf8ff);
    if (easel->in_ink)
        return 0xffaf87;
    return as_seen(easel, figure, easel->light.is_dark ? 0xffd4ac : 0xf8bc94);
}

/* A child's head is as large as an adult's. */
static double
head_size(const struct easel *easel, const struct figure *figure)
{
    double least = LEAST_FACE_PIXELS * brush_pixel(easel->brush).x / 20;

    return fmax(figure->size, least) / body_size(figure);
}

static struct point
nearest_cell_corner(struct brush brush, struct point at)
{
    double down = brush.surface->fitting.blocks.samples_down;
    struct point place = brush_to_samples(&brush, at);

    return brush_from_samples(
        &brush, (struct point){round(place.x / SAMPLES_ACROSS) * SAMPLES_ACROSS,
                               round(place.y / down) * down});
}

/* The temple goes to a corner between cells, and the body stretches to it. */
static struct point
temple_of(const struct easel *easel, const struct figure *figure)
{
    const struct posture *posture = &figure->posture;
    double stoop = figure->costume->age == AGE_OLD ? OLD_STOOP : 0;
    double neck = posture->kneels ? KNEELING_NECK : STANDING_NECK;

    return nearest_cell_corner(
        brush_for(easel, figure),
        (struct point){posture->lean + stoop,
                       neck - posture->crouch - stoop * 0.7 +
                           FACE_HEIGHT * head_size(easel, figure)});
}

static struct robe
robe_of(const struct easel *easel, const struct figure *figure)
{
    const struct costume *costume = figure->costume;
    const struct posture *posture = &figure->posture;
    struct tones dye =
        easel->in_ink ? costume->robe->in_ink : costume->robe->in_colour;
    struct brush brush = brush_for(easel, figure);
    struct point temple = temple_of(easel, figure);
    struct point neck = {(temple.x + posture->lean) / 2,
                         temple.y - FACE_HEIGHT * head_size(easel, figure)};
    double waist = posture->kneels ? 70 : STANDING_NECK - CHEST_HEIGHT - 6;

    return (struct robe){
        brush,
        neck,
        {0, nearest_cell_corner(brush, (struct point){0, waist}).y},
        posture->stride,
        posture->sweep,
        posture->kneels,
        {as_seen(easel, figure, dye.shade), as_seen(easel, figure, dye.middle),
         as_seen(easel, figure, dye.lit)},
        as_seen(easel, figure, costume->trim),
        as_seen(easel, figure, costume->sash),
        skin_of(easel, figure),
        as_seen(easel, figure, 0x1c1c1c),
        easel->has_detail,
        easel->in_ink,
        costume->is_ghostly};
}

/* Black hair would be lost against the dark, so there it has a sheen. */
static colour
black_against(colour ground)
{
    return colour_luminance(ground) < 0.035 ? 0x585c78 : 0x17151e;
}

static colour
hair_of(const struct costume *costume, colour ground)
{
    if (costume->is_ghostly)
        return 0x5f87af;
    if (costume->age == AGE_OLD)
        return colour_luminance(ground) > 0.62 ? 0x9e9ea4 : 0xf6f6f2;
    return black_against(ground);
}

static void
paint_head(const struct easel *easel, const struct figure *figure)
{
    const struct costume *costume = figure->costume;
    struct point temple = temple_of(easel, figure);
    double size = head_size(easel, figure);
    colour ground = ground_behind(easel, figure);
    struct brush brush = brush_scaled(
        brush_at(brush_for(easel, figure), temple.x, temple.y), size, size);

    if (easel->has_detail)
        brush = brush_turned(brush, figure->posture.tilt);
    head_paint(brush,
               &(struct head){costume, skin_of(easel, figure),
                              as_seen(easel, figure, hair_of(costume, ground)),
                              as_seen(easel, figure, black_against(ground)),
                              as_seen(easel, figure, 0xffd75f),
                              as_seen(easel, figure, costume->sash),
                              easel->has_detail, figure->posture.is_shouting});
}

static void
paint_arm(const struct robe *robe, struct point from_neck, bool is_near)
{
    if (from_neck.x != 0 || from_neck.y != 0)
        robe_paint_arm(robe,
                       (struct point){robe->neck.x + from_neck.x,
                                      robe->neck.y + from_neck.y},
                       is_near);
}

void
figure_paint(const struct easel *easel, const struct figure *figure)
{
    struct robe robe = robe_of(easel, figure);

    if (!figure->costume->is_ghostly)
        paint_glow(brush_as(robe.brush, ROLE_SCENERY), -10, -4, 130, 26,
                   easel->light.shadow, 0.45);
    if (figure->costume->has_shawl)
        robe_paint_shawl(&robe);
    paint_arm(&robe, figure->posture.far_hand, false);
    robe_paint_body(&robe);
    paint_head(easel, figure);
    paint_arm(&robe, figure->posture.near_hand, true);
}

void
figure_paint_arm(const struct easel *easel, const struct figure *figure,
                 struct point hand)
{
    struct robe robe = robe_of(easel, figure);

    robe_paint_arm(
        &robe,
        brush_from_samples(&robe.brush, brush_to_samples(&easel->brush, hand)),
        true);
}

struct point
figure_hand(const struct easel *easel, const struct figure *figure)
{
    struct robe robe = robe_of(easel, figure);
    struct point hand = {robe.neck.x + figure->posture.near_hand.x,
                         robe.neck.y + figure->posture.near_hand.y};

    return brush_from_samples(&easel->brush,
                              brush_to_samples(&robe.brush, hand));
}
