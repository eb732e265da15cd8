#include "painting/people/people.h"

#include "painting/people/figure.h"

#define ONLOOKER_HALF_WIDTH 65
#define ONLOOKER_HEIGHT 230
#define ONLOOKER_HAZE 0.2
/* A child stands nearer to the arrow, to reach it. */
#define CHILD_STEP 20

/* The legs hold still, since each change costs bytes while a player is timing
 * the throw. The near arm follows the arrow. */
static const struct posture drawing_back[DRAWING_FRAMES] = {
    {6, 0, 10, 0, .far_hand = {-40, -96}},
    {-1, 0, 10, 0.03, .far_hand = {-33, -96}},
    {-8, 0, 10, 0.06, .far_hand = {-26, -96}},
    {-15, 0, 10, 0.1, .far_hand = {-19, -96}},
    {-22, 6, 10, 0.14, .far_hand = {-14, -92}},
    {-28, 12, 10, 0.18, .far_hand = {-10, -86}}};

static const struct posture following_through[FOLLOWING_FRAMES] = {
    {22, 4, 26, 0.1, .near_hand = {112, 8}, {-76, -84}, -44},
    {42, 12, 34, 0.16, .near_hand = {108, 36}, {-100, -60}, -18},
    {30, 4, 34, 0.2, .near_hand = {106, 6}, {-84, -80}, 14},
    {16, 0, 26, 0.12, .near_hand = {76, -44}, {-48, -96}}};

static const struct posture reacting[STANCES] = {
    [STANCE_GLAD] = {0, 0, 4, 0.08, .near_hand = {74, -6}, {-36, -96}},
    [STANCE_CHEERING] = {-6,
                         0,
                         16,
                         0.3,
                         .near_hand = {84, 66},
                         {-78, 70},
                         -6,
                         .is_shouting = true},
    [STANCE_DOWNCAST] = {36, 30, 0, -0.5, .near_hand = {22, -124}}};

static struct posture
throwers_posture(const struct stage *stage)
{
    if (stance_holds_arrow(stage->stance))
        return drawing_back[LESSER(stage->frame, DRAWING_FRAMES - 1)];
    if (stage->stance == STANCE_FOLLOWING_THROUGH)
        return following_through[LESSER(stage->frame, FOLLOWING_FRAMES - 1)];
    return reacting[stage->stance];
}

static struct figure
thrower_of(const struct stage *stage)
{
    const struct costume *costume = stage->costume != NULL
                                        ? stage->costume
                                        : costume_of_occupant(stage->thrower);

    return (struct figure){
        costume,
        throwers_posture(stage),
        {THROWER_X + (costume->age == AGE_CHILD ? CHILD_STEP : 0), 0},
        .size = 1};
}

static bool
has_room(const struct field *field, int x)
{
    for (int i = 0; i < field->count; i++) {
        struct bounds bounds = body_bounds(&field->bodies[i]);

        if (bounds.bottom < ONLOOKER_HEIGHT &&
            bounds.left < x + ONLOOKER_HALF_WIDTH &&
            bounds.right > x - ONLOOKER_HALF_WIDTH)
            return false;
    }
    return true;
}

static void
paint_onlookers(const struct easel *easel)
{
    static const struct {
        int x;
        struct posture in_mood[MOODS];
    } places[] = {
        {380,
         {[MOOD_WATCHING] = {0, 0, 0, 0, .near_hand = {46, -84}},
          [MOOD_PLEASED] = {0, 0, 0, 0.15, .near_hand = {58, -26}},
          [MOOD_CHEERING] = {-4,
                             0,
                             0,
                             0.3,
                             .near_hand = {58, 62},
                             {-58, 64},
                             .is_shouting = true},
          [MOOD_WINCING] = {-16, 0, 0, -0.3, .near_hand = {28, 26}}}},
        {520,
         {[MOOD_WATCHING] = {8, 8, 0, 0.1, .near_hand = {54, -50}},
          [MOOD_PLEASED] = {4, 8, 0, 0.2, .near_hand = {66, 50},
                            .is_shouting = true},
          [MOOD_CHEERING] = {4,
                             0,
                             0,
                             0.3,
                             .near_hand = {70, 56},
                             {-52, 66},
                             .is_shouting = true},
          [MOOD_WINCING] = {24, 30, 0, -0.45, .near_hand = {30, 14}}}}};
    const struct stage *stage = easel->stage;

    for (int i = 0; i < COUNT(places); i++) {
        struct figure onlooker = {
            costume_of_onlooker(stage->view.seed + (unsigned)i),
            places[i].in_mood[stage->mood],
            {places[i].x, 0},
            .size = 0.95,
            .haze = ONLOOKER_HAZE};

        onlooker.posture.kneels = true;
        if (has_room(&stage->field, places[i].x))
            figure_paint(easel, &onlooker);
    }
}

void
people_paint(const struct easel *easel)
{
    const struct stage *stage = easel->stage;
    struct figure thrower = thrower_of(stage);

    if (stage->mood != MOOD_ABSENT && stage->company.place == COMPANY_ABSENT)
        paint_onlookers(easel);
    if (stage->company.place != COMPANY_ON_PODIUM)
        figure_paint(easel, &thrower);
}

/* The sleeve moves by whole pixels, so that most frames leave it alone. */
void
people_paint_arm(const struct easel *easel, struct point hand)
{
    struct figure thrower = thrower_of(easel->stage);

    figure_paint_arm(easel, &thrower, brush_snap(easel->brush, hand));
}
