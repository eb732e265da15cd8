#include "physics/body_kinds.h"

#include "base/translate.h"

#define ROOM_FOR_BEAD 5
/* Most kinds share these ranges. */
#define X_RANGE TRAIT_X, 400, 1600, TRAIT_NEEDED
#define SWING_RANGE TRAIT_SWING, 0, 250, 0
#define PHASE_RANGE TRAIT_PHASE, 0, 99, 0

struct offset {
    int x, y;
};

static struct bounds
box(int x, int half_width, int bottom, int top)
{
    return (struct bounds){x - half_width, bottom, x + half_width, top};
}

static struct bounds
square(const struct prop *prop, int half_width)
{
    return box(prop->x, half_width, prop->y - half_width, prop->y + half_width);
}

/* Joins corners that are measured from the prop's place. */
static struct outline
around(const struct prop *prop, const struct offset *offsets, int count,
       enum material material)
{
    struct outline outline = {.count = count};

    for (int i = 0; i < count; i++) {
        outline.corners[i] = (struct vec){UNITS(prop->x + offsets[i].x),
                                          UNITS(prop->y + offsets[i].y)};
        outline.materials[i] = material;
    }
    return outline;
}

static struct outline
octagon(const struct prop *prop, int radius, enum material material)
{
    int side = radius * 2 / 5;
    const struct offset corners[] = {
        {-side, radius}, {side, radius},   {radius, side},   {radius, -side},
        {side, -radius}, {-side, -radius}, {-radius, -side}, {-radius, side}};

    return around(prop, corners, COUNT(corners), material);
}

static struct bounds
pot_bounds(const struct body *body)
{
    const struct pot *pot = &body->pot;

    return box(pot->x, pot_half_width(pot),
               pot->hung || pot->perched ? pot->stand : 0,
               pot_rim_height(pot) + ROOM_FOR_BEAD);
}

/* A pot is too intricate for an outline: pot_edges() gives its edges. */
static const struct body_type pot_type = {
    "pot",
    {{X_RANGE},
     {TRAIT_STAND, 0, 500, 0},
     {TRAIT_HEIGHT, 140, POT_HEIGHT, POT_HEIGHT},
     {TRAIT_MOUTH, 30, 140, 2 * POT_MOUTH},
     {TRAIT_EARS, POT_EAR_WIDTH, 90, POT_EAR_WIDTH},
     {TRAIT_EARLESS, 0, 1, 0},
     {TRAIT_DECOY, 0, 1, 0},
     {TRAIT_PERCHED, 0, 1, 0},
     {SWING_RANGE},
     {PHASE_RANGE}},
    .bounds = pot_bounds};

static struct bounds
rafters_bounds(const struct body *body)
{
    return (struct bounds){0, body->rafters_height, INT16_MAX, INT16_MAX};
}

/* Rafters have no edges. They are a border of the world, like the floor. */
static const struct body_type rafters_type = {
    "rafters",
    {{TRAIT_HEIGHT, 400, 760, TRAIT_NEEDED}},
    .bounds = rafters_bounds};

static struct outline
screen_outline(const struct prop *screen)
{
    const struct offset corners[] = {{-SCREEN_HALF_WIDTH, -screen->y},
                                     {-SCREEN_HALF_WIDTH, 0},
                                     {SCREEN_HALF_WIDTH, 0},
                                     {SCREEN_HALF_WIDTH, -screen->y}};

    return around(screen, corners, COUNT(corners), MATERIAL_SOFT);
}

static struct bounds
screen_bounds(const struct body *body)
{
    return box(body->prop.x, SCREEN_HALF_WIDTH, 0, body->prop.y);
}

/* A screen's place is the middle of its top. */
static const struct body_type screen_type = {
    "screen",
    {{X_RANGE}, {TRAIT_HEIGHT, 200, 760, TRAIT_NEEDED}},
    .bounds = screen_bounds,
    .outlines = {screen_outline},
    .stuck_text = N_("In the screen")};

/* The wall above the opening if `side` is 1, or below it if `side` is -1. */
static struct outline
gate_wall(const struct prop *gate, int side)
{
    int end = side > 0 ? GATE_TOP - gate->y : -gate->y;
    struct offset corners[7] = {{-side * GATE_HALF_WIDTH, end},
                                {side * GATE_HALF_WIDTH, end}};

    for (int i = 0; i < 5; i++) {
        int x = side * GATE_HALF_WIDTH * (2 - i) / 2;

        corners[2 + i] = (struct offset){
            x, side * (gate->radius - x * x / (2 * gate->radius))};
    }
    return around(gate, corners, COUNT(corners), MATERIAL_SOFT);
}

