/* The motifs of nature: trees, animals, clouds and waves. */
#include "painting/land/motif.h"
#include "painting/noise.h"

#define BARK 0x483830

colour
motif_tone(const struct site *site, colour by_day)
{
    const struct light *light = &site->easel.light;

    return colour_mix(light_on(light, by_day),
                      light->has_lamps ? light->ranges[1] : light->mist,
                      site->haze + (light->has_lamps ? 0.15 : 0));
}

static void
paint_trunk(const struct site *site, double height)
{
    paint_stroke(site->easel.brush,
                 POINTS({0, -8}, {4, 0.4 * height}, {-2, height}), 8, 4,
                 FLAT(motif_tone(site, BARK)));
}

void
motif_willow(const struct site *site)
{
    struct rng rng = {site->seed};

    paint_trunk(site, 80);
    for (int i = 0; i < 9; i++) {
        double out = (i % 2 ? 1 : -1) * (46 - 5 * i),
               tip = rng_real(&rng, 8, 30) + 4 * i;

        paint_stroke(
            site->easel.brush,
            POINTS({0, 84}, {0.45 * out, 86 + i}, {0.9 * out, 66},
                   {out + 4, tip}),
            13, 3,
            FLAT(motif_tone(site, colour_mix(0x3c8c48, 0xa8d060, i / 8.0))));
    }
}

/* Paints clumps of leaves that reach `spread` to each side, less at the top. */
static void
paint_crown(const struct site *site, double spread, colour deep, colour pale)
{
    enum { CLUMPS = 14 };
    struct rng rng = {site->seed};

    for (int i = 0; i < CLUMPS; i++) {
        double up = i / (double)CLUMPS, x = (i % 2 ? spread : -spread) *
                                            rng_real(&rng, 0.1, 1) *
                                            (1.1 - up * up);

        paint_oval(
            site->easel.brush, x, 26 + 62 * up, 19, 11,
            FLAT(motif_tone(
                site, colour_mix(deep, pale, up + rng_real(&rng, -0.3, 0.3)))));
    }
}

void
motif_blossom(const struct site *site)
{
    paint_trunk(site, 50);
    paint_crown(site, 46, 0xe86890, 0xffd0dc);
}

void
motif_maple(const struct site *site)
{
    paint_crown(site, 90, 0xb82418, site->seed % 3 ? 0xf06028 : 0xf8a030);
}

/* A mountain pine holds out flat plates of needles, further to one side. */
void
motif_pine(const struct site *site)
{
    static const struct point plates[] = {{34, 46}, {-24, 62}, {8, 86}};
    colour needles = motif_tone(site, 0x144838),
           top = motif_tone(site,
                            site->easel.light.has_snow ? 0xffffff : 0x3c8858);

    paint_trunk(site, 90);
    for (int i = 0; i < COUNT(plates); i++)
        paint_curve(brush_at(site->easel.brush, plates[i].x, plates[i].y),
                    POINTS({-42 + 4 * i, 0}, {-12, 14}, {16, 13},
                           {46 - 4 * i, -1}, {0, -2}),
                    DOWNWARDS(15, 0, top, needles, needles));
}

void
motif_firs(const struct site *site)
{
    struct rng rng = {site->seed};

    for (int i = -1; i <= 1; i++) {
        double top = rng_real(&rng, 65, 110);
        colour c = motif_tone(site, i == 0 ? 0x185848 : 0x287850);

        paint_polygon(brush_at(site->easel.brush, 30 * i, 0),
                      POINTS({-30, -25}, {-12, 0.5 * top}, {-18, 0.46 * top},
                             {0, top}, {18, 0.46 * top}, {12, 0.5 * top},
                             {30, -25}),
                      DOWNWARDS(top, -25, c, c, c, see_through(c, 0)));
    }
}

void
motif_poplars(const struct site *site)
{
    for (int i = -1; i <= 1; i++)
        paint_leaf(site->easel.brush, (struct point){26 * i, -10},
                   (struct point){26 * i, 100 - 22 * i * i + 8 * i}, 24,
                   DOWNWARDS(100, 0, motif_tone(site, 0x88a838),
                             motif_tone(site, 0x2c6848)));
}

