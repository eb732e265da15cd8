#include "rules/place_names.h"

#include "base/translate.h"
#include "rules/journey.h"

static const struct {
    const char *name, *chinese_name;
} provinces[PROVINCES] = {
    {N_("South of the River"), N_("江南")},
    {N_("Guilin"), N_("桂林")},
    {N_("Lake Dongting"), N_("洞庭")},
    {N_("Yellow Mountain"), N_("黄山")},
    {N_("Three Gorges"), N_("三峡")},
    {N_("Mount Emei"), N_("峨眉")},
    {N_("Dunhuang"), N_("敦煌")},
    {N_("Northern Steppe"), N_("塞北")},
    {N_("Kunlun"), N_("昆仑")},
    {N_("Penglai"), N_("蓬莱")},
};

static const char *const titles[STAGES] = {
    /* South of the River */
    N_("Setting Out"),
    N_("Willow Bank"),
    N_("Apricot Rain"),
    N_("The Ferry Landing"),
    N_("Swallows Returning"),
    N_("Mulberry Lane"),
    N_("Picking Lotus"),
    N_("Maple Bridge"),
    N_("Ten Miles of Orioles"),
    N_("The Parting Pavilion"),
    /* Guilin */
    N_("Jade Hairpins"),
    N_("A Green Silk Sash"),
    N_("Elephant Trunk Hill"),
    N_("The Bamboo Raft"),
    N_("Cormorant Lanterns"),
    N_("Reed Flute Cave"),
    N_("Nine Painted Horses"),
    N_("Osmanthus Wind"),
    N_("Moon Hill"),
    N_("The Solitary Peak"),
    /* Lake Dongting */
    N_("An Unpolished Mirror"),
    N_("Among the Reeds"),
    N_("Geese on the Sand"),
    N_("The Old Turtle"),
    N_("Sails Coming Home"),
    N_("A Snail on Silver"),
    N_("Spotted Bamboo"),
    N_("The Dragon's Daughter"),
    N_("Autumn Moon"),
    N_("Yueyang Tower"),
    /* Yellow Mountain */
    N_("The Welcoming Pine"),
    N_("A Ladder of Cloud"),
    N_("The Flying Rock"),
    N_("Monkey Watches the Sea"),
    N_("The Flowering Brush"),
    N_("Seeing Is Believing"),
    N_("The Carp's Back"),
    N_("Bright Summit"),
    N_("Lotus Peak"),
    N_("The Capital of Heaven"),
    /* Three Gorges */
    N_("The Narrow Gate"),
    N_("The Trackers' Path"),
    N_("Gibbons on Both Banks"),
    N_("A Thread of Sky"),
    N_("The Plank Road"),
    N_("Goddess Peak"),
    N_("Night Rain"),
    N_("The Roaring Shoal"),
    N_("A Light Boat"),
    N_("White Emperor City"),
    /* Mount Emei */
    N_("The Temple Gate"),
    N_("Morning Bell"),
    N_("Two Bridges, One Song"),
    N_("Red Leaves"),
    N_("Monkey Slope"),
    N_("Ninety-Nine Bends"),
    N_("The Elephant's Pool"),
    N_("Evening Drum"),
    N_("Half a Moon"),
    N_("The Golden Summit"),
    /* Dunhuang */
    N_("West of the Sun Pass"),
    N_("Camel Bells"),
    N_("Singing Sands"),
    N_("Crescent Spring"),
    N_("One Line of Smoke"),
    N_("The Wind's City"),
    N_("Mirage"),
    N_("A Thousand Caves"),
    N_("Flying Dancers"),
    N_("The Jade Gate"),
    /* Northern Steppe */
    N_("Beyond the Wall"),
    N_("The Grass Bends Low"),
    N_("A Tent of Sky"),
    N_("Watering the Horses"),
    N_("Beacon Towers"),
    N_("The Eagle Hunter"),
    N_("A Reed Pipe at Dusk"),
    N_("The North Wind"),
    N_("Snow on the Bow"),
    N_("Wild Goose Pass"),
    /* Kunlun */
    N_("The Snow Line"),
    N_("The River's Source"),
    N_("A Bridge of Ice"),
    N_("Snow Lotus"),
    N_("The Weak Water"),
    N_("Bluebird Messenger"),
    N_("Hanging Gardens"),
    N_("Eight Fine Horses"),
    N_("The Pillar of Heaven"),
    N_("The Jasper Pool"),
    /* Penglai */
    N_("Putting to Sea"),
    N_("Mist and Waves"),
    N_("The Great Turtles"),
    N_("Eight Cross the Sea"),
    N_("The Sunrise Tree"),
    N_("Riding a Crane"),
    N_("Peaches of Long Life"),
    N_("Gates of Gold and Silver"),
    N_("A World in a Pot"),
    N_("Heaven Laughs"),
};

const char *
province_name(int province)
{
    return _(provinces[province].name);
}

const char *
province_chinese_name(int province)
{
    return _(provinces[province].chinese_name);
}

const char *
stage_title(int stage)
{
    return _(titles[stage - 1]);
}
