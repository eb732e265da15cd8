#include "painting/light.h"

#include <string.h>

struct palette {
    colour sky[SKY_STOPS], ranges[RANGES];
    struct {
        colour slope, earth, mist, water;
    } land;
    struct {
        colour disc, glow;
    } sun;
};

/* Each season has its dawn, day, dusk and night. */
static const struct palette palettes[SEASONS][HOURS] = {
    [SEASON_SPRING] = {{{0x86aed0, 0xb4c6dc, 0xe4d2dc, 0xfad4cc, 0xfee8d4},
                        {0xc4bcd8, 0x94a4cc, 0x5484ac, 0x2c6078},
                        {0x7cb4a8, 0xe8c8b8, 0xfdeae0, 0x88acc0},
                        {0xf8785c, 0xfff0d8}},
                       {{0xd0b47c, 0xdcc48e, 0xe6d2a2, 0xeeddb4, 0xf2e6c4},
                        {0xa4bcb0, 0x5c9cac, 0x1c68a0, 0x144c7c},
                        {0x38a080, 0xd4b068, 0xf1e6c4, 0x8cb4a0},
                        {0xd8583c, 0xf8ecc8}},
                       {{0x2c3468, 0x5c5090, 0xb074a4, 0xf4a4a4, 0xfed0b0},
                        {0xcc90b4, 0x946ca8, 0x54488c, 0x2c2c60},
                        {0x8868a4, 0xdc98a4, 0xfac4b4, 0x544884},
                        {0xfff6e0, 0xffd8b0}},
                       {{0x121848, 0x202864, 0x343e84, 0x4c5898, 0x686cac},
                        {0x404888, 0x2c3470, 0x1a2254, 0x10163c},
                        {0x303e78, 0x545690, 0x6c6ca8, 0x1c2454},
                        {0xfff6dc, 0xb4b0e0}}},
    [SEASON_SUMMER] = {{{0x5ca4c0, 0x8cc4cc, 0xc4e0d4, 0xf0ecc8, 0xfee8b4},
                        {0xa4ccc4, 0x68acb0, 0x287c8c, 0x14545c},
                        {0x54ac8c, 0xccd8a0, 0xf4f2d8, 0x64acac},
                        {0xfa8850, 0xfff6d0}},
                       {{0x94bcb8, 0xb4d0bc, 0xd4dfc0, 0xe8e8c4, 0xf2eecc},
                        {0x98c0b8, 0x4c9ca4, 0x106490, 0x0c4860},
                        {0x209868, 0xb4c070, 0xeef0d4, 0x60ac9c},
                        {0xe06444, 0xfaf6dc}},
                       {{0x143458, 0x2c5c7c, 0x789094, 0xeca874, 0xfed080},
                        {0xb09488, 0x687888, 0x2c5068, 0x142c44},
                        {0x4c7478, 0xc8986c, 0xf8c488, 0x28506c},
                        {0xfff8dc, 0xffd884}},
                       {{0x061c38, 0x0c3050, 0x164c6c, 0x226480, 0x38808c},
                        {0x205c78, 0x144460, 0x082a40, 0x041a2c},
                        {0x124858, 0x2c6470, 0x3c7c88, 0x083048},
                        {0xfcfadc, 0x90d0cc}}},
    [SEASON_AUTUMN] = {{{0x8494b8, 0xb8b0bc, 0xe8c4ac, 0xfad09c, 0xfee4b4},
                        {0xccb0ac, 0xa08ca0, 0x64648c, 0x403c5c},
                        {0xc08468, 0xecb878, 0xfce4c0, 0x9894a4},
                        {0xec5430, 0xfff0c0}},
                       {{0xc49858, 0xd4ac6c, 0xe0c084, 0xead29c, 0xf0dfb0},
                        {0xb4b498, 0x749c98, 0x246480, 0x1c445c},
                        {0x6c9468, 0xd88c40, 0xeedcac, 0xa0a478},
                        {0xc8402c, 0xf8e4b0}},
                       {{0x1c2454, 0x443e7c, 0xa05c8c, 0xf08c74, 0xfec484},
                        {0xcc7c90, 0x8c5888, 0x4c3c78, 0x24224c},
                        {0x80508c, 0xe08c84, 0xfab88c, 0x443470},
                        {0xfff6d8, 0xffcc88}},
                       {{0x0a1438, 0x142858, 0x204078, 0x325890, 0x4c74a4},
                        {0x2a4a7c, 0x1c3664, 0x10224a, 0x081432},
                        {0x1e3e68, 0x3c5c84, 0x5074a0, 0x0e2248},
                        {0xffeeb8, 0xa8c0d8}}},
    [SEASON_WINTER] = {{{0x6c84b8, 0x9ca4cc, 0xccbcd8, 0xf0ccd0, 0xfce0d0},
                        {0xb0acd0, 0x8890c0, 0x54649c, 0x38446c},
                        {0x8c98c4, 0xd0c4dc, 0xf4e0e0, 0x8894bc},
                        {0xf87c60, 0xffecdc}},
                       {{0x8ca0b0, 0xa8b4b8, 0xc4c4b8, 0xdcd0b8, 0xe8dcc4},
                        {0x98acbc, 0x6c8cac, 0x386088, 0x24405c},
                        {0x7498b4, 0xc4c8c8, 0xe8e4d8, 0x7094a4},
                        {0xd85840, 0xece0c8}},
                       {{0x202c5c, 0x404c88, 0x8470a8, 0xd890a4, 0xfcb8a0},
                        {0x9c80b0, 0x6c649c, 0x404478, 0x242850},
                        {0x6c68a4, 0xb890b4, 0xe8b0b0, 0x3c4078},
                        {0xfff0dc, 0xffc8a8}},
                       {{0x0a1428, 0x142440, 0x203858, 0x344e70, 0x4c6888},
                        {0x2c4468, 0x203454, 0x14243e, 0x0c182c},
                        {0x28405e, 0x405878, 0x506c8c, 0x142640},
                        {0xf4f8ff, 0xb0c8e4}}},
};

