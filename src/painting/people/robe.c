#include "painting/people/robe.h"

#include <math.h>

/* The upper arm and the forearm are each this long. */
#define ARM_BONE 54
#define HAND_LENGTH 16
#define SLEEVE_DROP 90
#define SASH_WIDTH 20

static struct point
moved(struct point from, double x, double y)
{
    return (struct point){from.x + x, from.y + y};
}

static struct point
between(struct point a, struct point b, double part)
{
    return moved(a, (b.x - a.x) * part, (b.y - a.y) * part);
}

/* Cloth is shaded at the back, and lit towards the front. */
static struct fill
cloth_across(const struct robe *robe, double back, double front)
{
    const struct tones *cloth = &robe->cloth;

    return robe->is_flat ? *FLAT(cloth->middle)
                         : *ACROSS(back, front, cloth->shade, cloth->middle,
                                   colour_mix(cloth->middle, cloth->lit, 0.5));
}

static void
paint_folds(const struct robe *robe, double toe)
{
    struct point waist = robe->waist;
    const struct tones *cloth = &robe->cloth;

    paint_curve(robe->brush,
                POINTS(moved(waist, -26, 0), {waist.x - 37, waist.y * 0.55},
                       {-56, 30}, {-84, 0}, {-84, 0}, {-34, 0}, {-34, 0},
                       {waist.x - 18, waist.y * 0.5}),
                FLAT(cloth->shade));
    paint_curve(
        robe->brush,
        POINTS(moved(waist, 16, -10), {toe * 0.62, waist.y * 0.5}, {toe - 6, 0},
               {toe - 6, 0}, {toe - 30, 0}, {toe - 30, 0},
               {toe * 0.4, waist.y * 0.45}),
        FLAT(colour_mix(cloth->middle, cloth->lit, robe->is_flat ? 1 : 0.75)));
    if (robe->has_detail)
        paint_stroke(robe->brush,
                     POINTS(moved(waist, 0, -30), {4, waist.y * 0.4}, {-4, 0}),
                     2, 11, FLAT(cloth->shade));
}

static void
paint_standing_skirt(const struct robe *robe)
{
    struct point waist = robe->waist;
    double toe = 56 + robe->stride;
    struct fill cloth = cloth_across(robe, -70, toe);

    paint_curve(robe->brush,
                POINTS(moved(waist, -26, 0), moved(waist, -26, 0),
                       {waist.x - 37, waist.y * 0.55}, {-56, 30}, {-84, 0},
                       {-84, 0}, {toe + 6, 0}, {toe + 6, 0}, {toe - 6, 36},
                       {toe * 0.74 + robe->belly, waist.y * 0.58},
                       moved(waist, 26 + robe->belly, 0),
                       moved(waist, 26 + robe->belly, 0)),
                &cloth);
    paint_folds(robe, toe);
    if (robe->has_detail)
        paint_curve(robe->brush,
                    POINTS({toe - 8, 0}, {toe - 8, 0}, {toe - 4, 10},
                           {toe + 12, 10}, {toe + 22, 17}, {toe + 20, 0},
                           {toe + 20, 0}),
                    FLAT(robe->shoe));
}

/* The skirt of one who sits spreads over the mat, and rises over a knee. */
static void
paint_seated_skirt(const struct robe *robe)
{
    struct point waist = robe->waist;
    struct fill cloth = cloth_across(robe, -80, 90);

    paint_curve(robe->brush,
                POINTS(moved(waist, -28, 10), moved(waist, -28, 10), {-50, 34},
                       {-96, 0}, {-96, 0}, {100, 0}, {100, 0}, {92, 32},
                       {64, 46}, moved(waist, 26, -8), moved(waist, 26, 10)),
                &cloth);
    paint_leaf(robe->brush, (struct point){84, 12}, (struct point){-50, 4}, 18,
               FLAT(robe->cloth.shade));
}

static void
paint_misty_skirt(const struct robe *robe)
{
    struct point waist = robe->waist;

    paint_curve(robe->brush,
                POINTS(moved(waist, -26, 0), moved(waist, -26, 0), {-34, 100},
                       {-52, 50}, {-100, 14}, {-100, 14}, {-20, 14}, {34, 60},
                       {38, 120}, moved(waist, 26, 0), moved(waist, 26, 0)),
                DOWNWARDS(waist.y, 0, robe->cloth.middle, robe->cloth.middle,
                          see_through(robe->cloth.shade, 0.25)));
}

static void
paint_chest(const struct robe *robe)
{
    struct point neck = robe->neck, waist = robe->waist,
                 middle = between(waist, neck, 0.55);
    struct fill cloth = cloth_across(robe, middle.x - 44, middle.x + 40);

    paint_curve(robe->brush,
                POINTS(moved(waist, -26, 0), moved(waist, -26, 0),
                       moved(middle, -33, 0), moved(neck, -30, -16),
                       moved(neck, -14, 0), moved(neck, 14, 0),
                       moved(neck, 27, -20),
                       moved(middle, 30 + robe->belly * 0.8, -6),
                       moved(waist, 26 + robe->belly, 0),
                       moved(waist, 26 + robe->belly, 0)),
                &cloth);
}

