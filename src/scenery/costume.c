#include "scenery/costume.h"

#include <string.h>

#include "base/macros.h"
#include "rules/record.h"

#define IVORY 0xfff0d2
#define GOLD 0xf8cf6a
#define SCARLET 0xd42c24
#define NAVY 0x22284e
#define PINE 0x1c5c58
#define BLOSSOM 0xff87af
#define CELADON 0x5fd7af
#define UMBER 0x4a2c22

static const struct dye vermilion = {{0x861c20, 0xc43426, 0xf06238},
                                     {0x870000, 0xaf0000, 0xd70000}};
static const struct dye leaf = {{0x2a6230, 0x4c9838, 0x90cc50},
                                {0x005f00, 0x008700, 0x5faf00}};
static const struct dye indigo = {{0x1a2c6c, 0x2c54ac, 0x5c90e0},
                                  {0x000087, 0x005faf, 0x0087d7}};
static const struct dye ochre = {{0x6a3c16, 0xa86a20, 0xdc9e3c},
                                 {0x875f00, 0xaf8700, 0xd7af00}};
static const struct dye rose = {{0xa02c5c, 0xdc5884, 0xfc9cb0},
                                {0xaf005f, 0xd75f87, 0xff87af}};
static const struct dye moonlight = {{0x5c88b8, 0xa4d0e8, 0xe8fcff},
                                     {0x5f5faf, 0x5f87d7, 0x87afff}};
static const struct dye teal = {{0x0e525e, 0x168c94, 0x4cc8c4},
                                {0x005f5f, 0x008787, 0x00afaf}};
static const struct dye purple = {{0x3c1858, 0x68288c, 0x9c54bc},
                                  {0x5f005f, 0x5f0087, 0x8700af}};
static const struct dye jade = {{0x2c8070, 0x60bc98, 0xb0ecc8},
                                {0x00875f, 0x5faf87, 0x87d7af}};
static const struct dye yellow = {{0xa47410, 0xdcb01c, 0xfce050},
                                  {0xaf8700, 0xd7af00, 0xffd700}};
static const struct dye orange = {{0xa04010, 0xe07018, 0xffa040},
                                  {0xaf5f00, 0xd75f00, 0xff8700}};
static const struct dye violet = {{0x48348c, 0x785cc8, 0xac90f4},
                                  {0x5f5faf, 0x875fd7, 0xaf87ff}};
static const struct dye pine = {{0x143c34, 0x246850, 0x4c9c74},
                                {0x005f00, 0x00875f, 0x5faf5f}};
static const struct dye iron = {{0x242832, 0x444c5c, 0x748094},
                                {0x00005f, 0x005f87, 0x5f87af}};
static const struct dye sky = {{0x1868b8, 0x289cec, 0x70d0ff},
                               {0x005fd7, 0x0087ff, 0x5fd7ff}};
static const struct dye slate = {{0x3c4c68, 0x5c7492, 0x8ca4bc},
                                 {0x5f5f87, 0x5f5f87, 0x8787af}};
static const struct dye plum = {{0x683c54, 0x98607a, 0xc490a0},
                                {0x875f5f, 0x875f5f, 0xaf8787}};
static const struct dye moss = {{0x44543c, 0x6c8058, 0x9cac80},
                                {0x5f875f, 0x5f875f, 0x87af87}};
static const struct dye tea = {{0x5c4434, 0x8c6c4c, 0xb89c74},
                               {0x87875f, 0x87875f, 0xafaf87}};

const struct costume *
costume_of_occupant(enum occupant occupant)
{
    static const struct costume costumes[OCCUPANTS] = {
        [OCCUPANT_OWNER] = {&vermilion, IVORY, GOLD, .hat = HAT_HEADSCARF},
        [OCCUPANT_NOVICE] = {&leaf, IVORY, SCARLET, .hat = HAT_BUNS, AGE_CHILD},
        [OCCUPANT_SCHOLAR] = {&indigo, IVORY, IVORY, .hat = HAT_SCHOLARS,
                              .beard = 14},
        [OCCUPANT_MASTER] = {&ochre, UMBER, UMBER, .hat = HAT_TOPKNOT, AGE_OLD,
                             66, .has_staff = true},
        [OCCUPANT_FRIEND] = {&rose, CELADON, PINE, .hat = HAT_COIL,
                             .has_shawl = true},
        [OCCUPANT_GHOST] = {&moonlight, 0xffffff, 0x5f87af,
                            .hat = HAT_LOOSE_HAIR, .is_ghostly = true},
        [OCCUPANT_COMPANION] = {&teal, IVORY, GOLD, .hat = HAT_TOPKNOT}};

    return &costumes[occupant == OCCUPANT_NOBODY ? OCCUPANT_OWNER : occupant];
}