static struct outline
gate_lower_wall(const struct prop *gate)
{
    return gate_wall(gate, -1);
}

static struct outline
gate_upper_wall(const struct prop *gate)
{
    return gate_wall(gate, 1);
}

/* A move misses both walls if it keeps within the opening's narrowest part. */
static bool
gate_misses(const struct prop *gate, fixed from_y, fixed to_y)
{
    int gap = gate->radius -
              GATE_HALF_WIDTH * GATE_HALF_WIDTH / (2 * gate->radius) - 1;

    return LESSER(from_y, to_y) > UNITS(gate->y - gap) &&
           GREATER(from_y, to_y) < UNITS(gate->y + gap);
}

static struct bounds
gate_bounds(const struct body *body)
{
    return box(body->prop.x, GATE_HALF_WIDTH, 0, GATE_TOP);
}

/* A gate's place and radius are those of its round opening. */
static const struct body_type gate_type = {
    "gate",
    {{X_RANGE},
     {TRAIT_Y, 160, 760, TRAIT_NEEDED},
     {TRAIT_RADIUS, 60, 160, 100}},
    .bounds = gate_bounds,
    .outlines = {gate_lower_wall, gate_upper_wall},
    .misses = gate_misses,
    .threading = THREADED_BY_PASSING,
    .stuck_text = N_("Into the wall")};

static struct outline
gong_outline(const struct prop *gong)
{
    struct vec along = vec_polar(UNITS(gong->radius), 10 * gong->tilt);
    struct vec out = vec_scale((struct vec){-along.y, along.x},
                               GONG_HALF_THICKNESS, gong->radius);
    struct vec centre = {UNITS(gong->x), UNITS(gong->y)};
    struct vec start = vec_sub(centre, along), end = vec_add(centre, along);

    return (struct outline){
        4,
        {vec_add(start, out), vec_add(end, out), vec_sub(end, out),
         vec_sub(start, out)},
        {MATERIAL_GONG, MATERIAL_BODY, MATERIAL_GONG, MATERIAL_BODY}};
}

static struct bounds
gong_bounds(const struct body *body)
{
    return square(&body->prop, body->prop.radius + GONG_HALF_THICKNESS / 2);
}

static const struct body_type gong_type = {
    "gong",
    {{X_RANGE},
     {TRAIT_Y, 100, 800, TRAIT_NEEDED},
     {TRAIT_RADIUS, 60, 160, 100},
     {TRAIT_TILT, 0, 179, 90},
     {SWING_RANGE},
     {PHASE_RANGE}},
    .bounds = gong_bounds,
    .outlines = {gong_outline},
};

static struct outline
drum_outline(const struct prop *drum)
{
    int head = drum->radius, belly = head + DRUM_BULGE, height = drum->y;
    const struct offset corners[] = {{-head, 0},
                                     {head, 0},
                                     {belly, -height / 3},
                                     {belly, -2 * height / 3},
                                     {head, -height},
                                     {-head, -height},
                                     {-belly, -2 * height / 3},
                                     {-belly, -height / 3}};
    struct outline outline =
        around(drum, corners, COUNT(corners), MATERIAL_SOFT);

    outline.materials[0] = MATERIAL_DRUM;
    return outline;
}

static struct bounds
drum_bounds(const struct body *body)
{
    return box(body->prop.x, body->prop.radius + DRUM_BULGE, 0, body->prop.y);
}

/* A drum's place and radius are those of its head. */
static const struct body_type drum_type = {
    "drum",
    {{X_RANGE}, {TRAIT_HEIGHT, 80, 400, 140}, {TRAIT_RADIUS, 60, 160, 100}},
    .bounds = drum_bounds,
    .outlines = {drum_outline},
    .stuck_text = N_("In the drum's side")};

static struct outline
canopy_outline(const struct prop *canopy)
{
    int eaves = canopy->radius, ridge = eaves - CANOPY_HEIGHT / 2;
    const struct offset corners[] = {{-eaves, 0},
                                     {-eaves, CANOPY_HEIGHT / 3},
                                     {-ridge, CANOPY_HEIGHT},
                                     {ridge, CANOPY_HEIGHT},
                                     {eaves, CANOPY_HEIGHT / 3},
                                     {eaves, 0}};

    return around(canopy, corners, COUNT(corners), MATERIAL_SOFT);
}

