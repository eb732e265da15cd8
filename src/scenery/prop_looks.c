#include "scenery/prop_looks.h"

#include <math.h>

#define GATE_LINING 22
#define GATE_FOOTING 60
#define DRUM_HEAD 20
#define DRUM_HOOP 20
#define RING_HOLE 27
#define RING_SPARK 12

static struct mark
detail(enum ink ink, char ascii)
{
    return (struct mark){ink, ascii, false};
}

static struct mark
plain(enum ink ink, char ascii)
{
    return (struct mark){ink, ascii, true};
}

/* A character that follows the curve of a round thing's side. */
static char
rounded(const struct spot *spot)
{
    if (spot->top == spot->bottom)
        return spot->left ? '(' : ')';
    return spot->top == spot->left ? '/' : '\\';
}

/* Stripes are whole spots wide, since any other width would beat with them. */
static bool
on_stripe(const struct spot *spot, double width, int one_in)
{
    return spot->col / (int)fmax(round(width / spot->size.x), 1) % one_in == 0;
}

/* Whitewash, with a footing and a lining of grey brick. */
static struct mark
gate_look(const struct prop *gate, const struct spot *spot)
{
    double height = gate->y + spot->y;
    bool side = spot->left || spot->right;

    if (height > GATE_TOP - 40)
        return detail(INK_BRICK, '^');
    if (hypot(spot->x, spot->y) < gate->radius + GATE_LINING || spot->top ||
        (spot->bottom && spot->y > 0))
        return detail(INK_BRICK, '=');
    if (height < GATE_FOOTING)
        return detail(INK_BRICK, side ? '|' : 'H');
    return plain(spot->x > GATE_HALF_WIDTH * 0.4 ? INK_WHITEWASH_SHADE
                                                 : INK_WHITEWASH,
                 side ? '|' : '#');
}

/* The boss, a hammered ring and the rim, as bands along its edge. */
static struct mark
gong_look(const struct prop *gong, const struct spot *spot)
{
    double tilt = gong->tilt * M_PI / 180;
    double out = fabs(spot->x * cos(tilt) + spot->y * sin(tilt)) / gong->radius;

    if (out < 0.22)
        return detail(INK_MOON, '@');
    return detail(out > 0.78 ? INK_FLAME : INK_GOLD, '#');
}

/* Round, and lit from the left like the pot. */
static enum ink
red_at(double across)
{
    if (across > -0.7 && across < -0.4)
        return INK_RED_LIGHT;
    return across > 0.5 ? INK_RED_SHADE : INK_LANTERN;
}

static struct mark
drum_look(const struct prop *drum, const struct spot *spot)
{
    double depth = -spot->y, hoop = fmax(DRUM_HOOP, spot->size.y);
    double head = fmax(DRUM_HEAD, spot->size.y);
    double from_handle = hypot(spot->x, depth - (drum->y + head) / 2);
    bool studded = (depth >= head + hoop && depth < head + 2 * hoop) ||
                   (drum->y >= 200 && depth >= drum->y - 2 * hoop &&
                    depth < drum->y - hoop);

    if (depth < head)
        return detail(INK_MOON, '=');
    if (spot->left || spot->right)
        return detail(INK_FLAME, spot->left ? '(' : ')');
    if (studded && on_stripe(spot, 10, 3))
        return detail(INK_GOLD, 'o');
    if (drum->y >= 260 && from_handle > 16 && from_handle < 34)
        return detail(INK_GOLD, '*');
    return plain(red_at(spot->x / (drum->radius + DRUM_BULGE)),
                 spot->bottom ? '_' : ' ');
}

/* Glazed tiles, between a pale ridge and a painted beam. */
static struct mark
canopy_look(const struct prop *canopy, const struct spot *spot)
{
    bool end = spot->left || spot->right;
    char slope = spot->left ? '/' : '\\';

    if (spot->y < CANOPY_HEIGHT / 3.0 && !spot->top)
        return detail(fabs(spot->x) > canopy->radius - 20 ? INK_GOLD
                                                          : INK_LANTERN,
                      (char)(end ? slope : '='));
    if (spot->top && spot->size.y < CANOPY_HEIGHT / 2.0)
        return detail(INK_WHITEWASH_SHADE, (char)(end ? slope : '_'));
    return on_stripe(spot, 20, 2)
               ? detail(INK_GLAZE, (char)(end ? slope : 'n'))
               : plain(INK_GLAZE_SHADE, (char)(end ? slope : 'n'));
}

static struct mark
lantern_look(const struct prop *lantern, const struct spot *spot)
{
    double glow = hypot(spot->x, spot->y * 0.8) / LANTERN_RADIUS;

    (void)lantern;
    if (fabs(spot->y) > LANTERN_RADIUS - 20 && fabs(spot->x) < 30 &&
        (spot->top || spot->bottom))
        return detail(INK_FLAME, '=');
    if (spot->left || spot->right)
        return detail(INK_LANTERN, rounded(spot));
    if (glow < 0.3)
        return detail(INK_GOLD, '#');
    return plain(glow < 0.62 ? INK_RED_LIGHT : INK_LANTERN, '|');
}

static bool
in_hole(const struct spot *spot)
{
    return hypot(spot->x, spot->y) < RING_HOLE + spot->size.x / 4 &&
           !spot->left && !spot->right && !spot->top && !spot->bottom;
}

static struct mark
ring_look(const struct prop *ring, const struct spot *spot)
{
    enum ink ink = spot->y - spot->x > 35 ? INK_NEPHRITE_LIGHT : INK_NEPHRITE;

    (void)ring;
    if (in_hole(spot))
        return detail(NO_INK, ' ');
    if (spot->left || spot->right)
        return detail(ink, rounded(spot));
    return detail(ink, spot->top || spot->bottom ? '-' : ' ');
}

/* A spark sits in its hole, small enough to leave a passing arrow in sight. */
static struct mark
taken_ring_look(const struct prop *ring, const struct spot *spot)
{
    (void)ring;
    if (hypot(spot->x, spot->y) < RING_SPARK)
        return detail(INK_MOON, '+');
    return detail(in_hole(spot) ? NO_INK : INK_GOLD, '*');
}

prop_look *
prop_look_of(enum body_kind kind, bool taken)
{
    static prop_look *const looks[BODY_KINDS] = {
        [BODY_GATE] = gate_look,       [BODY_GONG] = gong_look,
        [BODY_DRUM] = drum_look,       [BODY_CANOPY] = canopy_look,
        [BODY_LANTERN] = lantern_look, [BODY_RING] = ring_look};

    return kind == BODY_RING && taken ? taken_ring_look : looks[kind];
}
