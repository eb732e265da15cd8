#include "physics/pot.h"

#include <stdlib.h>

/* The bead is small, so that an arrow seldom springs back off it. */
#define BEAD_HEIGHT (UNITS(3) / 2)

static const struct pot_point usual_profile[POT_PROFILE_POINTS] = {
    {POT_RIM, POT_HEIGHT},
    {POT_RIM, POT_EAR_BOTTOM},
    {POT_NECK, POT_EAR_BOTTOM},
    {POT_NECK, POT_SHOULDER},
    {80, 135},
    {108, 112},
    {POT_BELLY, 85},
    {116, 58},
    {96, 32},
    {66, 16},
    {78, 0},
};

bool
pot_equal(const struct pot *a, const struct pot *b)
{
    return a->x == b->x && a->stand == b->stand && a->slim == b->slim &&
           a->squat == b->squat && a->flare == b->flare && a->bead == b->bead &&
           a->earless == b->earless && a->hung == b->hung &&
           a->perched == b->perched && a->decoy == b->decoy;
}

struct pot_point
pot_corner(const struct pot *pot, int number)
{
    struct pot_point usual = usual_profile[number];
    int out = usual.out;

    if (out == POT_RIM)
        out = pot->earless ? POT_NECK : POT_RIM + pot->flare;

    return (struct pot_point){
        out - pot->slim, usual.up * (POT_HEIGHT - pot->squat) / POT_HEIGHT};
}

static struct vec
point_on(const struct pot *pot, int out, int up)
{
    return (struct vec){UNITS(pot->x + out), UNITS(pot->stand + up)};
}

/* The point on this pot's rim that matches `out` on the usual pot's. */
static struct vec
on_rim(const struct pot *pot, int out)
{
    int moved =
        abs(out) - pot->slim + (abs(out) >= POT_EAR_OUTER ? pot->flare : 0);

    return point_on(pot, out < 0 ? -moved : moved, POT_HEIGHT - pot->squat);
}

static struct edge
along_rim(const struct pot *pot, int left, int right, enum material material)
{
    return (struct edge){on_rim(pot, left), on_rim(pot, right), material};
}

static struct edge *
add_rim(struct edge *next, const struct pot *pot)
{
    int lip = pot->earless ? POT_NECK : POT_EAR_INNER;

    *next++ = along_rim(pot, -POT_MOUTH, POT_MOUTH, MATERIAL_MOUTH);
    if (!pot->earless) {
        *next++ = along_rim(pot, -POT_EAR_OUTER, -POT_EAR_INNER, MATERIAL_EAR);
        *next++ = along_rim(pot, POT_EAR_INNER, POT_EAR_OUTER, MATERIAL_EAR);
        *next++ = along_rim(pot, -POT_RIM, -POT_EAR_OUTER, MATERIAL_LIP);
        *next++ = along_rim(pot, POT_EAR_OUTER, POT_RIM, MATERIAL_LIP);
    }
    *next++ = along_rim(pot, -lip, -POT_MOUTH, MATERIAL_LIP);
    *next++ = along_rim(pot, POT_MOUTH, lip, MATERIAL_LIP);
    if (pot->bead) {
        struct vec foot = on_rim(pot, POT_MOUTH);
        struct vec crest = {foot.x + BEAD_HEIGHT, foot.y + BEAD_HEIGHT};

        *next++ = (struct edge){foot, crest, MATERIAL_BEAD};
        *next++ = (struct edge){crest, on_rim(pot, POT_NECK), MATERIAL_LIP};
    }
    return next;
}

/* Adds an edge going down the right side, and its mirror going up the left. */
static struct edge *
add_both_sides(struct edge *next, const struct pot *pot, struct pot_point upper,
               struct pot_point lower)
{
    *next++ = (struct edge){point_on(pot, upper.out, upper.up),
                            point_on(pot, lower.out, lower.up), MATERIAL_BODY};
    *next++ = (struct edge){point_on(pot, -lower.out, lower.up),
                            point_on(pot, -upper.out, upper.up), MATERIAL_BODY};
    return next;
}

int
pot_edges(const struct pot *pot, struct edge edges[POT_MOST_EDGES])
{
    struct edge *next = add_rim(edges, pot);
    struct pot_point upper = pot_corner(pot, 0);

    for (int i = 1; i < POT_PROFILE_POINTS; i++) {
        struct pot_point lower = pot_corner(pot, i);

        next = add_both_sides(next, pot, upper, lower);
        upper = lower;
    }
    if (pot->hung || pot->perched) {
        *next++ = (struct edge){point_on(pot, upper.out, 0),
                                point_on(pot, -upper.out, 0), MATERIAL_BODY};
    } else if (pot->stand > 0) {
        struct pot_point corner = {POT_STAND - pot->slim, 0};

        next = add_both_sides(next, pot, upper, corner);
        next = add_both_sides(next, pot, corner,
                              (struct pot_point){corner.out, -pot->stand});
    }
    return (int)(next - edges);
}
