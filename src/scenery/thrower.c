#include "scenery/thrower.h"

#include <math.h>
#include <string.h>

#include "base/macros.h"
#include "paint/stroke.h"

/* Edges lie on multiples of 10 across and 20 up: the pixels at 80 x 24. */
#define AXIS 140
#define SHOULDER 260
#define WAIST 140

static const struct posture {
    int lean, drop;          /* of the head and shoulders */
    struct point hand;       /* measured from the neck */
    struct point other_hand; /* it shows only when raised */
    const char *face;        /* in ASCII */
} postures[STANCES] = {
    [STANCE_READY] = {.face = "(..)"},
    [STANCE_DRAWN] = {-20, .face = "(..)"},
    [STANCE_FULLY_DRAWN] = {-20, 20, .face = "(><)"},
    [STANCE_FOLLOWING_THROUGH] = {20, 0, {130, 30}, .face = "(oo)"},
    [STANCE_GLAD] = {0, 0, {90, 50}, .face = "(^^)"},
    [STANCE_CHEERING] = {0, 0, {90, 120}, {-60, 150}, "(^^)"},
    [STANCE_DOWNCAST] = {20, 20, {30, -130}, .face = "(;;)"},
};

static struct point
neck_of(const struct person *person, enum stance stance)
{
    return (struct point){AXIS + postures[stance].lean,
                          SHOULDER - postures[stance].drop - person->stoop};
}

static struct point
shifted(struct point from, struct point by)
{
    return (struct point){from.x + by.x, from.y + by.y};
}

/* Paints a box that is measured from the neck. */
static void
paint_part(struct surface *paint, struct point neck, int left, int bottom,
           int right, int top, enum ink ink)
{
    paint_box(paint, neck.x + left, neck.y + bottom, neck.x + right,
              neck.y + top, ink);
}

static void
paint_headwear(struct surface *paint, const struct person *person,
               struct point neck)
{
    enum ink hair = person->hair;

    paint_part(paint, neck, -40, 20, -20, 80, hair);
    paint_part(paint, neck, -30, 80, 50, 100, hair);
    switch (person->headwear) {
    case HEADWEAR_TOPKNOT:
        paint_part(paint, neck, -20, 100, 20, 130, hair);
        paint_part(paint, neck, -60, 60, -40, 100, INK_LANTERN);
        break;
    case HEADWEAR_BUNS:
        paint_part(paint, neck, -60, 80, -20, 120, hair);
        paint_part(paint, neck, 30, 100, 70, 120, hair);
        break;
    case HEADWEAR_WINGED_CAP:
        paint_part(paint, neck, -30, 100, 20, 140, hair);
        paint_part(paint, neck, -80, 80, 80, 100, hair);
        break;
    case HEADWEAR_COIL:
        paint_part(paint, neck, -60, 60, 0, 120, hair);
        paint_part(paint, neck, 0, 100, 40, 120, INK_BLOSSOM);
        paint_part(paint, neck, -50, -40, -30, 60, hair);
        break;
    case HEADWEAR_HOOD:
        paint_part(paint, neck, -50, 0, -20, 100, hair);
        paint_part(paint, neck, -30, 100, 30, 120, hair);
        break;
    }
}

/* A small picture has room for the eyes alone. */
static void
paint_face(struct surface *paint, const struct person *person,
           enum stance stance, struct point neck)
{
    struct point pixel = paint_pixel_size(paint);
    bool fine = pixel.y < 12,
         glad = stance == STANCE_GLAD || stance == STANCE_CHEERING;
    bool narrowed =
        stance == STANCE_FULLY_DRAWN || stance == STANCE_DOWNCAST || glad;
    int eyes = stance == STANCE_DOWNCAST ? 30 : 46;

    paint_part(paint, neck, -20, 0, 50, 80, person->skin);
    paint_part(paint, neck, 50, 20, 60, 80, person->skin);
    for (int x = 0; x <= 40; x += 40) {
        if (fine && narrowed)
            paint_part(paint, neck, x - 4, eyes + 4, x + 14, eyes + 8, INK_EYE);
        else
            paint_part(paint, neck, x, eyes - 4, x + 10, eyes + 12, INK_EYE);
    }
    if (person->beard > 0)
        paint_part(paint, neck, 10, -person->beard, 40, fine ? 10 : 0,
                   person->hair);
    if (pixel.y > 24)
        return;
    if (glad)
        paint_part(paint, neck, 10, fine ? 12 : 0, 40, fine ? 28 : 20,
                   INK_LIPS);
    else if (fine || stance == STANCE_FOLLOWING_THROUGH)
        paint_part(paint, neck, 20, fine ? 16 : 0, 32, 20, INK_LIPS);
}

/* The sleeve hangs from the forearm. */
static void
paint_arm(struct surface *paint, const struct person *person,
          struct point shoulder, struct point hand, enum ink cloth)
{
    double length = fmax(hypot(hand.x - shoulder.x, hand.y - shoulder.y), 1);
    struct point back = {(shoulder.x - hand.x) / length * 18,
                         (shoulder.y - hand.y) / length * 18};
    struct point wrist = shifted(hand, back);
    const struct point arm[] = {shoulder, wrist};
    const struct point sleeve[] = {shoulder,
                                   wrist,
                                   {wrist.x - 10, wrist.y - 60},
                                   {shoulder.x, shoulder.y - 40}};

    paint_polygon(paint, sleeve, COUNT(sleeve), cloth);
    paint_path(paint, arm, COUNT(arm), 26, cloth);
    paint_box(paint, hand.x - 12, hand.y - 12, hand.x + 12, hand.y + 12,
              person->skin);
}

