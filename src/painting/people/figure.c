#include "painting/people/figure.h"

#include <math.h>

#include "painting/people/head.h"
#include "painting/people/robe.h"

#define STANDING_NECK 280
#define SEATED_NECK 140
#define CHEST_HEIGHT 100
#define CHILD_SIZE 0.76
#define OLD_STOOP 20
#define STOUT_BELLY 26
#define BLACK 0x17151e
#define LAMPLIGHT 0xffe0b0
/* Black hair needs lamplight behind it in a scene of less luminance. */
#define DARK_SCENE 0.12
#define GHOST_OPACITY 0.8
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

/* The usual place of the head. It does not follow the posture, so that what
 * depends on it holds still. */
static struct brush
brush_at_head(const struct easel *easel, const struct figure *figure)
{
    double neck = figure->posture.sits ? SEATED_NECK : STANDING_NECK;

    return brush_at(brush_for(easel, figure), 0, neck + FACE_HEIGHT);
}

/* Ruddy skin shows against a pale scene. Hands always have it, as they move. */
static colour
skin_of(const struct easel *easel, const struct figure *figure, bool is_ruddy)
{
    if (figure->costume->is_ghostly)
        return is_ruddy ? 0xafd7ff : 0xffffff;
    if (easel->in_ink)
        return is_ruddy ? 0xffaf87 : 0xffd7af;
    return as_seen(easel, figure, is_ruddy ? 0xf0ac84 : 0xffdcb8);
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
    double neck = posture->sits ? SEATED_NECK : STANDING_NECK;

    return nearest_cell_corner(
        brush_for(easel, figure),
        (struct point){posture->lean + stoop,
                       neck - posture->crouch - stoop * 0.7 +
                           FACE_HEIGHT * head_size(easel, figure)});
}

static struct tones
tones_of(const struct easel *easel, const struct figure *figure,
         const struct dye *dye)
{
    struct tones tones = easel->in_ink ? dye->in_ink : dye->in_colour;

    return (struct tones){as_seen(easel, figure, tones.shade),
                          as_seen(easel, figure, tones.middle),
                          as_seen(easel, figure, tones.lit)};
}

static struct robe
robe_of(const struct easel *easel, const struct figure *figure)
{
    struct costume costume = costume_in_robe(figure->costume, figure->robe);
    const struct posture *posture = &figure->posture;
    struct brush brush = brush_for(easel, figure);
    struct point temple = temple_of(easel, figure);
    struct point neck = {(temple.x + posture->lean) / 2,
                         temple.y - FACE_HEIGHT * head_size(easel, figure)};
    double waist = posture->sits ? 60 : STANDING_NECK - CHEST_HEIGHT - 6;

    return (struct robe){
        brush,
        neck,
        {0, nearest_cell_corner(brush, (struct point){0, waist}).y},
        posture->stride,
        posture->sweep,
        costume.is_stout ? STOUT_BELLY : 0,
        posture->sits,
        tones_of(easel, figure, costume.robe),
        tones_of(easel, figure,
                 costume.sleeves != NULL ? costume.sleeves : costume.robe),
        as_seen(easel, figure, costume.trim),
        as_seen(easel, figure, costume.sash),
        skin_of(easel, figure, true),
        as_seen(easel, figure, 0x1c1c1c),
        easel->has_detail,
        easel->in_ink,
        costume.is_ghostly};
}

static colour
hair_of(const struct costume *costume, double ground)
{
    if (costume->is_ghostly)
        return 0x2c3c6c;
    if (costume->age == AGE_OLD)
        return ground > 0.62 ? 0x9e9ea4 : 0xf6f6f2;
    return BLACK;
}

