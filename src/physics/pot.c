#include "physics/pot.h"

/* Small, so that a catch stays a rare treat. */
#define BEAD_HEIGHT (UNITS(3) / 2)

const struct pot_point pot_profile[POT_PROFILE_POINTS] = {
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

int
pot_rim_height(const struct pot *pot)
{
    return pot->stand + POT_HEIGHT;
}

static struct vec
point_on(const struct pot *pot, int out, int up)
{
    return (struct vec){UNITS(pot->x + out), UNITS(pot->stand + up)};
}

static struct edge
along_rim(const struct pot *pot, int left, int right, enum surface_kind surface)
{
    return (struct edge){point_on(pot, left, POT_HEIGHT),
                         point_on(pot, right, POT_HEIGHT), surface};
}

/* An edge going down the right side, and its mirror going up the left. */
static struct edge *
add_both_sides(struct edge *next, const struct pot *pot, struct pot_point upper,
               struct pot_point lower)
{
    *next++ = (struct edge){point_on(pot, upper.out, upper.up),
                            point_on(pot, lower.out, lower.up), SURFACE_BODY};
    *next++ = (struct edge){point_on(pot, -lower.out, lower.up),
                            point_on(pot, -upper.out, upper.up), SURFACE_BODY};
    return next;
}

int
pot_edges(const struct pot *pot, struct edge edges[POT_MOST_EDGES])
{
    struct edge *next = edges;

    *next++ = along_rim(pot, -POT_MOUTH, POT_MOUTH, SURFACE_MOUTH);
    *next++ = along_rim(pot, -POT_EAR_OUTER, -POT_EAR_INNER, SURFACE_EAR);
    *next++ = along_rim(pot, POT_EAR_INNER, POT_EAR_OUTER, SURFACE_EAR);
    *next++ = along_rim(pot, -POT_RIM, -POT_EAR_OUTER, SURFACE_LIP);
    *next++ = along_rim(pot, -POT_EAR_INNER, -POT_MOUTH, SURFACE_LIP);
    *next++ = along_rim(pot, POT_MOUTH, POT_EAR_INNER, SURFACE_LIP);
    *next++ = along_rim(pot, POT_EAR_OUTER, POT_RIM, SURFACE_LIP);
    if (pot->bead) {
        struct vec foot = point_on(pot, POT_MOUTH, POT_HEIGHT);
        struct vec crest = {foot.x + BEAD_HEIGHT, foot.y + BEAD_HEIGHT};

        *next++ = (struct edge){foot, crest, SURFACE_BEAD};
        *next++ = (struct edge){crest, point_on(pot, POT_NECK, POT_HEIGHT),
                                SURFACE_LIP};
    }
    for (int i = 1; i < POT_PROFILE_POINTS; i++)
        next = add_both_sides(next, pot, pot_profile[i - 1], pot_profile[i]);
    if (pot->stand > 0) {
        struct pot_point corner = {POT_STAND, 0};

        next = add_both_sides(next, pot, pot_profile[POT_PROFILE_POINTS - 1],
                              corner);
        next = add_both_sides(next, pot, corner,
                              (struct pot_point){POT_STAND, -pot->stand});
    }
    return (int)(next - edges);
}