void
thrower_draw_arm(struct canvas *canvas, struct surface *paint,
                 const struct person *person, enum stance stance,
                 struct point hand)
{
    struct point shoulder =
        shifted(neck_of(person, stance), (struct point){20, -25});

    if (paint != NULL)
        paint_arm(paint, person, shoulder, hand, person->robe);
    else
        stroke_line(canvas, shoulder, hand, person->robe);
}

void
thrower_paint(struct surface *paint, const struct person *person,
              enum stance stance)
{
    const struct posture *posture = &postures[stance];
    struct point neck = neck_of(person, stance);
    double stride = stance == STANCE_FOLLOWING_THROUGH ? 30 : 0;
    const struct point robe[] = {
        {neck.x - 30, neck.y},    {neck.x + 40, neck.y}, {AXIS + 40, WAIST},
        {AXIS + 60 + stride, 20}, {AXIS - 60, 20},       {AXIS - 40, WAIST}};
    const struct point back[] = {robe[0],
                                 {neck.x - 10, neck.y},
                                 {AXIS - 20, WAIST},
                                 {AXIS - 20, 20},
                                 robe[4],
                                 robe[5]};

    if (posture->other_hand.y > 0)
        paint_arm(paint, person, shifted(neck, (struct point){-30, -25}),
                  shifted(neck, posture->other_hand), person->robe_shade);
    paint_box(paint, AXIS - 50, 0, AXIS - 10, 20, person->robe_shade);
    paint_box(paint, AXIS + 20 + stride, 0, AXIS + 70 + stride, 20,
              person->robe_shade);
    paint_polygon(paint, robe, COUNT(robe), person->robe);
    paint_polygon(paint, back, COUNT(back), person->robe_shade);
    paint_box(paint, AXIS - 40, WAIST, AXIS + 40, WAIST + 20, person->sash);
    paint_box(paint, AXIS + 10, WAIST - 60, AXIS + 20, WAIST, person->sash);
    if (!stance_holds_arrow(stance))
        thrower_draw_arm(paint->canvas, paint, person, stance,
                         shifted(neck, posture->hand));
    paint_face(paint, person, stance, neck);
    paint_headwear(paint, person, neck);
}

static void
stroke_head(struct canvas *canvas, const struct person *person,
            enum stance stance, struct point neck)
{
    static const char *const hats[] = {[HEADWEAR_TOPKNOT] = "_n_",
                                       [HEADWEAR_BUNS] = "o__o",
                                       [HEADWEAR_WINGED_CAP] = "-##-",
                                       [HEADWEAR_COIL] = "@_*",
                                       [HEADWEAR_HOOD] = "/~~\\"};
    int col = viewport_col(&canvas->viewport, neck.x + 10) - 2,
        row = viewport_row(&canvas->viewport, neck.y + 1) - 1;

    if (canvas->viewport.scale < 0.07) {
        canvas_text(canvas, col + 2, row + 1, INK_SKIN, "o");
        return;
    }
    row += canvas->viewport.scale < ROOMY_SCALE;
    canvas_text(canvas, col, row - 1, INK_SKIN, hats[person->headwear]);
    if (canvas_is_painted(canvas))
        canvas_clear(canvas, col, row, (int)strlen(postures[stance].face), 1,
                     person->skin);
    canvas_text(canvas, col, row,
                canvas_is_painted(canvas) ? INK_EYE : INK_SKIN,
                postures[stance].face);
    if (person->beard > 0)
        canvas_text(canvas, col + 1, row + 1, INK_SKIN, "\\/");
}

/* Lines alone would be lost against a painted scene. */
static void
fill_robe(struct canvas *canvas, const struct person *person, double top)
{
    const struct viewport *viewport = &canvas->viewport;

    for (int row = viewport_row(viewport, top - 10); row < viewport->floor_row;
         row++) {
        double y = point_of(viewport_cell(viewport, 0, row)).y;
        double half = 30 + 35 * fmax(1 - y / WAIST, 0);
        int left = viewport_col(viewport, AXIS - half + 1),
            right = viewport_col(viewport, AXIS + half - 1);

        canvas_clear(canvas, left, row, right - left + 1, 1,
                     row == viewport_row(viewport, WAIST) ? person->sash
                                                          : person->robe_shade);
    }
}

void
thrower_stroke(struct canvas *canvas, const struct person *person,
               enum stance stance)
{
    const struct posture *posture = &postures[stance];
    /* The figure stays upright, since a slight lean only breaks its lines. */
    struct point neck = {AXIS, neck_of(person, stance).y};
    const struct point back[] = {
        {neck.x - 25, neck.y - 10}, {AXIS - 25, WAIST}, {AXIS - 60, 0}};
    const struct point front[] = {
        {neck.x + 30, neck.y - 10}, {AXIS + 30, WAIST}, {AXIS + 65, 0}};

    if (canvas_is_painted(canvas))
        fill_robe(canvas, person, neck.y);
    stroke_line(canvas, (struct point){AXIS - 50, 1},
                (struct point){AXIS + 55, 1}, person->robe);
    stroke_line(canvas, back[1], front[1], person->sash);
    stroke_path(canvas, back, COUNT(back), person->robe);
    stroke_path(canvas, front, COUNT(front), person->robe);
    if (!stance_holds_arrow(stance))
        thrower_draw_arm(canvas, NULL, person, stance,
                         shifted(neck, posture->hand));
    if (posture->other_hand.y > 0)
        stroke_line(canvas, back[0], shifted(neck, posture->other_hand),
                    person->robe);
    stroke_head(canvas, person, stance, neck);
}
