#include "painting/land/provinces.h"

#include "rules/journey.h"

/* A tier's columns are its range, foot, height, spacing and gap. */
/* clang-format off */
static const struct province provinces[PROVINCES] = {
    [PROVINCE_JIANGNAN] = {
        {0x9cccd8, 0xfcece4, 0x3890a0, 0x60b488, 0xb8d890, 0x306070, 0x58a8b0, 0x80ac58},
        {{motif_pagoda, 270, 130}, {motif_bridge, 120, 0}, {motif_pavilion, 120, 170},
         {motif_tower, 250, 0}, {motif_temple, 130, 140}},
        {{TIER_PEAKS,    0, 240, 300, 280,   0, NULL, LANDFORM_CRAGS},
         {TIER_PEAKS,    2, 240, 260, 330, 180, NULL, LANDFORM_HILLS},
         {TIER_ROW,      1, 260, 140, 170,  60, .motif = motif_blossom},
         {TIER_ROW,      3, 240, 125, 170, 130, .motif = motif_house},
         {TIER_WATER,    .foot = 240},
         {TIER_LANDMARK, 2, 220, .landform = LANDFORM_HILLS},
         {TIER_ROW,      2, 150, 100, 700,   0, .motif = motif_sampan},
         {TIER_ROW,      2,  70, 210, 430, 300, .motif = motif_blossom},
         {TIER_ROW,      2,  70, 400, 480, 480, .motif = motif_willow}}},
    [PROVINCE_GUILIN] = {
        {0xa4ccbc, 0xf0f4d8, 0x187c78, 0x48ac78, 0xb8d488, 0x185058, 0x58b49c, 0x70a050},
        {{motif_pagoda, 170, 250}, {motif_bridge, 100, 0}, {motif_pavilion, 100, 300},
         {motif_house, 110, 0}, {motif_temple, 100, 190}},
        {{TIER_PEAKS,    0, 200, 380, 105,   0, NULL, LANDFORM_KARST},
         {TIER_PEAKS,    1, 200, 440, 190, 120, NULL, LANDFORM_KARST},
         {TIER_PEAKS,    2, 190, 500, 290, 330, NULL, LANDFORM_KARST},
         {TIER_WATER,    .foot = 200},
         {TIER_LANDMARK, 2, 170, .landform = LANDFORM_KARST},
         {TIER_ROW,      2, 170, 110, 190, 380, .motif = motif_bamboo},
         {TIER_ROW,      2, 120, 100, 600,   0, .motif = motif_sampan}}},
    [PROVINCE_DONGTING] = {
        {0xa0bcd0, 0xf8ecd0, 0x4880a8, 0x78a8ac, 0xd0c898, 0x305880, 0x4888b8, 0xc0a050},
        {{motif_tower, 270, 0}, {motif_junk, 260, 0}, {motif_pagoda, 210, 90},
         {motif_tower, 190, 100}, {motif_pavilion, 110, 90}},
        {{TIER_PEAKS,    1, 300, 130, 330, 300, NULL, LANDFORM_HILLS},
         {TIER_WATER,    .foot = 300},
         {TIER_ROW,      1, 280,  80, 340,   0, .motif = motif_junk},
         {TIER_LANDMARK, 2, 240, .landform = LANDFORM_HILLS},
         {TIER_ROW,      2, 200, 160, 620,   0, .motif = motif_junk},
         {TIER_ROW,      2,  50, 170, 170, 380, .motif = motif_reeds}}},
    [PROVINCE_HUANGSHAN] = {
        {0x80b0dc, 0xfcf4e8, 0x686c94, 0xc8a080, 0xe8cca0, 0x404870, 0x98b4d0, 0xa09888},
        {{motif_pine, 230, 260}, {motif_pavilion, 110, 330}, {motif_pine, 170, 360},
         {motif_temple, 100, 260}, {motif_pagoda, 190, 250}},
        {{TIER_PEAKS,    0, 220, 360, 130,   0, NULL, LANDFORM_SPIRES},
         {TIER_CLOUDS,   0, 260, .height = 60},
         {TIER_PEAKS,    1, 160, 480, 190, 200, NULL, LANDFORM_SPIRES},
         {TIER_CLOUDS,   0, 200, .height = 80},
         {TIER_PEAKS,    2, 100, 560, 260, 300, motif_pine, LANDFORM_SPIRES},
         {TIER_LANDMARK, 2, 100, .landform = LANDFORM_TOWERS},
         {TIER_CLOUDS,   1, 110, .height = 110}}},
    [PROVINCE_GORGES] = {
        {0xdcc090, 0xf8ecd4, 0x587c9c, 0xa09890, 0xd8a878, 0x3c4460, 0x68a494, 0xa87848},
        {{motif_junk, 190, 0}, {motif_temple, 110, 250}, {motif_pagoda, 200, 200},
         {motif_pavilion, 100, 300}, {motif_tower, 170, 170}},
        {{TIER_PEAKS,    0, 200, 700, 190, 130, NULL, LANDFORM_WALLS},
         {TIER_PEAKS,    1, 190, 760, 220, 330, NULL, LANDFORM_WALLS},
         {TIER_WATER,    .foot = 200},
         {TIER_PEAKS,    2, 140, 860, 240, 560, motif_maple, LANDFORM_WALLS},
         {TIER_LANDMARK, 2, 140, .landform = LANDFORM_WALLS},
         {TIER_ROW,      2, 130, 110, 130, 400, .motif = motif_maple},
         {TIER_ROW,      2, 110, 100, 800,   0, .motif = motif_junk}}},
    [PROVINCE_EMEI] = {
        {0xdcc080, 0xf4ecc8, 0x206c90, 0x389878, 0x98bc78, 0x184858, 0x70ac98, 0x588850},
        {{motif_golden_hall, 110, 400}, {motif_pagoda, 230, 260}, {motif_golden_hall, 130, 320},
         {motif_temple, 120, 260}, {motif_golden_hall, 100, 460}},
        {{TIER_PEAKS,    0, 200, 420, 260,   0, NULL, LANDFORM_CRAGS},
         {TIER_PEAKS,    1, 170, 460, 330, 260, NULL, LANDFORM_CRAGS},
         {TIER_LANDMARK, 2, 130, .landform = LANDFORM_CRAGS},
         {TIER_SLOPE,    0, 190,  30, .spacing = 400},
         {TIER_ROW,      1, 190, 120,  90,   0, .motif = motif_firs},
         {TIER_ROW,      2, 190, 100, 620, 100, .motif = motif_temple},
         {TIER_SLOPE,    1, 110,  30, .spacing = 400},
         {TIER_ROW,      2, 100, 190, 130, 200, .motif = motif_firs}}},
    [PROVINCE_DUNHUANG] = {
        {0x78acc0, 0xfce4b4, 0xf0a848, 0xf4c070, 0xf0c888, 0x984830, 0x78acc0, 0xe0ac60},
        {{motif_caves, 280, 0}, {motif_beacon, 150, 150}, {motif_gate, 220, 0},
         {motif_caves, 220, 0}, {motif_stupa, 170, 120}},
        {{TIER_PEAKS,    1, 160, 300, 340,   0, NULL, LANDFORM_DUNES},
         {TIER_PEAKS,    2, 160, 330, 480, 200, NULL, LANDFORM_DUNES},
         {TIER_SLOPE,    0, 180,  20, .spacing = 500},
         {TIER_LANDMARK, 2, 160, .landform = LANDFORM_DUNES},
         {TIER_ROW,      2, 150, 110, 640, 300, .motif = motif_poplars},
         {TIER_SLOPE,    1, 130,  25, .spacing = 400},
         {TIER_ROW,      2, 120,  95, 1100,  0, .motif = motif_camels}}},
    [PROVINCE_STEPPE] = {
        {0x5c9cd8, 0xe8f4ec, 0x5080b0, 0x70a890, 0xc0d078, 0x406078, 0x70a8d0, 0x78b040},
        {{motif_gate, 190, 0}, {motif_beacon, 130, 150}, {motif_yurt, 130, 0},
         {motif_horses, 110, 0}, {motif_stupa, 170, 90}},
        {{TIER_ROW,      0, 400, 190, 620, 200, .motif = motif_cloud},
         {TIER_PEAKS,    1, 180, 290, 380,   0, NULL, LANDFORM_HILLS},
         {TIER_WALL,     1, 270,  60, .spacing = 230},
         {TIER_SLOPE,    2, 190,  35, .spacing = 400},
         {TIER_LANDMARK, 2, 160, .landform = LANDFORM_HILLS},
         {TIER_ROW,      2, 140, 100, 380, 160, .motif = motif_yurt},
         {TIER_SLOPE,    3, 100,  20, .spacing = 350}}},
    [PROVINCE_KUNLUN] = {
        {0x3468b8, 0xc8e0f8, 0xf4f8ff, 0x90b0dc, 0x8098c8, 0x2c54a0, 0x60b0c8, 0xe4ecf8},
        {{motif_stupa, 220, 0}, {motif_golden_hall, 100, 260}, {motif_gate, 170, 0},
         {motif_pagoda, 260, 0}, {motif_camels, 90, 0}},
        {{TIER_PEAKS,    2, 160, 580, 280,   0, NULL, LANDFORM_HORNS},
         {TIER_PEAKS,    2, 130, 640, 420, 400, NULL, LANDFORM_HORNS},
         {TIER_SLOPE,    1, 180,  30, .spacing = 300},
         {TIER_LANDMARK, 2, 150, .landform = LANDFORM_HORNS},
         {TIER_SLOPE,    2, 120,  35, .spacing = 400}}},
    [PROVINCE_PENGLAI] = {
        {0xd8acc0, 0xfff0d4, 0x2870c0, 0x38b4a0, 0xf0d080, 0x284888, 0x2890b8, 0xe0cc98},
        {{motif_palace, 135, 270}, {motif_tower, 210, 210}, {motif_pagoda, 230, 240},
         {motif_golden_hall, 120, 300}, {motif_pavilion, 130, 280}},
        {{TIER_PEAKS,    0, 290, 300, 420,   0, NULL, LANDFORM_TOWERS},
         {TIER_WATER,    .foot = 260},
         {TIER_PEAKS,    2, 290, 300, 560, 200, motif_palace, LANDFORM_TOWERS},
         {TIER_LANDMARK, 2, 250, .landform = LANDFORM_TOWERS},
         {TIER_ROW,      1, 270, 110, 300,   0, .motif = motif_cloud},
         {TIER_ROW,      3, 150,  50, 190,   0, .motif = motif_wave},
         {TIER_ROW,      3,  80,  80, 170,   0, .motif = motif_wave},
         {TIER_ROW,      3, 520,  90, 640, 260, .motif = motif_cranes}}}};
