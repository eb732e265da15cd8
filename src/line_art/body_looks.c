#include "line_art/body_looks.h"

#include <math.h>

#include "line_art/obstacles.h"
#include "scenery/gaps.h"

#define GATE_LINING 22
#define GATE_FOOTING 60
#define DRUM_HEAD 20
#define DRUM_HOOP 20
#define RING_HOLE 27
#define RING_SPARK 12
#define RING_RAYS 8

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
rounded(const struct patch *patch)
{
    if (patch->top == patch->bottom)
        return patch->left ? '(' : ')';
    return patch->top == patch->left ? '/' : '\\';
}

/* Stripes are whole patches wide, since other widths come out uneven. */
static bool
on_stripe(const struct patch *patch, double width, int one_in)
{
    return patch->col / (int)fmax(round(width / patch->size.x), 1) % one_in ==
           0;
}

/* A raft takes the place of the waves in the row under its pot. */
static void
rig_raft(const struct rig *rig)
{
    const struct viewport *viewport = &rig->canvas->viewport;
    const struct pot *pot = &rig->body->pot;
    double x = pot->x + rig->shift, half = POT_BELLY - pot->slim - 1;
    int row = viewport_row(viewport, pot->stand + 1) + 1;

    for (int col = viewport_col(viewport, x - half);
         col <= viewport_col(viewport, x + half); col++)
        canvas_put(rig->canvas, col, row, 'o', INK_LIGHT_WOOD);
}

/* A hung pot's cords part to either side of its mouth. */
static void
rig_pot(const struct rig *rig)
{
    const struct pot *pot = &rig->body->pot;

    for (int side = -1; pot->hung && side <= 1; side += 2)
        rigging_cord(rig,
                     (struct point){pot->x + side * pot_corner(pot, 0).out,
                                    pot_rim_height(pot)},
                     pot->x);
    if (pot->hung && pot->stand > 0)
        rigging_tassel(rig, pot->x, pot->stand);
    if (gap_pot_is_afloat(rig->field, pot))
        rig_raft(rig);
}

static const struct body_look pot_look = {.rig = rig_pot};

static const struct body_look screen_look = {.stroke = screen_stroke};

static const struct body_look rafters_look = {.stroke = rafters_stroke};

/* A gate is whitewashed, with a footing and a lining of grey brick. */
static struct mark
gate_fill(const struct prop *gate, const struct patch *patch)
{
    double height = gate->y + patch->y;
    bool side = patch->left || patch->right;

    if (height > GATE_TOP - 40)
        return detail(INK_BRICK, '^');
    if (hypot(patch->x, patch->y) < gate->radius + GATE_LINING || patch->top ||
        (patch->bottom && patch->y > 0))
        return detail(INK_BRICK, '=');
    if (height < GATE_FOOTING)
        return detail(INK_BRICK, side ? '|' : 'H');
    return plain(INK_WHITEWASH, side ? '|' : '#');
}

static void
rig_gate(const struct rig *rig)
{
    rigging_oval(rig, (struct point){0, rig->body->prop.radius + 4}, 1,
                 GATE_HALF_WIDTH, INK_WHITEWASH);
}

static const struct body_look gate_look = {gate_fill, .rig = rig_gate};

/* A gong is seen from the side, so its boss, face and rim are bands. */
static struct mark
gong_fill(const struct prop *gong, const struct patch *patch)
{
    double tilt = gong->tilt * M_PI / 180;
    double out =
        fabs(patch->x * cos(tilt) + patch->y * sin(tilt)) / gong->radius;

    if (out < 0.22)
        return detail(INK_MOON, '@');
    return detail(out > 0.78 ? INK_FLAME : INK_GOLD, '#');
}

/* A steep gong hangs by its upper end, and any other by both ends. */
static void
rig_gong(const struct rig *rig)
{
    const struct prop *gong = &rig->body->prop;
    struct point end =
        point_of(vec_polar(UNITS(gong->radius), 10 * gong->tilt));
    bool steep = fabs(end.x) < gong->radius / 3.0;

    for (int side = -1; side <= 1; side += 2) {
        int along = steep ? 1 : side;
        struct point knot = {gong->x + along * end.x, gong->y + along * end.y};

        rigging_cord(rig, knot, knot.x + (steep ? side * 50 : 0));
    }

    rigging_tassel(rig, gong->x - (gong->tilt > 0 ? end.x : 0),
                   gong->y - fmax(end.y, GONG_HALF_THICKNESS));
}

static const struct body_look gong_look = {gong_fill, .rig = rig_gong};

/* Shades a round red body as if lit from the left, like the pot. */
static enum ink
red_at(double across)
{
    if (across > -0.7 && across < -0.4)
        return INK_RED_LIGHT;
    return across > 0.5 ? INK_RED_SHADE : INK_LANTERN;
}

