#include "painting/people/banquet.h"

#include "painting/people/figure.h"

#define FIRST_DINER_X 420
#define DINER_SPACING 130
#define DINER_HALF_WIDTH 40
#define TABLE_HEIGHT 40
/* The table reaches this far beyond the diners at its ends. */
#define TABLE_END 120

#define LACQUER 0x5f0000
#define LIT_LACQUER 0xaf0000
#define GOLD 0xffd75f
#define PORCELAIN 0xd7ffff

static struct brush
coloured_brush(const struct easel *easel, double x, double y)
{
    return brush_as(brush_at(easel->brush, x, y), ROLE_COLOURED);
}

static void
paint_cup(const struct easel *easel, struct point foot)
{
    paint_polygon(coloured_brush(easel, foot.x, foot.y),
                  POINTS({-9, 0}, {-19, 20}, {19, 20}, {9, 0}), FLAT(GOLD));
}

static void
paint_peaches(struct brush brush)
{
    paint_oval(brush, 0, 18, 18, 14, FLAT(0xff8787));
    paint_polygon(brush, POINTS({-14, 0}, {-30, 11}, {30, 11}, {14, 0}),
                  FLAT(PORCELAIN));
}

/* The table is low, and a cloth with gold bands hangs to the floor. */
static void
paint_table(const struct easel *easel, int left, int right)
{
    struct brush brush = brush_in_pixels(coloured_brush(easel, 0, 0));

    paint_box(brush, left + 20, 0, right - 20, TABLE_HEIGHT, FLAT(LACQUER));
    for (int x = left + TABLE_END; easel->has_detail && x < right;
         x += DINER_SPACING)
        paint_box(brush, x - 5, 0, x + 5, TABLE_HEIGHT, FLAT(GOLD));
    paint_box(brush, left, TABLE_HEIGHT / 2.0, right, TABLE_HEIGHT,
              FLAT(LIT_LACQUER));
}

/* The next place at the table that no pot hides. */
static int
free_place_from(const struct field *field, int x)
{
    for (int i = 0; i < field->count; i++) {
        struct bounds pot = body_bounds(&field->bodies[i]);

        if (pot.left < x + DINER_HALF_WIDTH && pot.right > x - DINER_HALF_WIDTH)
            x = pot.right + 2 * DINER_HALF_WIDTH;
    }
    return x;
}

static struct figure
diner_at_table(const struct attire *attire, const struct diner *diner, int x)
{
    static const struct posture waiting = {.near_hand = {56, -66},
                                           .sits = true},
                                toasting = {.tilt = 0.15,
                                            .near_hand = {62, -20},
                                            .sits = true};

    return (struct figure){costume_of_seat(diner->seat),
                           diner->is_ready ? toasting : waiting,
                           {x, 0},
                           .size = 1,
                           .faces_left = true,
                           .robe = attire_robe(attire, diner->seat)};
}

static void
paint_company_at_table(const struct easel *easel, const struct company *company)
{
    struct figure diners[MOST_SEATS];
    int x = FIRST_DINER_X;

    for (int i = 0; i < company->count; i++, x += DINER_SPACING) {
        x = free_place_from(&easel->tableau->field, x);
        diners[i] =
            diner_at_table(&easel->tableau->attire, &company->diners[i], x);
        figure_paint(easel, &diners[i]);
    }
    x = GREATER(x, FIRST_DINER_X + 2 * DINER_SPACING);
    paint_table(easel, FIRST_DINER_X - TABLE_END,
                x - DINER_SPACING + TABLE_END);
    paint_peaches(coloured_brush(easel, x - DINER_SPACING + 60, TABLE_HEIGHT));
    for (int i = 0; i < company->count; i++) {
        struct point hand = figure_hand(easel, &diners[i]);

        paint_cup(easel, company->diners[i].is_ready
                             ? (struct point){hand.x - 6, hand.y + 6}
                             : (struct point){hand.x - 26, TABLE_HEIGHT});
    }
}

/* A step is of red lacquer, under a slab of gold, silver or bronze. */
static void
paint_step(const struct easel *easel, double left, int place)
{
    static const colour metals[PODIUM_STEPS] = {GOLD, 0xdadada, 0xd7875f};
    const struct podium *podium = &easel->tableau->company.podium;
    struct brush brush = coloured_brush(easel, left, 0);
    double width = podium->step_width, top = podium->rise * podium_rises(place);
    double edge = brush_pixel(brush).x;

    paint_box(brush, 0, 0, width, top, FLAT(0x300808));
    paint_box(brush, edge, 0, width - edge, top,
              FLAT(place == 1 ? 0x870000 : LACQUER));
    if (easel->has_detail)
        paint_box(brush, 0, 0, width, podium->rise * 0.25,
                  FLAT(metals[place - 1]));
    paint_box(brush, 0, top - podium->rise * 0.5, width, top,
              FLAT(metals[place - 1]));
}

static void
paint_company_on_podium(const struct easel *easel,
                        const struct company *company)
{
    static const struct posture in_place[PODIUM_STEPS] = {
        {-6, 0, 16, 0.3, {96, 60}, {-96, 60}, -6, .is_shouting = true},
        {0, 0, 4, 0.15, {80, 20}, .far_hand = {-36, -96}},
        {14, 4, 0, -0.1, .near_hand = {66, -40}}};
    const struct podium *podium = &company->podium;

    for (int i = 0; i < company->count; i++) {
        const struct diner *diner = &company->diners[i];
        double left = podium->left + podium_step_of(i) * podium->step_width;

        figure_paint(
            easel, &(struct figure){costume_of_seat(diner->seat),
                                    in_place[diner->place - 1],
                                    {left + podium->step_width / 2.0,
                                     podium->rise * podium_rises(diner->place)},
                                    LESSER(podium->headroom / FIGURE_HEIGHT, 1),
                                    .faces_left = i == 2,
                                    .robe = attire_robe(&easel->tableau->attire,
                                                        diner->seat)});
        paint_step(easel, left, diner->place);
    }
}

void
banquet_paint(const struct easel *easel)
{
    const struct company *company = &easel->tableau->company;

    if (company->place == COMPANY_AT_TABLE)
        paint_company_at_table(easel, company);
    else if (company->place == COMPANY_ON_PODIUM)
        paint_company_on_podium(easel, company);
}
