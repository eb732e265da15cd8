#include "line_art/thrower.h"

#include "base/macros.h"
#include "paint/stroke.h"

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
neck_of(const struct canvas *canvas, const struct person *person,
        enum stance stance)
{
    return (struct point){THROWER_X + postures[stance].lean,
                          canvas->viewport.footing + SHOULDER -
                              postures[stance].drop - person->stoop};
}

static struct point
shifted(struct point from, struct point by)
{
    return (struct point){from.x + by.x, from.y + by.y};
}

void
thrower_stroke_arm(struct canvas *canvas, const struct person *person,
                   enum stance stance, struct point hand)
{
    struct point shoulder =
        shifted(neck_of(canvas, person, stance), (struct point){20, -25});

    stroke_line(canvas, shoulder, hand, person->robe);
}

static void
stroke_head(struct canvas *canvas, const struct person *person,
            enum stance stance, struct point neck)
{
    static const char *const hats[] = {
        [HEADWEAR_TOPKNOT] = "_n_",      [HEADWEAR_BUNS] = "o__o",
        [HEADWEAR_WINGED_CAP] = "-##-",  [HEADWEAR_COIL] = "@_*",
        [HEADWEAR_HOOD] = "/~~\\",       [HEADWEAR_CONE] = "_/\\_",
        [HEADWEAR_SCARF] = "~==.",       [HEADWEAR_PETALS] = "\\||/",
        [HEADWEAR_POINTED_CAP] = "_/7o", [HEADWEAR_PLUME] = "~/^\\",
        [HEADWEAR_LOOPS] = "8**8",       [HEADWEAR_POT] = "_)(_"};
    int col = viewport_col(&canvas->viewport, neck.x + 10) - 2,
        row = viewport_row(&canvas->viewport, neck.y + 1) - 1;

    if (canvas->viewport.scale < 0.07) {
        canvas_text(canvas, col + 2, row + 1, INK_SKIN, "o");
        return;
    }
    row += canvas->viewport.scale < ROOMY_SCALE;
    canvas_text(canvas, col, row - 1, INK_SKIN, hats[person->headwear]);

    canvas_text(canvas, col, row, INK_SKIN, postures[stance].face);
    if (person->beard > 0)
        canvas_text(canvas, col + 1, row + 1, INK_SKIN, "\\/");
}

void
thrower_stroke(struct canvas *canvas, const struct person *person,
               enum stance stance)
{
    const struct posture *posture = &postures[stance];
    /* The figure stays upright, since a slight lean only breaks its lines. */
    struct point neck = {THROWER_X, neck_of(canvas, person, stance).y};
    double feet = canvas->viewport.footing;
    const struct point back[] = {{neck.x - 25, neck.y - 10},
                                 {THROWER_X - 25, feet + WAIST},
                                 {THROWER_X - 60, feet}};
    const struct point front[] = {{neck.x + 30, neck.y - 10},
                                  {THROWER_X + 30, feet + WAIST},
                                  {THROWER_X + 65, feet}};

    stroke_line(canvas, (struct point){THROWER_X - 50, feet + 1},
                (struct point){THROWER_X + 55, feet + 1}, person->robe);
    stroke_line(canvas, back[1], front[1], person->sash);
    stroke_path(canvas, back, COUNT(back), person->robe);
    stroke_path(canvas, front, COUNT(front), person->robe);
    if (!stance_holds_arrow(stance))
        thrower_stroke_arm(canvas, person, stance,
                           shifted(neck, posture->hand));
    if (posture->other_hand.y > 0)
        stroke_line(canvas, back[0], shifted(neck, posture->other_hand),
                    person->robe);
    stroke_head(canvas, person, stance, neck);
}
