/*
 * Things in play have a contrast of 3 to 1 with what lies behind them, in the
 * cells that a terminal is sent. Every venue is painted at every hour and in
 * every season, with the places of the bodies within their cells changing.
 *
 * The physics says where to look, and the cells say what is seen there. Each
 * edge that collides is probed twice in every pixel (a quadrant or a sextant)
 * of its length. The shown outline must pass within SLACK pixels of the probe,
 * and the colours on its two sides are compared. An arrow's shaft is probed in
 * the same way, and must stand out on one side or the other.
 *
 * An edge is not measured where it has no ground beside it: on the floor,
 * outside the window, or against another solid thing.
 */
#include <math.h>

#include "painting/bodies/subject.h"
#include "painting/painting.h"
#include "rules/journey.h"
#include "support/support.h"

#define MOST_COLS 160
#define MOST_ROWS 45
#define SLACK 1.5
/* An opening may be shown as a notch that is this many pixels deep. At some of
 * the heights that a perched pot takes, a large mouth loses its thin back lip,
 * and is twice as deep. */
#define NOTCH 1.0
/* The edge of a vane may be this many units from the shaft. */
#define VANE_REACH 15
#define HIDDEN INFINITY

struct picture {
    struct tableau tableau;
    struct surface surface;
    struct brush brush;
    char name[100];
    bool shows_thing[MOST_ROWS * MOST_SAMPLES_DOWN][MOST_COLS * SAMPLES_ACROSS];
};

/* The place of a sample, or a step from one to the next. */
struct spot {
    int x, y;
};

static bool
is_in_sight(const struct picture *picture, struct spot spot)
{
    return spot.x >= 0 && spot.x < picture->surface.width && spot.y >= 0 &&
           spot.y < picture->brush.origin.y;
}

static const struct cell *
cell_at(const struct picture *picture, struct spot spot)
{
    return grid_at(&picture->surface.grid, spot.x / SAMPLES_ACROSS,
                   spot.y / picture->surface.fitting.blocks.samples_down);
}

static bool
is_under_glyph(const struct picture *picture, struct spot spot)
{
    int down = picture->surface.fitting.blocks.samples_down;

    return block_covers(cell_at(picture, spot)->glyph,
                        (spot.x % SAMPLES_ACROSS + 0.5) / SAMPLES_ACROSS,
                        (spot.y % down + 0.5) / down);
}

/* Notes which of a cell's spots show a thing with this role, or a later one. */
static void
find_thing_in_cell(struct picture *picture, struct spot corner, enum role role)
{
    const struct surface *surface = &picture->surface;
    int count = SAMPLES_ACROSS * surface->fitting.blocks.samples_down;
    int votes[2] = {0, 0};
    bool parts[MOST_SAMPLES];

    for (int i = 0; i < count; i++) {
        struct spot spot = {corner.x + i % SAMPLES_ACROSS,
                            corner.y + i / SAMPLES_ACROSS};
        sample painted = surface->samples[spot.y * surface->width + spot.x];

        parts[i] = is_under_glyph(picture, spot);
        votes[parts[i]] += sample_role(painted) >= role ? 1 : -1;
    }
    for (int i = 0; i < count; i++)
        picture->shows_thing[corner.y + i / SAMPLES_ACROSS]
                            [corner.x + i % SAMPLES_ACROSS] =
            votes[parts[i]] > 0;
}

/* Finds the things with a role, among the cells that a layer has painted. */
static void
find_things(struct picture *picture, enum layer lowest, enum role role)
{
    int down = picture->surface.fitting.blocks.samples_down;
    int cols = picture->surface.grid.cols;

    memset(picture->shows_thing, 0,
           (size_t)picture->surface.height * sizeof picture->shows_thing[0]);
    for (int i = 0; i < cols * picture->surface.grid.rows; i++)
        if (picture->surface.layers[i] >= lowest)
            find_thing_in_cell(
                picture,
                (struct spot){i % cols * SAMPLES_ACROSS, i / cols * down},
                role);
}