/* A clump of bamboo nods outwards like plumes. */
void
motif_bamboo(const struct site *site)
{
    for (int i = 0; i < 7; i++) {
        struct point tip = {(i % 2 ? 1 : -1) * (66 - 9 * i), 50 + 9 * i},
                     bend = {0.35 * tip.x, 0.6 * tip.y};
        colour c = motif_tone(site, colour_mix(0x388858, 0x88bc60, i / 6.0));

        paint_stroke(site->easel.brush, POINTS({0.2 * tip.x, 0}, bend), 3, 3,
                     FLAT(c));
        paint_leaf(site->easel.brush, (struct point){bend.x / 2, bend.y - 12},
                   tip, 26, FLAT(c));
    }
}

void
motif_reeds(const struct site *site)
{
    struct rng rng = {site->seed};

    for (int i = -3; i <= 3; i++) {
        struct brush reed = brush_at(site->easel.brush, 22 * i, 0);
        double top = rng_real(&rng, 70, 100) - 4 * i * i;

        paint_stroke(reed, POINTS({0, 0}, {3, 0.6 * top}, {14, top}), 11, 3,
                     FLAT(motif_tone(site, 0xa88030)));
        paint_leaf(reed, (struct point){8, top - 6},
                   (struct point){42, top + 10}, 14,
                   FLAT(motif_tone(site, 0xfff4dc)));
    }
}

void
motif_cranes(const struct site *site)
{
    colour white = motif_tone(site, 0xffffff), ink = motif_tone(site, 0x283040);

    for (int i = 0; i < 2; i++) {
        struct brush crane = brush_at(site->easel.brush, -130 * i, 44 * i);

        paint_stroke(crane, POINTS({-52, -8}, {0, 0}, {48, 8}), 4, 5,
                     FLAT(ink));
        paint_leaf(crane, (struct point){-30, -4}, (struct point){30, 4}, 18,
                   FLAT(white));
        for (int side = -1; side <= 1; side += 2)
            paint_leaf(crane, (struct point){0, -4},
                       (struct point){side * 30 - 12, 54}, 24,
                       DOWNWARDS(54, 0, ink, white, white, white));
        paint_oval(crane, 44, 10, 5, 4, FLAT(motif_tone(site, 0xe03020)));
    }
}

static void
paint_beast(struct brush brush, struct point head, colour coat)
{
    paint_oval(brush, 0, 48, 36, 16, FLAT(coat));
    for (int side = -1; side <= 1; side += 2)
        paint_box(brush, 18 * side, 0, 29 * side, 48, FLAT(coat));
    paint_stroke(brush,
                 POINTS({24, 50}, {head.x - 14, (50 + head.y) / 2 + 6}, head),
                 18, 11, FLAT(coat));
    paint_oval(brush, head.x + 4, head.y, 12, 7, FLAT(coat));
}

void
motif_camels(const struct site *site)
{
    colour coat = motif_tone(site, 0x683820);

    for (int i = -1; i <= 1; i++) {
        struct brush camel = brush_at(site->easel.brush, 140 * i, 0);

        paint_beast(camel, (struct point){58, 82}, coat);
        for (int hump = -1; hump <= 1; hump += 2)
            paint_oval(camel, 16 * hump - 2, 64, 12, 20, FLAT(coat));
    }
}

void
motif_horses(const struct site *site)
{
    static const colour coats[] = {0x784020, 0xfff8e8, 0x483028};

    for (int i = 0; i < COUNT(coats); i++)
        paint_beast(brush_at(site->easel.brush, 130 * (i - 1), 26 * (i % 2)),
                    (struct point){52, (site->seed >> i) % 2 ? 80 : 14},
                    motif_tone(site, coats[i]));
}

void
motif_cloud(const struct site *site)
{
    const struct light *light = &site->easel.light;
    colour lit = light->has_lamps ? colour_mix(light->mist, light->glow, 0.5)
                                  : light->white;
    struct rng rng = {site->seed};

    for (int i = -2; i <= 2; i++)
        paint_oval(site->easel.brush, 46 * i, rng_real(&rng, -6, 10), 56,
                   38 - 6 * i * i,
                   DOWNWARDS(38, -26, lit, lit, see_through(light->mist, 0.5)));
}

void
motif_wave(const struct site *site)
{
    colour deep = site->easel.light.water;

    paint_curve(site->easel.brush,
                POINTS({-130, 0}, {-130, 0}, {-40, 36}, {24, 76}, {66, 56},
                       {56, 30}, {130, 0}, {130, 0}),
                DOWNWARDS(76, 0, motif_tone(site, 0xffffff),
                          colour_mix(deep, site->easel.light.mist, 0.3), deep,
                          see_through(deep, 0)));
}