static void
paint_head(const struct easel *easel, const struct figure *figure,
           double ground)
{
    const struct costume *costume = figure->costume;
    struct point temple = temple_of(easel, figure);
    double size = head_size(easel, figure);
    struct brush brush = brush_scaled(
        brush_at(brush_for(easel, figure), temple.x, temple.y), size, size);

    if (easel->has_detail)
        brush = brush_turned(brush, figure->posture.tilt);
    else
        brush = brush_in_pixels(brush);
    head_paint(brush,
               &(struct head){
                   costume, skin_of(easel, figure, ground > 0.55),
                   as_seen(easel, figure, hair_of(costume, ground)),
                   as_seen(easel, figure, BLACK),
                   as_seen(easel, figure, ground < 0.25 ? 0xd7af5f : 0x875f00),
                   as_seen(easel, figure, 0xffd75f),
                   as_seen(easel, figure, costume->sash), easel->has_detail,
                   figure->posture.is_shouting});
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

/* The staff is planted behind, out of the arrow's way. */
static void
paint_staff(const struct easel *easel, const struct figure *figure,
            double ground)
{
    struct brush brush = brush_in_pixels(brush_for(easel, figure));
    const struct fill *wood =
        FLAT(as_seen(easel, figure, ground < DARK_SCENE ? 0xaf875f : 0x4a2c22));

    paint_stroke(brush, POINTS({-44, 0}, {-44, 200}, {-44, 300}, {-52, 350}),
                 10, 12, wood);
    paint_oval(brush, -56, 356, 18, 14, wood);
}

void
figure_paint(const struct easel *easel, const struct figure *figure)
{
    struct robe robe = robe_of(easel, figure);
    struct brush behind = brush_as(brush_at_head(easel, figure), ROLE_SCENERY);
    double ground =
        colour_luminance(brush_colour_at(behind, (struct point){20, -10}));

    if (ground < DARK_SCENE)
        paint_glow(behind, 0, 0, 130, 150, LAMPLIGHT, 0.45);
    if (!figure->costume->is_ghostly)
        paint_glow(brush_as(robe.brush, ROLE_SCENERY), -10, -4, 130, 26,
                   easel->light.shadow, 0.45);
    if (figure->costume->has_shawl)
        robe_paint_shawl(&robe);
    if (figure->costume->has_staff)
        paint_staff(easel, figure, ground);
    paint_arm(&robe, figure->posture.far_hand, false);
    robe_paint_body(&robe);
    paint_arm(&robe, figure->posture.near_hand, true);
    paint_head(easel, figure, ground);
}

/* A cell has only two colours, so a small fist takes the upper half of a cell,
 * and its sleeve the lower. A large one moves by whole pixels. */
static struct point
fist_near(const struct easel *easel, struct brush brush, struct point hand)
{
    struct point pixel = brush_pixel(brush),
                 at = brush_from_samples(&brush,
                                         brush_to_samples(&easel->brush, hand));

    if (easel->has_detail)
        return brush_snap(brush, at);
    at = nearest_cell_corner(
        brush, (struct point){at.x + pixel.x - 1, at.y + pixel.y / 2});
    return (struct point){at.x - pixel.x, at.y - pixel.y / 2};
}

void
figure_paint_arm(const struct easel *easel, const struct figure *figure,
                 struct point hand)
{
    struct robe robe = robe_of(easel, figure);

    robe_paint_arm(&robe, fist_near(easel, robe.brush, hand), true);
}

void
figure_paint_fist(const struct easel *easel, const struct figure *figure,
                  struct point hand)
{
    struct robe robe = robe_of(easel, figure);
    struct point fist = fist_near(easel, robe.brush, hand),
                 pixel = brush_pixel(robe.brush);
    struct brush brush = brush_at(robe.brush, fist.x, fist.y);
    int pixels_down = brush.surface->fitting.blocks.samples_down / PIXEL_DOWN;

    if (easel->has_detail) {
        paint_oval(brush_in_pixels(brush), 0, 0, 13, 13, FLAT(robe.skin));
        return;
    }
    brush = brush_scaled(brush, pixel.x, pixel.y);
    paint_box(brush, -1, 0.5 - pixels_down, 1, 0.5, FLAT(robe.cloth.lit));
    paint_box(brush, -1, 1.5 - pixels_down, 1, 0.5, FLAT(robe.skin));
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