const struct costume *
costume_of_rival(const char *name, enum occupant look)
{
    static const struct {
        const char *name;
        struct costume costume;
    } rivals[] = {
        {"Sima Guang",
         {&purple, IVORY, GOLD, .hat = HAT_OFFICIALS, .beard = 40}},
        {"Ji Zun", {&iron, GOLD, SCARLET, .hat = HAT_PLUMED, .beard = 24}},
        {"Wang Bi", {&teal, IVORY, IVORY, .hat = HAT_LOTUS}},
        {"He Hui", {&pine, IVORY, GOLD, .hat = HAT_BAMBOO, .beard = 24}},
        {"Guo Sheren",
         {&violet, IVORY, GOLD, .hat = HAT_JESTERS, .is_stout = true}},
        {"Jade Maiden",
         {&jade, BLOSSOM, SCARLET, .hat = HAT_LOOPS, .has_shawl = true}}};

    for (int i = 0; i < COUNT(rivals); i++)
        if (strcmp(rivals[i].name, name) == 0)
            return &rivals[i].costume;
    return costume_of_occupant(look);
}

const struct costume *
costume_of_character(int character)
{
    static const struct costume rivals[PROVINCES] = {
        {&rose, IVORY, CELADON, .hat = HAT_BUNS, AGE_CHILD},
        {&moss, IVORY, UMBER, .hat = HAT_BAMBOO, AGE_OLD, 30},
        {&teal, IVORY, NAVY, .hat = HAT_SCHOLARS},
        {&slate, IVORY, SCARLET, .hat = HAT_COIL, .has_shawl = true},
        {&indigo, IVORY, SCARLET, .hat = HAT_HEADSCARF, .beard = 20,
         .is_stout = true},
        {&pine, IVORY, GOLD, .hat = HAT_LOTUS, AGE_OLD},
        {&orange, GOLD, PINE, .hat = HAT_JESTERS, .beard = 44,
         .is_stout = true},
        {&iron, IVORY, SCARLET, .hat = HAT_PLUMED, .has_shawl = true},
        {&purple, GOLD, GOLD, .hat = HAT_LOOPS, .has_shawl = true},
        {&yellow, IVORY, SCARLET, .hat = HAT_TOPKNOT, AGE_OLD, 90,
         .has_staff = true, .is_stout = true}};

    return character == THE_MASTER ? costume_of_occupant(OCCUPANT_MASTER)
                                   : &rivals[character];
}

const struct costume *
costume_of_seat(int seat)
{
    static const struct costume costumes[MOST_SEATS] = {
        {&vermilion, IVORY, GOLD, .hat = HAT_HEADSCARF, .marks_seat = true},
        {&teal, IVORY, GOLD, .hat = HAT_TOPKNOT, .marks_seat = true},
        {&yellow, UMBER, SCARLET, .hat = HAT_SCHOLARS, .marks_seat = true},
        {&leaf, IVORY, IVORY, .hat = HAT_BAMBOO, .marks_seat = true},
        {&rose, IVORY, PINE, .hat = HAT_COIL, .marks_seat = true},
        {&indigo, IVORY, IVORY, .hat = HAT_LOTUS, .marks_seat = true},
        {&orange, IVORY, IVORY, .hat = HAT_PLUMED, .marks_seat = true},
        {&violet, IVORY, GOLD, .hat = HAT_LOOPS, .marks_seat = true}};

    return &costumes[seat];
}

struct costume
costume_in_robe(const struct costume *costume, int robe)
{
    static const struct {
        const struct dye *dye;
        colour trim, sash;
    } robes[ROBES] = {{&vermilion, IVORY, GOLD},   {&jade, IVORY, PINE},
                      {&sky, IVORY, IVORY},        {&orange, IVORY, NAVY},
                      {&teal, GOLD, BLOSSOM},      {&purple, GOLD, GOLD},
                      {&yellow, SCARLET, SCARLET}, {&rose, GOLD, PINE}};
    struct costume dressed = *costume;

    if (robe == 0)
        return dressed;
    if (costume->marks_seat)
        dressed.sleeves = robes[robe].dye;
    else
        dressed.robe = robes[robe].dye;
    if (!costume->is_ghostly) {
        dressed.trim = robes[robe].trim;
        dressed.sash = robes[robe].sash;
    }
    return dressed;
}

const struct costume *
costume_of_onlooker(unsigned number)
{
    static const struct costume costumes[] = {
        {&slate, IVORY, NAVY, .hat = HAT_SCHOLARS, .beard = 14},
        {&plum, IVORY, IVORY, .hat = HAT_COIL},
        {&moss, IVORY, UMBER, .hat = HAT_HEADSCARF},
        {&tea, UMBER, UMBER, .hat = HAT_TOPKNOT, AGE_OLD, 44},
        {&slate, IVORY, IVORY, .hat = HAT_COIL},
        {&moss, IVORY, IVORY, .hat = HAT_BUNS, AGE_CHILD},
        {&tea, IVORY, UMBER, .hat = HAT_HEADSCARF, .beard = 24}};

    return &costumes[number % COUNT(costumes)];
}