static void
paint_collar(const struct robe *robe)
{
    struct point neck = robe->neck;

    paint_stroke(robe->brush, POINTS(moved(neck, 18, -2), moved(neck, 16, -24)),
                 7, 7, FLAT(robe->trim));
    paint_stroke(
        robe->brush,
        POINTS(moved(neck, -15, 0), moved(neck, 4, -14), moved(neck, 24, -38)),
        10, 8, FLAT(robe->trim));
}

static void
paint_sash(const struct robe *robe)
{
    struct point knot = moved(robe->waist, -26, -SASH_WIDTH / 2.0);
    double trail = fmin(robe->sweep, 0) / 2;
    const struct fill *silk = FLAT(robe->sash);

    paint_box(robe->brush, knot.x - 2, robe->waist.y - SASH_WIDTH * 0.7,
              robe->waist.x + 28 + robe->belly, robe->waist.y, silk);
    if (robe->sits)
        return;
    paint_stroke(robe->brush,
                 POINTS(knot, moved(knot, -18, -14), moved(knot, -30, -44),
                        moved(knot, -52 + trail, -62 - trail)),
                 10, 6, silk);
    if (robe->has_detail)
        paint_stroke(robe->brush,
                     POINTS(moved(knot, 40, 0), moved(knot, 44, -40),
                            moved(knot, 42 + trail / 2, -96)),
                     6, 8, silk);
}

void
robe_paint_body(const struct robe *robe)
{
    if (robe->fades_out)
        paint_misty_skirt(robe);
    else if (robe->sits)
        paint_seated_skirt(robe);
    else
        paint_standing_skirt(robe);
    paint_chest(robe);
    if (robe->has_detail)
        paint_collar(robe);
    if (robe->has_detail || !robe->sits)
        paint_sash(robe);
}

/* Of the two ways in which an arm can bend, this takes the lower. */
static struct point
elbow_between(struct point shoulder, struct point wrist)
{
    double x = wrist.x - shoulder.x, y = wrist.y - shoulder.y;
    double reach = fmax(hypot(x, y), 1);
    double bend = sqrt(fmax(ARM_BONE * ARM_BONE - reach * reach / 4, 0)) * 0.8 /
                  (x < 0 ? -reach : reach);

    return moved(between(shoulder, wrist, 0.5), y * bend, -x * bend);
}

/* The wide part of a sleeve hangs from the forearm, and stops at the ground. */
static void
paint_hanging_sleeve(const struct robe *robe, struct point shoulder,
                     struct point elbow, struct point wrist,
                     const struct fill *cloth)
{
    double drop = robe->sits ? SLEEVE_DROP * 0.6 : SLEEVE_DROP;
    struct point tip = moved(between(wrist, elbow, 0.2), robe->sweep,
                             fabs(robe->sweep) / 3 - drop);
    struct point belly = moved(elbow, robe->sweep * 0.7, -drop * 0.55);

    tip.y = fmax(tip.y, 4);
    belly.y = fmax(belly.y, 4);
    paint_curve(robe->brush,
                POINTS(shoulder, elbow, wrist, wrist,
                       moved(between(wrist, tip, 0.55), 8, 0), tip,
                       moved(between(tip, belly, 0.8), -4, -drop / 4), belly),
                cloth);
}

void
robe_paint_arm(const struct robe *robe, struct point hand, bool is_near)
{
    struct point shoulder = moved(robe->neck, is_near ? -6 : 0, -28);
    struct point bent = elbow_between(shoulder, hand);
    double angle = atan2(hand.y - bent.y, hand.x - bent.x);
    struct point wrist = point_towards(hand, angle, -HAND_LENGTH);
    const struct tones *tones = &robe->sleeves;
    colour top = is_near ? tones->lit : tones->middle,
           bottom = is_near ? tones->middle : tones->shade;
    struct fill cloth =
        robe->is_flat
            ? *FLAT(is_near ? top : bottom)
            : *DOWNWARDS(bent.y, bent.y - 2 * SLEEVE_DROP, top, bottom);

    /* A far hand that hangs low stays inside its sleeve. */
    bool shows_hand = is_near || hand.y > shoulder.y;

    paint_hanging_sleeve(robe, shoulder, bent, wrist, &cloth);
    paint_oval(robe->brush, shoulder.x, shoulder.y, 17, 18, &cloth);
    paint_stroke(robe->brush, POINTS(shoulder, bent, wrist), 34, 26, &cloth);
    if (shows_hand)
        paint_oval(brush_in_pixels(robe->brush), hand.x, hand.y, 12, 12,
                   FLAT(robe->skin));
    if (robe->has_detail && shows_hand)
        paint_stroke(robe->brush,
                     POINTS(point_towards(wrist, angle, -4),
                            point_towards(wrist, angle, 5)),
                     28, 26, FLAT(robe->trim));
}

void
robe_paint_shawl(const struct robe *robe)
{
    struct point neck = robe->neck;

    paint_stroke(robe->brush,
                 POINTS(moved(neck, -10, -20), moved(neck, -52, -22),
                        moved(neck, -66, -60), {-48, robe->waist.y - 10},
                        {-66, robe->waist.y - 70}, {-100, robe->waist.y - 100}),
                 14, 9, FLAT(robe->trim));
}