static struct mark
drum_fill(const struct prop *drum, const struct patch *patch)
{
    double depth = -patch->y, hoop = fmax(DRUM_HOOP, patch->size.y);
    double head = fmax(DRUM_HEAD, patch->size.y);
    double from_handle = hypot(patch->x, depth - (drum->y + head) / 2);
    bool studded = (depth >= head + hoop && depth < head + 2 * hoop) ||
                   (drum->y >= 200 && depth >= drum->y - 2 * hoop &&
                    depth < drum->y - hoop);

    if (depth < head)
        return detail(INK_MOON, '=');
    if (patch->left || patch->right)
        return detail(INK_FLAME, patch->left ? '(' : ')');
    if (studded && on_stripe(patch, 10, 3))
        return detail(INK_GOLD, 'o');
    if (drum->y >= 260 && from_handle > 16 && from_handle < 34)
        return detail(INK_GOLD, '*');
    return plain(red_at(patch->x / (drum->radius + DRUM_BULGE)),
                 patch->bottom ? '_' : ' ');
}

static const struct body_look drum_look = {.fill = drum_fill};

/* A canopy has glazed tiles between a pale ridge and a painted beam. */
static struct mark
canopy_fill(const struct prop *canopy, const struct patch *patch)
{
    bool end = patch->left || patch->right;
    char slope = patch->left ? '/' : '\\';

    if (patch->y < CANOPY_HEIGHT / 3.0 && !patch->top)
        return detail(fabs(patch->x) > canopy->radius - 20 ? INK_GOLD
                                                           : INK_LANTERN,
                      (char)(end ? slope : '='));
    if (patch->top && patch->size.y < CANOPY_HEIGHT / 2.0)
        return detail(INK_WHITEWASH, (char)(end ? slope : '_'));
    return on_stripe(patch, 20, 2)
               ? detail(INK_GLAZE, (char)(end ? slope : 'n'))
               : plain(INK_GLAZE_SHADE, (char)(end ? slope : 'n'));
}

static void
rig_canopy(const struct rig *rig)
{
    const struct prop *canopy = &rig->body->prop;

    for (int side = -1; side <= 1; side += 2) {
        struct point knot = {canopy->x + side * (canopy->radius - 40),
                             canopy->y + CANOPY_HEIGHT + 1};

        rigging_cord(rig, knot, knot.x);
        rigging_tassel(rig, canopy->x + side * (canopy->radius - 8), canopy->y);
    }
}

static const struct body_look canopy_look = {canopy_fill, .rig = rig_canopy};

static struct mark
lantern_fill(const struct prop *lantern, const struct patch *patch)
{
    double glow = hypot(patch->x, patch->y * 0.8) / LANTERN_RADIUS;

    (void)lantern;
    if (fabs(patch->y) > LANTERN_RADIUS - 20 && fabs(patch->x) < 30 &&
        (patch->top || patch->bottom))
        return detail(INK_FLAME, '=');
    if (patch->left || patch->right)
        return detail(INK_LANTERN, rounded(patch));
    if (glow < 0.3)
        return detail(INK_GOLD, '#');
    return plain(glow < 0.62 ? INK_RED_LIGHT : INK_LANTERN, '|');
}

static void
rig_lantern(const struct rig *rig)
{
    double x = rig->body->prop.x, y = rig->body->prop.y;

    rigging_cord(rig, (struct point){x, y + LANTERN_RADIUS + 1}, x);
    rigging_tassel(rig, x, y - LANTERN_RADIUS);
}

static const struct body_look lantern_look = {lantern_fill, .rig = rig_lantern};

static bool
in_hole(const struct patch *patch)
{
    return hypot(patch->x, patch->y) < RING_HOLE + patch->size.x / 4 &&
           !patch->left && !patch->right && !patch->top && !patch->bottom;
}

static struct mark
ring_fill(const struct prop *ring, const struct patch *patch)
{
    enum ink ink = patch->y - patch->x > 35 ? INK_NEPHRITE_LIGHT : INK_NEPHRITE;

    (void)ring;
    if (in_hole(patch))
        return detail(NO_INK, ' ');
    if (patch->left || patch->right)
        return detail(ink, rounded(patch));
    return detail(ink, patch->top || patch->bottom ? '-' : ' ');
}

/* A threaded ring holds a spark, small enough not to hide a passing arrow. */
static struct mark
threaded_ring_fill(const struct prop *ring, const struct patch *patch)
{
    (void)ring;
    if (hypot(patch->x, patch->y) < RING_SPARK)
        return detail(INK_MOON, '+');
    return detail(in_hole(patch) ? NO_INK : INK_GOLD, '*');
}

/* A ring hangs by one cord, and shines once it has been threaded. */
static void
rig_ring(const struct rig *rig)
{
    const struct prop *ring = &rig->body->prop;
    struct point centre = {ring->x + rig->shift, ring->y};

    rigging_cord(rig, (struct point){ring->x, ring->y + RING_RADIUS + 1},
                 ring->x);
    for (int ray = 0; rig->threaded && ray < RING_RAYS; ray++) {
        double angle = 2 * M_PI * ray / RING_RAYS;

        rigging_thread(rig->canvas, point_towards(centre, angle, 62),
                       point_towards(centre, angle, 95), INK_GOLD);
    }
}

static const struct body_look ring_look = {
    ring_fill, threaded_ring_fill, .snaps_to_grid = true, .rig = rig_ring};

#define AS_LOOK(constant, name) [constant] = &name##_look,
const struct body_look *const body_looks[] = {EACH_BODY_KIND(AS_LOOK)};