static struct bounds
canopy_bounds(const struct body *body)
{
    return box(body->prop.x, body->prop.radius, body->prop.y,
               body->prop.y + CANOPY_HEIGHT);
}

/* A canopy's place and radius are the middle and half width of its base. */
static const struct body_type canopy_type = {"canopy",
                                             {{X_RANGE},
                                              {TRAIT_Y, 200, 780, TRAIT_NEEDED},
                                              {TRAIT_RADIUS, 60, 400, 140}},
                                             .bounds = canopy_bounds,
                                             .outlines = {canopy_outline},
                                             .stuck_text = N_("In the canopy")};

static struct outline
lantern_outline(const struct prop *lantern)
{
    return octagon(lantern, LANTERN_RADIUS, MATERIAL_SOFT);
}

static struct bounds
lantern_bounds(const struct body *body)
{
    return square(&body->prop, LANTERN_RADIUS);
}

static const struct body_type lantern_type = {
    "lantern",
    {{X_RANGE},
     {TRAIT_Y, 120, 780, TRAIT_NEEDED},
     {SWING_RANGE},
     {PHASE_RANGE}},
    .bounds = lantern_bounds,
    .outlines = {lantern_outline},
    .stuck_text = N_("Into a lantern")};

static struct outline
ring_outline(const struct prop *ring)
{
    return octagon(ring, RING_RADIUS, MATERIAL_OPEN);
}

static struct bounds
ring_bounds(const struct body *body)
{
    return square(&body->prop, RING_RADIUS);
}

static const struct body_type ring_type = {
    "ring",
    {{X_RANGE}, {TRAIT_Y, 60, 780, TRAIT_NEEDED}, {SWING_RANGE}, {PHASE_RANGE}},
    .bounds = ring_bounds,
    .outlines = {ring_outline},
    .threading = THREADED_BY_ENTERING};

/* How far a rock's root stands out past its end, on each side. */
static int
rock_spread(int length)
{
    return LESSER(length / 5, 70);
}

/*
 * A rock has a flat end at the prop's place, and widens unevenly towards its
 * root, which lies `rise` above that end. For a crag, `rise` is negative. The
 * unevenness follows from the place, so that no two rocks look alike.
 */
static struct outline
rock(const struct prop *end, int rise)
{
    int spread = rock_spread(rise < 0 ? -rise : rise), half = end->radius;
    int side = rise < 0 ? 1 : -1, mix = end->x / 10 * 7 + end->y / 10 * 3;
    const struct offset corners[] = {
        {-side * half, 0},
        {side * half, 0},
        {side * (half + spread * (2 + mix % 3) / 8), rise * (1 + mix % 2) / 6},
        {side * (half + spread * (4 + mix % 4) / 8), rise * 3 / 5},
        {side * (half + spread), rise},
        {-side * (half + spread), rise},
        {-side * (half + spread * (3 + mix % 5) / 8), rise * 2 / 3},
        {-side * (half + spread * (3 + mix / 3 % 3) / 8),
         rise * (1 + mix / 2 % 2) / 7}};

    return around(end, corners, COUNT(corners), MATERIAL_SOFT);
}

static struct outline
crag_outline(const struct prop *crag)
{
    return rock(crag, -crag->y);
}

static struct bounds
crag_bounds(const struct body *body)
{
    const struct prop *crag = &body->prop;

    return box(crag->x, crag->radius + rock_spread(crag->y), 0, crag->y);
}

/* A crag's place and radius are the middle and half width of its flat top. */
static const struct body_type crag_type = {
    "crag",
    {{X_RANGE},
     {TRAIT_HEIGHT, 40, 780, TRAIT_NEEDED},
     {TRAIT_RADIUS, 20, 400, 120}},
    .bounds = crag_bounds,
    .outlines = {crag_outline},
    .is_land = true,
    .stuck_text = N_("Into the rock")};

static struct outline
overhang_outline(const struct prop *overhang)
{
    return rock(overhang, GATE_TOP - overhang->y);
}

static struct bounds
overhang_bounds(const struct body *body)
{
    const struct prop *tip = &body->prop;

    return box(tip->x, tip->radius + rock_spread(GATE_TOP - tip->y), tip->y,
               GATE_TOP);
}

/* An overhang is a crag that hangs down from above the world. */
static const struct body_type overhang_type = {
    "overhang",
    {{X_RANGE}, {TRAIT_Y, 240, 780, TRAIT_NEEDED}, {TRAIT_RADIUS, 20, 400, 60}},
    .bounds = overhang_bounds,
    .outlines = {overhang_outline},
    .is_land = true,
    .stuck_text = N_("Into the rock")};