static bool
is_thing(const struct picture *picture, struct spot spot)
{
    return is_in_sight(picture, spot) && picture->shows_thing[spot.y][spot.x];
}

static bool
is_ground(const struct picture *picture, struct spot spot)
{
    return is_in_sight(picture, spot) && !picture->shows_thing[spot.y][spot.x];
}

static colour
shown_at(const struct picture *picture, struct spot spot)
{
    const struct cell *cell = cell_at(picture, spot);

    return is_under_glyph(picture, spot) ? cell->fg : cell->bg;
}

/* A place in the world, and the outline to look for within `slack` pixels. */
struct probe {
    struct point at, outwards;
    double slack;
};

/* Lists the one or two ways, along rows and columns, that lead outwards. */
static int
ways_out(struct point outwards, struct spot ways[2])
{
    int count = 0;

    if (fabs(outwards.x) > fabs(outwards.y) / 4)
        ways[count++] = (struct spot){outwards.x > 0 ? 1 : -1, 0};
    if (fabs(outwards.y) > fabs(outwards.x) / 4)
        ways[count++] = (struct spot){0, outwards.y > 0 ? -1 : 1};
    return count;
}

/* The contrast across the nearest piece of outline. If there is none, it is
 * HIDDEN for a place that is covered or out of sight, and otherwise 0. */
static double
contrast_near(const struct picture *picture, struct probe probe)
{
    struct point place = brush_to_samples(&picture->brush, probe.at);
    struct spot centre = {(int)floor(place.x), (int)floor(place.y)}, ways[2];
    struct spot reach = {(int)(probe.slack * PIXEL_ACROSS) + 1,
                         (int)(probe.slack * PIXEL_DOWN) + 1};
    int way_count = ways_out(probe.outwards, ways);
    double nearest = probe.slack * probe.slack;
    double contrast = is_ground(picture, centre) ? 0 : HIDDEN;

    for (int y = centre.y - reach.y; y <= centre.y + reach.y; y++) {
        for (int x = centre.x - reach.x; x <= centre.x + reach.x; x++) {
            struct spot inside = {x, y};

            for (int i = 0; i < way_count && is_thing(picture, inside); i++) {
                struct spot outside = {x + ways[i].x, y + ways[i].y};
                double across =
                           ((x + outside.x + 1) / 2.0 - place.x) / PIXEL_ACROSS,
                       down =
                           ((y + outside.y + 1) / 2.0 - place.y) / PIXEL_DOWN;

                if (is_ground(picture, outside) &&
                    across * across + down * down < nearest) {
                    nearest = across * across + down * down;
                    contrast = colour_contrast(shown_at(picture, inside),
                                               shown_at(picture, outside));
                }
            }
        }
    }
    return contrast;
}

struct count {
    int probed, hidden;
};

/* Gongs, openings and ears are painted a little off their outlines. */
static double
slack_at(const struct body *body, double y, struct point pixel)
{
    if (body->kind != BODY_POT)
        return SLACK + (body->kind == BODY_GONG ? GONG_SWELL / pixel.x : 0);

    double below_ears = body->pot.stand + pot_corner(&body->pot, 1).up - y;

    if (!body->pot.earless && below_ears >= 0 && below_ears <= EAR_DROOP)
        return SLACK + EAR_DROOP / pixel.y;
    if (y <= pot_rim_height(&body->pot) - pixel.y)
        return SLACK;
    return SLACK + (body->pot.perched ? 2 * NOTCH : NOTCH);
}

/* Checks an edge of a body that has swung by `shift`. */
static void
check_edge(const struct picture *picture, const struct body *body,
           struct edge edge, double shift, struct count *count)
{
    struct point pixel = brush_pixel(picture->brush),
                 from = point_of(edge.from);
    struct point way = point_of(vec_sub(edge.to, edge.from));
    int steps = (int)ceil(2 * hypot(way.x / pixel.x, way.y / pixel.y));
    struct probe probe = {.outwards = {-way.y, way.x}};

