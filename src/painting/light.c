#include "painting/light.h"

static const struct light hours[HOURS] = {
    [HOUR_DAWN] = {false,
                   {0xa9c0d0, 0xc6d0d6, 0xe6d9d2, 0xf6dcc4, 0xfbe9cf},
                   0xf7e8d8,
                   0xf06a48,
                   {0xc4c6d2, 0x9fb0c4, 0x6689a4, 0x2f5a70},
                   0xb4c8cc,
                   0x2f5c4c,
                   0xf2a6b4,
                   0x22262e},
    [HOUR_DAY] = {false,
                  {0xd2b478, 0xdcc28a, 0xe4cd9b, 0xead7aa, 0xefe0b8},
                  0xece0b9,
                  0xc8452f,
                  {0xb2bcaa, 0x7ca8a2, 0x2b7490, 0x174e78},
                  0xa9bfa0,
                  0x27604a,
                  0xee9aa6,
                  0x26211c},
    [HOUR_DUSK] = {false,
                   {0x232c58, 0x4a447e, 0xa2628c, 0xeb9a80, 0xfcc690},
                   0xf8bc96,
                   0xfff3d4,
                   {0xc8849a, 0x96668f, 0x5a4a80, 0x2a2c58},
                   0x7a5a8c,
                   0x24384c,
                   0xe890a0,
                   0x13152a},
    [HOUR_NIGHT] = {true,
                    {0x080e24, 0x0d1834, 0x132446, 0x1b3256, 0x274266},
                    0x2c4868,
                    0xf6f0d4,
                    {0x243c60, 0x1b3050, 0x13243e, 0x0c182c},
                    0x14284a,
                    0x12302f,
                    0x9c7c9c,
                    0x060a14},
};

struct light
light_of(const struct view *view, bool in_ink)
{
    return hours[in_ink && view->hour == HOUR_DUSK ? HOUR_DAY : view->hour];
}

colour
light_on(const struct light *light, colour by_day)
{
    return light->is_dark ? colour_mix(by_day, light->sky[1], 0.7)
                          : colour_mix(by_day, light->sky[2], 0.1);
}