static struct outline
ledge_outline(const struct prop *ledge)
{
    return crag_outline(&(struct prop){0, ledge->y, .radius = LEDGE_BRINK});
}

static struct bounds
ledge_bounds(const struct body *body)
{
    return box(0, LEDGE_BRINK + rock_spread(body->prop.y), 0, body->prop.y);
}

/* The ledge is a crag at the left of the world, on which the thrower stands. */
static const struct body_type ledge_type = {
    "ledge",
    {{TRAIT_HEIGHT, 40, 400, TRAIT_NEEDED}},
    .bounds = ledge_bounds,
    .outlines = {ledge_outline},
    .stuck_text = N_("Into the rock")};

static struct outline
arch_pier(const struct prop *arch)
{
    return crag_outline(&(struct prop){arch->x, arch->y - arch->radius,
                                       .radius = ARCH_HALF_WIDTH});
}

static struct outline
arch_lintel(const struct prop *arch)
{
    int low = arch->radius, high = low + ARCH_LINTEL, half = ARCH_HALF_WIDTH;
    const struct offset corners[] = {{-half + 15, high}, {half - 25, high},
                                     {half, high - 40},  {half, low},
                                     {-half, low},       {-half, high - 25}};

    return around(arch, corners, COUNT(corners), MATERIAL_SOFT);
}

static struct bounds
arch_bounds(const struct body *body)
{
    const struct prop *arch = &body->prop;

    return box(arch->x, ARCH_HALF_WIDTH + rock_spread(arch->y - arch->radius),
               0, arch->y + arch->radius + ARCH_LINTEL);
}

/* An arch is a rock with a hole. Unlike a gate, it can also be thrown over. */
static const struct body_type arch_type = {
    "arch",
    {{X_RANGE}, {TRAIT_Y, 200, 700, TRAIT_NEEDED}, {TRAIT_RADIUS, 50, 160, 90}},
    .bounds = arch_bounds,
    .outlines = {arch_pier, arch_lintel},
    .threading = THREADED_BY_PASSING_UNDER,
    .is_land = true,
    .stuck_text = N_("Into the rock")};

static struct outline
water_outline(const struct prop *water)
{
    const struct offset corners[] = {{-water->radius, -water->y},
                                     {-water->radius, 0},
                                     {water->radius, 0},
                                     {water->radius, -water->y}};

    return around(water, corners, COUNT(corners), MATERIAL_WATER);
}

static struct bounds
water_bounds(const struct body *body)
{
    return box(body->prop.x, body->prop.radius, 0, body->prop.y);
}

/* Water's place and radius are the middle and half width of its surface. */
static const struct body_type water_type = {
    "water",
    {{X_RANGE},
     {TRAIT_HEIGHT, 20, 120, 40},
     {TRAIT_RADIUS, 60, 900, TRAIT_NEEDED}},
    .bounds = water_bounds,
    .outlines = {water_outline},
    .is_land = true};

/* An arrow springs off the three plates on top of a turtle's shell. */
static struct outline
turtle_outline(const struct prop *turtle)
{
    int edge = turtle->radius, crown = edge * 3 / 5;
    const struct offset corners[] = {{-edge, TURTLE_HEIGHT / 2},
                                     {-crown, TURTLE_HEIGHT},
                                     {crown, TURTLE_HEIGHT},
                                     {edge, TURTLE_HEIGHT / 2},
                                     {edge, 0},
                                     {-edge, 0}};
    struct outline outline =
        around(turtle, corners, COUNT(corners), MATERIAL_BODY);

    for (int plate = 0; plate < 3; plate++)
        outline.materials[plate] = MATERIAL_SHELL;
    return outline;
}

static struct bounds
turtle_bounds(const struct body *body)
{
    return box(body->prop.x, body->prop.radius, body->prop.y,
               body->prop.y + TURTLE_HEIGHT);
}

static const struct body_type turtle_type = {"turtle",
                                             {{X_RANGE},
                                              {TRAIT_Y, 0, 500, 40},
                                              {TRAIT_RADIUS, 70, 160, 110},
                                              {SWING_RANGE},
                                              {PHASE_RANGE}},
                                             .bounds = turtle_bounds,
                                             .outlines = {turtle_outline}};

#define AS_TYPE(constant, name) [constant] = &name##_type,
const struct body_type *const body_types[] = {EACH_BODY_KIND(AS_TYPE)};