    for (int i = 0; i < steps; i++) {
        probe.at = (struct point){from.x + shift + way.x * (i + 0.5) / steps,
                                  from.y + way.y * (i + 0.5) / steps};
        probe.slack = slack_at(body, probe.at.y, pixel);
        if (body->kind == BODY_LEDGE && probe.at.x < LEDGE_BRINK + 2 * pixel.x)
            continue; /* the thrower stands here */

        double contrast = contrast_near(picture, probe);

        HOLDS(contrast >= LEAST_CONTRAST,
              "%s: the %s has a contrast of %.2f at %.0f, %.0f", picture->name,
              body_types[body->kind]->word, contrast, probe.at.x, probe.at.y);
        count->probed++;
        count->hidden += contrast == HIDDEN && probe.at.y < WORLD_HEIGHT;
    }
}

/* Rafters and rings have no edges in the physics, but they have outlines. */
static int
edges_of(const struct body *body, struct edge edges[BODY_MOST_EDGES])
{
    if (body->kind == BODY_RAFTERS) {
        fixed y = UNITS(body->rafters_height);

        edges[0] =
            (struct edge){{UNITS(WORLD_WIDTH), y}, {0, y}, MATERIAL_SOFT};
        return 1;
    }
    if (body_is_solid(body))
        return body_edges(body, edges);

    struct outline outline = body_types[body->kind]->outlines[0](&body->prop);

    for (int i = 0; i < outline.count; i++)
        edges[i] = (struct edge){outline.corners[i],
                                 outline.corners[(i + 1) % outline.count],
                                 outline.materials[i]};
    return outline.count;
}

/* An edge that lies on its body's base, or above the world, cannot be seen. */
static bool
is_exposed(struct edge edge, fixed base)
{
    return GREATER(edge.from.y, edge.to.y) > base &&
           LESSER(edge.from.y, edge.to.y) < UNITS(WORLD_HEIGHT);
}

/* The height of the floor, the rock or the water that a body rests on. */
static int
base_of(const struct body *body)
{
    if (body->kind == BODY_POT)
        return body->pot.perched ? body->pot.stand : 0;
    return body->kind == BODY_TURTLE ? body->prop.y : 0;
}

static void
check_body(const struct picture *picture, int index)
{
    const struct body *body = &picture->tableau.field.bodies[index];
    double shift = tableau_body_state(&picture->tableau, index).shift;
    struct edge edges[BODY_MOST_EDGES];
    int edge_count = edges_of(body, edges);
    struct count count = {0};
    /* Land has things on it and runs out of the window.
     */
    bool is_land = body_types[body->kind]->is_land || body->kind == BODY_LEDGE;

    for (int i = 0; i < edge_count; i++)
        if (is_exposed(edges[i], UNITS(base_of(body))))
            check_edge(picture, body, edges[i], shift, &count);
    HOLDS(count.hidden * 10 <= count.probed * (is_land ? 7 : 1),
          "%s: %d of %d places on the %s are hidden", picture->name,
          count.hidden, count.probed, body_types[body->kind]->word);
}

/* The better contrast of the two sides of an arrow, at a point on its shaft. */
static double
arrow_contrast(const struct picture *picture, struct point at, double heading)
{
    double slack = SLACK + VANE_REACH / brush_pixel(picture->brush).x, best = 0;

    for (int side = -1; side <= 1; side += 2) {
        struct point outwards = {-side * sin(heading), side * cos(heading)};
        double contrast =
            contrast_near(picture, (struct probe){at, outwards, slack});

        if (contrast != HIDDEN)
            best = fmax(best, contrast);
    }
    return best;
}

