#include "tools/maker/plan.h"

#include "base/bits.h"
#include "rules/journey.h"
#include "tools/windows.h"

/* After this many failed plans, a throw at 45 degrees is allowed to land. */
#define FAILURES_AT_45 12
/* Each time this many more have failed, the station has one idea fewer. */
#define FAILURES_AN_IDEA 8
/* After this many, it may have another prize than the one dealt to it. */
#define FAILURES_A_PRIZE 20
#define OBSTACLES                                                              \
    (OVER_CRAG | OVER_SCREEN | UNDER_ROCK | UNDER_CANOPY | UNDER_RAFTERS |     \
     THROUGH_GAP | THROUGH_GATE | THROUGH_ARCH | PAST_LANTERN)
#define NEEDS_DRY_LAND (ON_PEDESTAL | OVER_SCREEN | THROUGH_GATE)
#define GARDEN (OVER_SCREEN | UNDER_CANOPY | THROUGH_GATE)
#define KARST (ON_CRAG | OVER_CRAG)
#define GORGES (ON_CLIFF | UNDER_ROCK | THROUGH_GAP)
#define MOUNTAINS (KARST | GORGES | HIGH_THROWER)

/* Most stations have one of their province's `own` ideas, and take more from
 * the `borrowed` set. Each stage deals out all ten prizes. */
static const struct province {
    unsigned own, borrowed;
    int window_tenths; /* a typical plain way's, in tenths of a step */
    enum prize prizes[STATIONS_A_STAGE];
} provinces[PROVINCES] = {
    {ON_PEDESTAL | GARDEN,
     ON_PEDESTAL | ON_CRAG | THROUGH_GATE,
     96,
     {EAR, FAR_POT, EAR, EAR, FAR_POT, EAR, FAR_POT, EAR, FAR_POT, RING}},
    {KARST,
     KARST | ON_CLIFF | ON_PEDESTAL | GARDEN,
     86,
     {EAR, EAR, EAR, EAR, FAR_POT, FAR_POT, FAR_POT, RING, RING, RING}},
    {LAKE,
     KARST | LAKE,
     77,
     {EAR, EAR, EAR, FAR_POT, FAR_POT, FAR_POT, RING, TURTLE, TURTLE, TURTLE}},
    {HIGH_THROWER,
     KARST | ON_CLIFF | LAKE,
     71,
     {EAR, EAR, EAR, FAR_POT, FAR_POT, FAR_POT, RING, RING, RING, TURTLE}},
    {GORGES,
     MOUNTAINS | LAKE,
     66,
     {EAR, EAR, EAR, EAR, FAR_POT, FAR_POT, FAR_POT, FAR_POT, RING, TURTLE}},
    {GARDEN | KARST | ON_PEDESTAL,
     HIGH_THROWER | UNDER_ROCK | KARST | GARDEN,
     63,
     {EAR, EAR, EAR, FAR_POT, FAR_POT, GONG, GONG, GONG, DRUM, DRUM}},
    {THROUGH_ARCH | ON_CLIFF,
     MOUNTAINS,
     59,
     {EAR, EAR, EAR, FAR_POT, FAR_POT, ARCH, ARCH, ARCH, GONG, DRUM}},
    {WIND | GUSTS,
     KARST | HIGH_THROWER | ON_CLIFF | OVER_SCREEN | THROUGH_ARCH,
     54,
     {EAR, EAR, EAR, FAR_POT, FAR_POT, FAR_POT, RING, ARCH, GONG, DRUM}},
    {SWINGING,
     MOUNTAINS | LAKE | PAST_LANTERN,
     49,
     {EAR, EAR, EAR, FAR_POT, FAR_POT, FAR_POT, RING, ARCH, GONG, TURTLE}},
    {LAKE | HIGH_THROWER | WIND | SWINGING,
     MOUNTAINS | LAKE | THROUGH_ARCH | PAST_LANTERN | GUSTS,
     42,
     {EAR, EAR, EAR, FAR_POT, FAR_POT, RING, ARCH, GONG, DRUM, TURTLE}},
};

#define ANY_PRIZE (1 << EAR | 1 << FAR_POT | 1 << RING)
#define SAME_ROUTE (1 << EAR | 1 << FAR_POT)
#define YARDS (ON_PEDESTAL | OVER_SCREEN | UNDER_CANOPY)

/* A round has its twist's `ideas`, perhaps one that is `optional`, and one of
 * the `prizes`, which is a set of bits. */
