/* What is painted solid is what collides. */
#include <math.h>

#include "paint/sheet.h"
#include "painting/bodies/bodies.h"
#include "painting/bodies/subject.h"
#include "rules/rng.h"
#include "support/support.h"

#define BODIES_OF_A_KIND 12
/* Rounding may move an edge by a pixel, which is 5 units by 7 here. */
#define SLACK 8
#define EAR_SLIT 14

static struct pot
random_pot(struct rng *rng)
{
    struct pot pot = {.x = rng_between(rng, 600, 1300)};

    pot.stand = rng_between(rng, 0, 5) == 0 ? 0 : rng_between(rng, 0, 500);
    pot.slim = rng_between(rng, -25, 30);
    pot.squat = rng_between(rng, 0, 140);
    pot.earless = rng_between(rng, 0, 2) == 0;
    pot.flare = pot.earless ? 0 : rng_between(rng, 0, 60);
    pot.hung = rng_between(rng, 0, 2) == 0;
    pot.decoy = rng_between(rng, 0, 2) == 0;
    return pot;
}

static struct body
random_body(struct rng *rng, enum body_kind kind)
{
    struct body body = {.kind = kind};

    if (kind == BODY_POT) {
        body.pot = random_pot(rng);
        return body;
    }
    for (const struct trait_range *range = body_types[kind]->traits;
         range->most > 0; range++) {
        int value = rng_between(rng, range->least, range->most);

        if (range->trait == TRAIT_Y || range->trait == TRAIT_HEIGHT)
            body.prop.y = value;
        else if (range->trait == TRAIT_RADIUS)
            body.prop.radius = value;
        else if (range->trait == TRAIT_TILT)
            body.prop.tilt = value;
        else if (range->trait == TRAIT_SWING)
            body.swing.reach = value;
    }
    body.prop.x = rng_between(rng, 600, 1200);
    return body;
}

static void
paint_alone(const struct body *body, double shift, bool threaded)
{
    struct tableau tableau = {.view = practice_view};

    field_add(&tableau.field, *body);
    sheet_begin((struct display){160, 45, ALL_COLOURS, true, .sextants = true});

    struct easel easel = easel_for(&sheet, &tableau);

    body_paint(&easel, body,
               (struct body_state){shift, threaded,
                                   .labelled = body->kind == BODY_POT &&
                                               !body->pot.decoy});
}

/* Cords, tassels and shadows are painted too, but not as solid. */
static bool
is_solid(sample s)
{
    return sample_role(s) >= ROLE_SOLID;
}

static bool
is_solid_at(double x, double y)
{
    return is_solid(sheet_sample_at((struct point){x, y}));
}

/* How far inside the edges a point is; negative outside. */
static double
depth_in(const struct edge *edges, int count, struct point at)
{
    double nearest = INFINITY;
    bool inside = false;

    for (int i = 0; i < count; i++) {
        struct point a = point_of(edges[i].from), b = point_of(edges[i].to);
        double x = b.x - a.x, y = b.y - a.y;
        double along =
            ((at.x - a.x) * x + (at.y - a.y) * y) / fmax(x * x + y * y, 1);

        along = CLAMP(along, 0, 1);
        nearest = fmin(nearest,
                       hypot(a.x + along * x - at.x, a.y + along * y - at.y));
        if ((a.y <= at.y) != (b.y <= at.y) && at.x < a.x + x * (at.y - a.y) / y)
            inside = !inside;
    }
    return inside ? nearest : -nearest;
}

/* So that an ear shows as a tube, a slit parts it from the neck, and a short
 * one hangs below its outline. `at` is in the world, with the pot at rest. */
static bool
is_slit_or_droop(const struct body *body, struct point at)
{
    if (body->kind != BODY_POT || body->pot.earless)
        return false;

    struct pot_point outer = pot_corner(&body->pot, 1),
                     inner = pot_corner(&body->pot, 2);
    double out = fabs(at.x - body->pot.x), up = at.y - body->pot.stand;

    if (up > inner.up + SLACK)
        return fabs(out - inner.out) <= EAR_SLIT;
    return up >= inner.up - EAR_DROOP - SLACK && out >= inner.out - SLACK &&
           out <= outer.out + SLACK;
}

/* How far a body's picture may pass its outline, at a place across it. */
static double
swell_at(const struct body *body, double x)
{
    if (body->kind == BODY_CANOPY &&
        fabs(x - body->prop.x) > body->prop.radius - CANOPY_HEIGHT)
        return CANOPY_FLOURISH + SLACK;
    return body->kind == BODY_GONG ? GONG_SWELL : 0;
}

