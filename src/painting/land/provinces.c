#include "painting/land/provinces.h"

#include "rules/journey.h"

/* A tier's columns are its range, foot, height, spacing and gap. */
/* clang-format off */
static const struct province provinces[PROVINCES] = {
    [PROVINCE_JIANGNAN] = {
        {0xb0d0cc, 0xf8ece0, 0x68a8a8, 0x90c498, 0xd0dca0, 0x386070, 0x88bcb4, 0x88a860},
        {{motif_pagoda, 270, 130}, {motif_bridge, 130, 0}, {motif_pavilion, 120, 170},
         {motif_tower, 250, 0}, {motif_temple, 130, 140}},
        {{TIER_PEAKS,    0, 200, 240, 300,   0, NULL, LANDFORM_HILLS},
         {TIER_PEAKS,    1, 200, 200, 420, 300, NULL, LANDFORM_HILLS},
         {TIER_ROW,      1, 210, 130, 150, 100, motif_blossom},
         {TIER_ROW,      2, 200, 135, 150, 150, motif_house},
         {.kind = TIER_WATER},
         {TIER_LANDMARK, 2, 180, .landform = LANDFORM_HILLS},
         {TIER_ROW,      2, 120, 100, 700,   0, motif_sampan},
         {TIER_ROW,      2,  70, 330, 520, 420, motif_willow}}},
    [PROVINCE_GUILIN] = {
        {0xa4ccbc, 0xf0f4d8, 0x187c78, 0x48ac78, 0xb8d488, 0x185058, 0x58b49c, 0x70a050},
        {{motif_pagoda, 170, 250}, {motif_bridge, 100, 0}, {motif_pavilion, 100, 300},
         {motif_house, 110, 0}, {motif_temple, 100, 190}},
        {{TIER_PEAKS,    0, 200, 380, 105,   0, NULL, LANDFORM_KARST},
         {TIER_PEAKS,    1, 200, 440, 190, 120, NULL, LANDFORM_KARST},
         {TIER_PEAKS,    2, 190, 500, 290, 330, NULL, LANDFORM_KARST},
         {.kind = TIER_WATER},
         {TIER_LANDMARK, 2, 170, .landform = LANDFORM_KARST},
         {TIER_ROW,      2, 170, 110, 190, 380, motif_bamboo},
         {TIER_ROW,      2, 120, 100, 600,   0, motif_sampan}}},
    [PROVINCE_DONGTING] = {
        {0xc8b488, 0xf4ead0, 0x6890a8, 0x88acac, 0xd0c898, 0x385878, 0x6098bc, 0xb89c58},
        {{motif_tower, 280, 0}, {motif_junk, 270, 0}, {motif_pagoda, 210, 90},
         {motif_tower, 200, 100}, {motif_pavilion, 110, 90}},
        {{TIER_PEAKS,    0, 200, 100, 330, 250, NULL, LANDFORM_HILLS},
         {.kind = TIER_WATER},
         {TIER_ROW,      0, 190,  90, 260,   0, motif_junk},
         {TIER_LANDMARK, 2, 180, .landform = LANDFORM_HILLS},
         {TIER_ROW,      2, 140, 190, 560,   0, motif_junk},
         {TIER_ROW,      2,  50, 170, 190, 260, motif_reeds}}},
    [PROVINCE_HUANGSHAN] = {
        {0x98b4d0, 0xf8f0e8, 0x887c90, 0xc8a890, 0xe4ccb0, 0x484c70, 0x98b4d0, 0xa09888},
        {{motif_pine, 230, 260}, {motif_pavilion, 110, 330}, {motif_pine, 170, 360},
         {motif_temple, 100, 260}, {motif_pagoda, 190, 250}},
        {{TIER_PEAKS,    0, 220, 360, 130,   0, NULL, LANDFORM_SPIRES},
         {TIER_CLOUDS,   0, 260,  60},
         {TIER_PEAKS,    1, 160, 480, 190, 200, NULL, LANDFORM_SPIRES},
         {TIER_CLOUDS,   0, 200,  80},
         {TIER_PEAKS,    2, 100, 560, 300, 400, motif_pine, LANDFORM_SPIRES},
         {TIER_LANDMARK, 2, 100, .landform = LANDFORM_TOWERS},
         {TIER_CLOUDS,   1, 110, 110}}},
    [PROVINCE_GORGES] = {
        {0xd4b484, 0xf4e4c8, 0x58708c, 0x9c8c88, 0xd8a878, 0x3c4460, 0x68a494, 0xa87848},
        {{motif_junk, 190, 0}, {motif_temple, 110, 250}, {motif_pagoda, 200, 200},
         {motif_pavilion, 100, 300}, {motif_tower, 170, 170}},
        {{TIER_PEAKS,    0, 200, 700, 190, 130, NULL, LANDFORM_WALLS},
         {TIER_PEAKS,    1, 190, 760, 220, 330, NULL, LANDFORM_WALLS},
         {.kind = TIER_WATER},
         {TIER_PEAKS,    2, 140, 860, 240, 560, motif_maple, LANDFORM_WALLS},
         {TIER_LANDMARK, 2, 140, .landform = LANDFORM_WALLS},
         {TIER_ROW,      2, 130, 110, 130, 400, motif_maple},
         {TIER_ROW,      2, 110, 100, 800,   0, motif_junk}}},
    [PROVINCE_EMEI] = {
        {0xdcc080, 0xf4ecc8, 0x206c90, 0x389878, 0x98bc78, 0x184858, 0x70ac98, 0x588850},
        {{motif_golden_hall, 140, 380}, {motif_pagoda, 230, 260}, {motif_golden_hall, 170, 280},
         {motif_temple, 150, 240}, {motif_golden_hall, 110, 430}},
        {{TIER_PEAKS,    0, 200, 420, 260,   0, NULL, LANDFORM_CRAGS},
         {TIER_PEAKS,    1, 170, 460, 330, 260, NULL, LANDFORM_CRAGS},
         {TIER_LANDMARK, 2, 130, .landform = LANDFORM_CRAGS},
         {TIER_SLOPE,    0, 190,  30, 400},
         {TIER_ROW,      1, 190, 120,  90,   0, motif_firs},
         {TIER_ROW,      2, 190, 100, 620, 100, motif_temple},
         {TIER_SLOPE,    1, 110,  30, 400},
         {TIER_ROW,      2, 100, 190, 130, 200, motif_firs}}},
    [PROVINCE_DUNHUANG] = {
        {0x78acc0, 0xfce4b4, 0xf0a848, 0xf4c070, 0xf0c888, 0x984830, 0x78acc0, 0xe0ac60},
        {{motif_caves, 280, 0}, {motif_beacon, 150, 150}, {motif_gate, 220, 0},
         {motif_caves, 220, 0}, {motif_stupa, 170, 120}},
        {{TIER_PEAKS,    1, 190, 270, 340,   0, NULL, LANDFORM_DUNES},
         {TIER_PEAKS,    2, 160, 330, 480, 200, NULL, LANDFORM_DUNES},
         {TIER_SLOPE,    0, 180,  20, 500},
         {TIER_LANDMARK, 2, 160, .landform = LANDFORM_DUNES},
         {TIER_ROW,      2, 150, 110, 640, 300, motif_poplars},
         {TIER_SLOPE,    1, 130,  25, 400},
         {TIER_ROW,      2, 120,  95, 1100,  0, motif_camels}}},
    [PROVINCE_STEPPE] = {
        {0x5c9cd8, 0xe8f4ec, 0x6c94b8, 0x80b088, 0xc0d078, 0x406078, 0x70a8d0, 0x88b848},
        {{motif_gate, 190, 0}, {motif_beacon, 130, 130}, {motif_yurt, 130, 0},
         {motif_horses, 120, 0}, {motif_stupa, 170, 0}},
        {{TIER_CLOUDS,   0, 310, 130},
         {TIER_PEAKS,    1, 200, 170, 380, 200, NULL, LANDFORM_HILLS},
         {TIER_WALL,     1, 260,  70, 260},
         {TIER_SLOPE,    2, 180,  30, 500},
         {TIER_LANDMARK, 2, 150, .landform = LANDFORM_HILLS},
         {TIER_ROW,      2, 140,  90, 330, 160, motif_yurt},
         {TIER_SLOPE,    3, 100,  25, 450}}},
    [PROVINCE_KUNLUN] = {
        {0x3c6cb4, 0xdce8f4, 0xf4f8ff, 0xc0d4ec, 0xa8b8d4, 0x3860a8, 0x60b0c8, 0xe4ecf8},
        {{motif_stupa, 170, 120}, {motif_golden_hall, 100, 300}, {motif_gate, 170, 0},
         {motif_pagoda, 200, 170}, {motif_camels, 90, 0}},
        {{TIER_PEAKS,    1, 200, 480, 260,   0, NULL, LANDFORM_HORNS},
         {TIER_PEAKS,    2, 160, 600, 400, 260, NULL, LANDFORM_HORNS},
         {TIER_SLOPE,    0, 180,  30, 300},
         {TIER_LANDMARK, 2, 150, .landform = LANDFORM_HORNS},
         {TIER_SLOPE,    2, 120,  35, 400}}},
    [PROVINCE_PENGLAI] = {
        {0xd8acc0, 0xfff0d4, 0x2870c0, 0x38b4a0, 0xf0d080, 0x284888, 0x30a0b8, 0xe0cc98},
        {{motif_golden_hall, 160, 250}, {motif_tower, 210, 210}, {motif_pagoda, 230, 240},
         {motif_golden_hall, 120, 330}, {motif_blossom, 170, 260}},
        {{TIER_PEAKS,    0, 260, 260, 420,   0, NULL, LANDFORM_TOWERS},
         {.kind = TIER_WATER},
         {TIER_PEAKS,    2, 250, 340, 520, 200, motif_golden_hall, LANDFORM_TOWERS},
         {TIER_LANDMARK, 2, 200, .landform = LANDFORM_TOWERS},
         {TIER_ROW,      2, 230, 130, 250,   0, motif_cloud},
         {TIER_ROW,      2,  90,  70, 120,   0, motif_wave},
         {TIER_ROW,      2, 520,  90, 900, 300, motif_cranes}}}};