static void
check_arrow(const struct picture *picture, struct pose pose)
{
    enum { SPACING = 5, END = 20 };

    for (int back = END; back <= ARROW_LENGTH - END; back += SPACING) {
        struct point at = pose_point(pose, back, 0);
        struct point place = brush_to_samples(&picture->brush, at);

        if (!is_in_sight(picture, (struct spot){(int)floor(place.x),
                                                (int)floor(place.y)}))
            continue;

        double contrast = arrow_contrast(picture, at, pose.heading);

        HOLDS(contrast >= LEAST_CONTRAST,
              "%s: the arrow has a contrast of %.2f at %.0f, %.0f",
              picture->name, contrast, at.x, at.y);
    }
}

/* The arrow ignores the bodies, so that it passes in front of them too. */
static void
check_flight(struct picture *picture, int number)
{
    static const struct launch launches[] = {
        {250, 1300}, {450, 1200}, {600, 1350}};
    static struct trajectory trajectory;
    struct field field = field_with_pot(1400);

    trajectory_compute(&trajectory, launches[number % COUNT(launches)], &field);
    for (int step = number % 5; step < trajectory.end.steps; step += 5) {
        struct pose pose = pose_in_flight(&trajectory, step);
        struct activity activity = {0};

        activity_add_arrow(&activity, pose, step % MOST_SEATS, ARROW_LIVE);
        painting_update(&picture->surface, &picture->tableau, &activity,
                        PART_NONE);
        find_things(picture, LAYER_MOVING, ROLE_ARROW);
        check_arrow(picture, pose);
    }
}

/* In these two fields, `x` and `y` move the bodies by less than a cell. */
static struct field
open_air_field(int x, int y)
{
    const struct swing swing = {60, 120, 0};

    return (struct field){
        7, .bodies = {{BODY_GATE, .prop = {500 + x, 380 + y, 100, 0}},
                      {BODY_DRUM, .prop = {800 + x, 120 + y, 90, 0}},
                      {BODY_POT, .pot = {.x = 1100 + x, .bead = true}},
                      {BODY_POT, .pot = {1420 + x, 100 + y, .squat = 60,
                                         .earless = true, .decoy = true}},
                      {BODY_GONG, .prop = {830 + x, 480 + y, 100, 9 * x}},
                      {BODY_LANTERN, .prop = {1120 + x, 600 + y, 0, 0}, swing},
                      {BODY_RING, .prop = {1420 + x, 680 + y, 0, 0}}}};
}

static struct field
roofed_field(int x, int y)
{
    const struct swing swing = {60, 120, 0};

    return (struct field){
        5,
        .bodies = {{BODY_RAFTERS, .rafters_height = 620 + y},
                   {BODY_SCREEN, .prop = {520 + x, 400 + y, 0, 0}},
                   {BODY_CANOPY, .prop = {900 + x, 420 + y, 160, 0}},
                   {BODY_POT, .pot = {860 + x, .squat = 80 + y, .flare = 40}},
                   {BODY_POT, .pot = {1330 + x, 120 + y, 10, 40, .hung = true},
                    swing}}};
}

static struct field
rocky_field(int x, int y)
{
    return (struct field){
        5, .bodies = {{BODY_LEDGE, .prop = {0, 120 + 5 * y, 0, 0}},
                      {BODY_ARCH, .prop = {560 + x, 400 + y, 80, 0}},
                      {BODY_OVERHANG, .prop = {920 + x, 500 + y, 70, 0}},
                      {BODY_CRAG, .prop = {1280 + x, 200 + y, 170, 0}},
                      {BODY_POT, .pot = {1280 + x, 200 + y, .squat = 80,
                                         .perched = true}}}};
}