static const struct recipe {
    enum twist twist;
    unsigned ideas, optional, prizes;
    enum venue venues[2];
} recipes[] = {
    {TWIST_RAFTERS,
     UNDER_RAFTERS,
     ON_PEDESTAL,
     SAME_ROUTE,
     {VENUE_ROOM, VENUE_ROOM}},
    {TWIST_CRAGS,
     OVER_CRAG,
     ON_CRAG | ON_CLIFF,
     ANY_PRIZE,
     {VENUE_WILDS, VENUE_WILDS}},
    {TWIST_GONG, 0, YARDS, 1 << GONG, {VENUE_TEMPLE, VENUE_STREET}},
    {TWIST_WIND, WIND, YARDS, ANY_PRIZE, {VENUE_COURTYARD, VENUE_LAKE}},
    {TWIST_TURTLE,
     LAKE,
     HIGH_THROWER | ON_CRAG,
     1 << TURTLE,
     {VENUE_WILDS, VENUE_WILDS}},
    {TWIST_SCREEN,
     OVER_SCREEN,
     ON_PEDESTAL,
     ANY_PRIZE,
     {VENUE_HALL, VENUE_TEMPLE}},
    {TWIST_SWING, SWINGING, OVER_SCREEN, SAME_ROUTE, {VENUE_LAKE, VENUE_GROVE}},
    {TWIST_ARCH,
     0,
     HIGH_THROWER | ON_CRAG,
     1 << ARCH,
     {VENUE_WILDS, VENUE_WILDS}},
    {TWIST_FAR_POT, 0, YARDS, 1 << FAR_POT, {VENUE_STREET, VENUE_HALL}},
    {TWIST_GATE,
     THROUGH_GATE,
     ON_PEDESTAL,
     SAME_ROUTE,
     {VENUE_GROVE, VENUE_LAKE}},
    {TWIST_LEDGE,
     HIGH_THROWER,
     KARST | LAKE,
     ANY_PRIZE,
     {VENUE_WILDS, VENUE_WILDS}},
    {TWIST_DRUM, 0, YARDS, 1 << DRUM, {VENUE_TEMPLE, VENUE_GROVE}},
    {TWIST_GUSTS, GUSTS, YARDS, ANY_PRIZE, {VENUE_LAKE, VENUE_COURTYARD}},
    {TWIST_OVERHANG,
     UNDER_ROCK,
     KARST | ON_CLIFF | HIGH_THROWER,
     ANY_PRIZE,
     {VENUE_WILDS, VENUE_WILDS}},
    {TWIST_RING, 0, YARDS, 1 << RING, {VENUE_HALL, VENUE_COURTYARD}},
    {TWIST_LANTERNS,
     PAST_LANTERN,
     ON_PEDESTAL,
     SAME_ROUTE,
     {VENUE_STREET, VENUE_GROVE}},
};

/* Returns the number of one of the bits that are set. */
static int
one_of(unsigned set, struct rng *rng)
{
    int bit;

    do
        bit = rng_between(rng, 0, IDEAS - 1);
    while (!(set >> bit & 1));
    return bit;
}

/* One obstacle and one perch are all that a picture can show at a glance. */
static bool
is_coherent(enum prize prize, unsigned ideas)
{
    return bits_in(ideas & OBSTACLES) <= 1 && bits_in(ideas & PERCHES) <= 1 &&
           !(ideas & LAKE && (ideas & NEEDS_DRY_LAND || prize == DRUM)) &&
           !(ideas & THROUGH_ARCH && prize == ARCH) &&
           !(ideas & SWINGING && (prize == ARCH || prize == DRUM));
}

static void
add_idea(struct plan *plan, unsigned choices, struct rng *rng)
{
    unsigned more = plan->ideas | (choices ? 1U << one_of(choices, rng) : 0);

    if (is_coherent(plan->prize, more))
        plan->ideas = more;
}

/* A ring, an arch or a bank leads to the same mouth as the plain way, so it is
 * hard to find, and only a little harder to time. */
static void
set_windows(struct plan *plan, int plain, struct rng *rng)
{
    int fine = plan->prize > FAR_POT ? plain - 1
                                     : (plain + rng_between(rng, -1, 1)) / 2;

    plan->windows[CALL_PLAIN] = plain;
    plan->windows[CALL_FINE] = GREATER(fine, narrowest_window(CALL_FINE));
}

/* The prizes are shuffled until no two neighbours are the same. */
static enum prize
dealt_prize(const struct province *province, int place, struct rng rng)
{
    enum prize prizes[STATIONS_A_STAGE];
    bool repeats;

    do {
        repeats = false;
        for (int i = 0; i < STATIONS_A_STAGE; i++) {
            int other = rng_between(&rng, 0, i);

            prizes[i] = other < i ? prizes[other] : EAR;
            prizes[other] = province->prizes[i];
        }
        for (int i = 1; i < STATIONS_A_STAGE; i++)
            repeats |= prizes[i] == prizes[i - 1];
    } while (repeats);
    return prizes[place];
}