/* clang-format on */

/* How much a province's own colours show in the air and on the land. */
static const struct {
    double air, land;
} shares[HOURS] = {[HOUR_DAWN] = {0.1, 0.55},
                   [HOUR_DAY] = {0.9, 0.9},
                   [HOUR_DUSK] = {0, 0.35},
                   [HOUR_NIGHT] = {0.08, 0.4}};

/* Each moment of an hour borrows a part of another light. Day never borrows
 * from dusk, since their mixture is muddy. */
static const struct moment {
    double part;
    enum season season;
    enum hour hour;
} moments[HOURS][MOMENTS] = {[HOUR_DAWN] = {{0.3, SEASON_SPRING, HOUR_DUSK},
                                            {0},
                                            {0.4, SEASON_SUMMER, HOUR_DAY}},
                             [HOUR_DAY] = {{0.25, SEASON_SPRING, HOUR_DAWN},
                                           {0},
                                           {0.45, SEASON_SUMMER, HOUR_DAWN}},
                             [HOUR_DUSK] = {{0.45, SEASON_AUTUMN, HOUR_DAWN},
                                            {0},
                                            {0.5, SEASON_WINTER, HOUR_DUSK}},
                             [HOUR_NIGHT] = {{0.15, SEASON_WINTER, HOUR_DUSK},
                                             {0},
                                             {0.4, SEASON_SUMMER, HOUR_NIGHT}}};

const struct province *
province_of(const struct view *view)
{
    return &provinces[view->province];
}

static struct light
light_in_pigments(const struct view *view, bool in_ink)
{
    const struct province *province = province_of(view);
    struct light light = light_of(view, in_ink), own = light;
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
    light_blend(&light, &own, in_ink ? 0 : shares[view->hour].air,
                in_ink ? 0.5 : shares[view->hour].land);
    return light;
}

struct light
province_light(const struct view *view, bool in_ink)
{
    const struct moment *moment = &moments[view->hour][view_moment(view)];
    struct light light = light_in_pigments(view, in_ink),
                 other = light_of(&(struct view){.season = moment->season,
                                                 .hour = moment->hour},
                                  in_ink);

    /* Ink has too few greys for a sky between two hours. */
    if (!in_ink)
        light_blend(&light, &other, moment->part, moment->part / 3);
    return light;
}