/* Ink leaves the sky as bare paper, unless snow or the moon must show on it. */
static const struct palette ink_on_paper = {
    {0xeeeeee, 0xeeeeee, 0xeeeeee, 0xeeeeee, 0xeeeeee},
    {0xc6c6c6, 0x9e9e9e, 0x4e4e4e, 0x262626},
    {0x949494, 0xd0d0d0, 0xeeeeee, 0xd0d0d0},
    {0xd70000, 0xeeeeee}};
static const struct palette ink_at_dusk = {
    {0xbcbcbc, 0xd0d0d0, 0xe4e4e4, 0xeeeeee, 0xeeeeee},
    {0xbcbcbc, 0x8a8a8a, 0x444444, 0x1c1c1c},
    {0x808080, 0xc6c6c6, 0xeeeeee, 0xb2b2b2},
    {0xd70000, 0xeeeeee}};
static const struct palette ink_in_snow = {
    {0xb2b2b2, 0xbcbcbc, 0xc6c6c6, 0xd0d0d0, 0xe4e4e4},
    {0x949494, 0x626262, 0x3a3a3a, 0x1c1c1c},
    {0x949494, 0xdadada, 0xeeeeee, 0xb2b2b2},
    {0xd70000, 0xdadada}};
static const struct palette ink_at_night = {
    {0x262626, 0x3a3a3a, 0x4e4e4e, 0x626262, 0x767676},
    {0x3a3a3a, 0x262626, 0x121212, 0x080808},
    {0x3a3a3a, 0x626262, 0x808080, 0x303030},
    {0xffffff, 0xa8a8a8}};

static const colour whites[HOURS] = {0xfff0ec, 0xfffaec, 0xe8c4cc, 0x7890c4};
static const colour leaves[SEASONS] = {0x5c9c4c, 0x2c7850, 0x94903c, 0x3c6058};
static const colour blossoms[SEASONS] = {0xf8a8bc, 0xf088a4, 0xdc4c28,
                                         0xf8f8fc};

static const struct palette *
palette_of(const struct view *view, bool in_ink)
{
    if (!in_ink)
        return &palettes[view->season][view->hour];
    if (view->hour == HOUR_NIGHT)
        return &ink_at_night;
    if (view->season == SEASON_WINTER)
        return &ink_in_snow;
    return view->hour == HOUR_DUSK ? &ink_at_dusk : &ink_on_paper;
}

struct light
light_of(const struct view *view, bool in_ink)
{
    const struct palette *palette = palette_of(view, in_ink);
    struct light light = {
        .is_dark = view->hour == HOUR_NIGHT,
        .has_lamps = view->hour >= HOUR_DUSK,
        .has_snow = view->season == SEASON_WINTER,
        .mist = palette->land.mist,
        .sun = palette->sun.disc,
        .water = palette->land.water,
        .shadow = colour_mix(palette->ranges[RANGES - 1], 0x0c0808, 0.68),
        .glow = palette->sun.glow,
        .slope = palette->land.slope,
        .earth = palette->land.earth,
        .white = whites[view->hour]};

    if (in_ink)
        light.white = light.is_dark ? 0x949494 : 0xffffff;
    memcpy(light.sky, palette->sky, sizeof light.sky);
    memcpy(light.ranges, palette->ranges, sizeof light.ranges);
    light.leaves = light_on(&light, leaves[view->season]);
    light.blossom = light_on(&light, blossoms[view->season]);
    return light;
}

void
light_blend(struct light *light, const struct light *other, double air,
            double land)
{
    for (int i = 0; i < SKY_STOPS; i++)
        light->sky[i] = colour_mix(light->sky[i], other->sky[i], air);
    light->mist = colour_mix(light->mist, other->mist, air);
    for (int i = 0; i < RANGES; i++)
        light->ranges[i] = colour_mix(light->ranges[i], other->ranges[i], land);
    light->slope = colour_mix(light->slope, other->slope, land);
    light->earth = colour_mix(light->earth, other->earth, land);
    light->water = colour_mix(light->water, other->water, land);
}

colour
light_tinted(colour c, colour tint)
{
    return colour_from(red_of(c) * red_of(tint) / 255,
                       green_of(c) * green_of(tint) / 255,
                       blue_of(c) * blue_of(tint) / 255);
}

colour
light_on(const struct light *light, colour by_day)
{
    return colour_mix(light_tinted(by_day, light->white), light->sky[1],
                      light->is_dark ? 0.25 : 0.06);
}