static void
compare_with_edges(const struct body *body, double shift)
{
    struct edge edges[BODY_MOST_EDGES];
    int count = body_edges(body, edges), solid = 0;
    const char *word = body_types[body->kind]->word;

    paint_alone(body, shift, false);
    for (int y = 0; y < sheet.height; y += 2) {
        for (int x = 0; x < sheet.width; x += 2) {
            struct point at = sheet_place(x, y);
            double depth =
                depth_in(edges, count, (struct point){at.x - shift, at.y});

            if (is_slit_or_droop(body, (struct point){at.x - shift, at.y}))
                continue;
            solid += depth > SLACK;
            HOLDS(depth <= SLACK || at.y < 0 || is_solid(sheet_sample(x, y)),
                  "a %s is bare at %.0f, %.0f", word, at.x, at.y);
            HOLDS(depth >= -SLACK - swell_at(body, at.x - shift) ||
                      !is_solid(sheet_sample(x, y)),
                  "a %s spills at %.0f, %.0f", word, at.x, at.y);
        }
    }
    ck_assert_int_gt(solid, 0);
}

START_TEST(a_body_fills_its_outline_and_no_more)
{
    struct rng rng = {1};

    for (enum body_kind kind = 0; kind < BODY_KINDS; kind++) {
        for (int i = 0; i < BODIES_OF_A_KIND && kind != BODY_RAFTERS; i++) {
            struct body body = random_body(&rng, kind);

            if (body_is_solid(&body))
                compare_with_edges(&body, rng_between(&rng, -body.swing.reach,
                                                      body.swing.reach));
        }
    }
}
END_TEST

/* Only moves near a body's bounds are tested against its edges. */
static void
expect_sound_edges(const struct body *body)
{
    const struct body_type *type = body_types[body->kind];
    struct bounds bounds = type->bounds(body);
    struct edge edges[BODY_MOST_EDGES];

    for (int i = body_edges(body, edges) - 1; i >= 0; i--) {
        struct point at = point_of(edges[i].from);

        HOLDS(at.x >= bounds.left && at.x <= bounds.right &&
                  at.y >= bounds.bottom && at.y <= bounds.top,
              "a %s leaves its bounds at %.0f, %.0f", type->word, at.x, at.y);
        HOLDS(edges[i].material != MATERIAL_SOFT || type->stuck_text != NULL,
              "the coach has no words for an arrow in a %s", type->word);
    }
}

START_TEST(a_body_keeps_within_its_bounds_and_has_words_if_it_is_soft)
{
    struct rng rng = {3};

    for (enum body_kind kind = 0; kind < BODY_KINDS; kind++) {
        for (int i = 0; i < 10 * BODIES_OF_A_KIND; i++) {
            struct body body = random_body(&rng, kind);

            expect_sound_edges(&body);
        }
    }
}
END_TEST

START_TEST(rafters_begin_at_their_height)
{
    for (int height = 400; height <= 760; height += 45) {
        paint_alone(&(struct body){BODY_RAFTERS, .rafters_height = height}, 0,
                    false);
        for (int x = 0; x < WORLD_WIDTH; x += 10)
            HOLDS(is_solid_at(x, height + SLACK) &&
                      !is_solid_at(x, height - SLACK),
                  "height %d, x %d", height, x);
    }
}
END_TEST

START_TEST(a_ring_is_hollow_and_changes_colour_once_threaded)
{
    struct rng rng = {2};

    for (int i = 0; i < BODIES_OF_A_KIND; i++) {
        struct body ring = random_body(&rng, BODY_RING);
        int x = ring.prop.x, y = ring.prop.y;

        paint_alone(&ring, 0, false);
        ck_assert(!is_solid_at(x, y));
        ck_assert(is_solid_at(x + RING_RADIUS - SLACK, y));
        ck_assert(!is_solid_at(x + RING_RADIUS + SLACK, y));

        struct point on_ring = {x + RING_RADIUS - SLACK, y};
        colour before = sheet_sample_at(on_ring);

        paint_alone(&ring, 0, true);
        ck_assert_int_gt(colour_distance(sheet_sample_at(on_ring), before),
                         3600);
    }
}
END_TEST

SUITE(bodies, a_body_fills_its_outline_and_no_more,
      a_body_keeps_within_its_bounds_and_has_words_if_it_is_soft,
      rafters_begin_at_their_height,
      a_ring_is_hollow_and_changes_colour_once_threaded)