/* clang-format on */

/* How much a province's own colours show in the air and on the land, and how
 * far each moment goes towards the next hour. */
static const struct {
    double air, land, moment;
} shares[HOURS] = {[HOUR_DAWN] = {0.1, 0.55, 0.3},
                   [HOUR_DAY] = {0.9, 0.9, 0.16},
                   [HOUR_DUSK] = {0, 0.35, 0.2},
                   [HOUR_NIGHT] = {0.08, 0.4, 0}};

const struct province *
province_of(const struct view *view)
{
    return &provinces[view->province];
}

static struct light
light_at_hour(struct view view, enum hour hour, bool in_ink)
{
    view.hour = hour;

    const struct province *province = province_of(&view);
    struct light light = light_of(&view, in_ink), own = light;
    colour tint = light.white;

    own.mist = light_tinted(province->pigments.mist, tint);
    for (int i = 0; i < SKY_STOPS; i++)
        own.sky[i] = colour_mix(light_tinted(province->pigments.zenith, tint),
                                own.mist, (double)i / (SKY_STOPS - 1));
    for (int i = 0; i < RANGES - 1; i++)
        own.ranges[i] = colour_mix(
            light.has_lamps ? light.ranges[0] : own.sky[3],
            light_tinted(province->pigments.peak, tint), 0.3 + 0.3 * i);
    own.ranges[RANGES - 1] = light_tinted(province->pigments.shade, tint);
    own.slope = light_tinted(province->pigments.slope, tint);
    own.earth = light_tinted(province->pigments.earth, tint);
    own.water = light_tinted(province->pigments.water, tint);
    light_blend(&light, &own, in_ink ? 0 : shares[hour].air,
                in_ink ? 0.5 : shares[hour].land);
    return light;
}

struct light
province_light(const struct view *view, bool in_ink)
{
    struct light light = light_at_hour(*view, view->hour, in_ink),
                 next = light_at_hour(*view, (view->hour + 1) % HOURS, in_ink);
    double part = shares[view->hour].moment * view_moment(view);

    /* Ink has too few greys for a sky between two hours. */
    if (!in_ink)
        light_blend(&light, &next, part, part);
    return light;
}