static struct field
watery_field(int x, int y)
{
    const struct swing swing = {60, 120, 0};
    int level = 40 + y;

    return (struct field){
        3, .bodies = {{BODY_WATER, .prop = {1100 + x, level, 700, 0}},
                      {BODY_TURTLE, .prop = {760 + x, level, 120, 0}},
                      {BODY_POT,
                       .pot = {1280 + x, level, .squat = 80, .perched = true},
                       swing}}};
}

static struct field (*const fields[])(int x, int y) = {
    open_air_field, roofed_field, rocky_field, watery_field};

START_TEST(the_fields_hold_every_kind_of_body)
{
    for (enum body_kind kind = 0; kind < BODY_KINDS; kind++) {
        unsigned found = 0;

        for (int i = 0; i < COUNT(fields); i++) {
            struct field field = fields[i](0, 0);

            found |= field_bodies_of(&field, kind);
        }
        HOLDS(found != 0, "no field has a %s", body_types[kind]->word);
    }
}
END_TEST

#define PICTURES ((VENUES + PROVINCES) * HOURS * SEASONS)

/* At each hour, a venue's four pictures show two fields in colour and in ink.
 * After the venues come the provinces, whose fields are of rock and of water.
 * The seasons and the kinds of block take turns among them. */
static void
paint_picture(struct picture *picture, int number, int cols, int rows)
{
    int place = number / (HOURS * SEASONS), hour = number / SEASONS % HOURS;
    bool is_province = place >= VENUES;
    int venue = is_province ? VENUE_WILDS : place,
        province = is_province ? place - VENUES : 0;
    int season = (number + place + hour) % SEASONS, fine = number % 3;
    bool in_ink = number & 1;
    struct display display = {cols,
                              rows,
                              in_ink ? 256 : ALL_COLOURS,
                              .unicode = true,
                              .sextants = fine > 0,
                              .wedges = fine > 1};
    struct field field = fields[2 * is_province + number / 2 % 2](
        number * 7 % 20, number * 11 % 40);
    struct tableau *tableau = &picture->tableau;

    field.step = number;
    *tableau = tableau_plain(
        (struct view){venue, season, hour, (uint32_t)number, province}, 0);
    tableau_set_field(tableau, &field);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        tableau->attire.outfits[seat].worn[PIECE_FLETCHING] =
            (uint8_t)((number + seat) % FLETCHINGS);
    snprintf(
        picture->name, sizeof picture->name,
        "venue=%d province=%d season=%d hour=%d seed=%d ink=%d fine=%d cols=%d",
        venue, province, season, hour, number, in_ink, fine, cols);
    HOLDS(surface_begin(&picture->surface, &display,
                        viewport_fit(cols, rows, tableau->framing)),
          "no memory");
    picture->brush = brush_for_world(&picture->surface);
    painting_update(&picture->surface, tableau, &(struct activity){0},
                    PART_VENUE);
}

/* Checks one picture in every `stride`. */
static void
check_pictures(int cols, int rows, int stride)
{
    static struct picture picture;

    for (int number = 0; number < PICTURES; number += stride) {
        paint_picture(&picture, number, cols, rows);
        find_things(&picture, LAYER_BODIES, ROLE_SOLID);
        for (int i = 0; i < picture.tableau.field.count; i++)
            check_body(&picture, i);
        check_flight(&picture, number / SEASONS + number);
    }
    surface_free(&picture.surface);
}

START_TEST(things_in_play_stand_out_in_every_view)
{
    check_pictures(80, 24, 1);
}
END_TEST

START_TEST(things_in_play_stand_out_in_small_and_large_windows)
{
    check_pictures(45, 20, 3);
    check_pictures(MOST_COLS, MOST_ROWS, 13);
}
END_TEST

SUITE(contrast, the_fields_hold_every_kind_of_body,
      things_in_play_stand_out_in_every_view,
      things_in_play_stand_out_in_small_and_large_windows)

int
main(void)
{
    return run_suites((Suite *[]){contrast_suite(), NULL}, BUSY_SIDE_BY_SIDE);
}