/* Near pots are the easiest to sketch, so far ones have to be asked for. */
static int
least_x(int turn, int failures)
{
    static const int places[] = {0, 1160, 0, 900};

    return places[turn % COUNT(places)] - 100 * failures;
}

/* The first stage shows one new thing at a time, with time to spare. */
static struct plan
lesson(int place, int failures)
{
    static const struct plan lessons[STATIONS_A_STAGE] = {
        {VENUE_WILDS, EAR, 0, .windows = {11, 6}},
        {VENUE_WILDS, EAR, 0, .windows = {9, 5}},
        {VENUE_WILDS, FAR_POT, 0, .windows = {11, 6}},
        {VENUE_WILDS, EAR, ON_PEDESTAL, .windows = {10, 6}},
        {VENUE_WILDS, FAR_POT, ON_PEDESTAL, .windows = {10, 6}},
        {VENUE_WILDS, EAR, OVER_SCREEN, .windows = {10, 5}},
        {VENUE_WILDS, RING, 0, .windows = {10, 9}},
        {VENUE_WILDS, EAR, UNDER_CANOPY, .windows = {10, 5}},
        {VENUE_WILDS, FAR_POT, OVER_SCREEN, .windows = {10, 5}},
        {VENUE_WILDS, EAR, THROUGH_GATE, .windows = {9, 5}}};

    struct plan plan = lessons[place];

    plan.least_x = least_x(place + 3, failures + 1);
    return plan;
}

struct plan
plan_station(int stage, int place, uint64_t dealt, int failures,
             struct rng *rng)
{
    const struct province *province = &provinces[journey_province(stage)];
    int along = (stage - 1) % STAGES_A_PROVINCE;
    int extras = along == 0 && place < 3 ? 0 : 1 + (along + place >= 7);
    int tenths = province->window_tenths + 4 - along - failures / 2;
    struct plan plan = {VENUE_WILDS, .prize = dealt_prize(province, place,
                                                          (struct rng){dealt})};

    if (stage == 1)
        return lesson(place, failures);
    if (failures >= FAILURES_A_PRIZE)
        plan.prize =
            province->prizes[rng_between(rng, 0, STATIONS_A_STAGE - 1)];
    if (plan.prize == TURTLE)
        plan.ideas = LAKE;
    if (along == 0 || place % 3 != 1)
        add_idea(&plan, province->own, rng);
    while (extras-- > failures / FAILURES_AN_IDEA)
        add_idea(&plan, province->borrowed, rng);
    plan.least_x = least_x(place + stage, failures);
    plan.forbids_45 = stage > STAGES / 2 && place != stage % STATIONS_A_STAGE &&
                      failures < FAILURES_AT_45;
    if (plan.forbids_45 && !(plan.ideas & OBSTACLES))
        add_idea(&plan, province->borrowed & OBSTACLES, rng);
    set_windows(&plan,
                CLAMP((tenths + rng_between(rng, 0, 19)) / 10,
                      narrowest_window(CALL_PLAIN), TOO_WIDE_STEPS - 1),
                rng);
    return plan;
}

struct plan
plan_round(int day, int round, int failures, struct rng *rng)
{
    static const int windows[] = {8, 6, 5};
    const struct recipe *recipe = recipes;

    while (recipe->twist != plan_twist(day, round))
        recipe++;

    struct plan plan = {recipe->venues[rng_between(rng, 0, 1)],
                        .ideas = recipe->ideas};

    plan.prize = (enum prize)one_of(recipe->prizes, rng);
    if (rng_between(rng, 0, 2) > 0)
        add_idea(&plan, recipe->optional, rng);
    plan.least_x = least_x(day / 3 + round, failures);
    set_windows(&plan, windows[plan_level(day, round)], rng);
    return plan;
}

/* The days go through the recipes in turn. The middle round takes one further
 * on, at a distance that changes with each pass, so that the pairs vary. */
enum twist
plan_twist(int day, int round)
{
    int count = COUNT(recipes);
    int ahead = round == 1 ? 2 + day / count % (count - 3) : 0;

    return recipes[(day + ahead) % count].twist;
}

int
plan_level(int day, int round)
{
    static const int levels[DAYS_A_WEEK][ROUNDS] = {
        {0, 0, 0}, /* Monday */
        {0, 1, 1}, {1, 1, 1}, {1, 1, 2}, {1, 2, 2}, {2, 2, 2}, {0, 1, 2}};

    return levels[date_weekday(day)][round];
}
