#include "painting/people/people.h"

#include "scenery/gaps.h"

#define ONLOOKER_SIZE 0.9
#define ONLOOKER_HAZE 0.08
/* Two onlookers sit on a mat, this far to each side of a tray of wine. */
#define TRAY_X 490
#define TRAY_TO_ONLOOKER 110
/* An onlooker keeps this far from any body. */
#define ELBOW_ROOM 130
#define ONLOOKER_HEIGHT 230
/* With wider pixels, an onlooker's head would be as large as the body. */
#define WIDEST_PIXEL_FOR_ONLOOKERS 15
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

/* The front foot steps out once, since a moving skirt costs many bytes. */
static const struct posture following_through[FOLLOWING_FRAMES] = {
    {22, 4, 28, 0.1, .near_hand = {112, 8}, {-76, -84}, -44},
    {42, 12, 28, 0.16, .near_hand = {108, 36}, {-100, -60}, -18},
    {30, 4, 28, 0.2, .near_hand = {106, 6}, {-84, -80}, 14},
    {16, 0, 28, 0.12, .near_hand = {76, -44}, {-48, -96}}};

/* A reaction starts at frame 1, and settles at frame 0. */
static const struct posture reacting[STANCES][REACTING_FRAMES] = {
    [STANCE_GLAD] = {{0, 0, 4, 0.08, .near_hand = {84, -14}, {70, -30}},
                     {14, 4, 14, -0.1, .near_hand = {80, -44}, {30, -80}, 10}},
    [STANCE_CHEERING] =
        {
            {-6, 0, 16, 0.3, {96, 60}, {-96, 60}, -8, .is_shouting = true},
            {4, 4, 16, 0.15, {108, 16}, {-108, 16}, 8, .is_shouting = true}},
    [STANCE_DOWNCAST] = {
        {46, 34, 0, -0.5, .near_hand = {34, -120}, {-30, -110}},
        {22, 8, 14, -0.2, .near_hand = {62, -56}, {-20, -100}}}};

static struct posture
throwers_posture(const struct tableau *tableau)
{
    if (stance_holds_arrow(tableau->stance))
        return drawing_back[LESSER(tableau->frame, DRAWING_FRAMES - 1)];
    if (tableau->stance == STANCE_FOLLOWING_THROUGH)
        return following_through[LESSER(tableau->frame, FOLLOWING_FRAMES - 1)];
    return reacting[tableau->stance]
                   [LESSER(tableau->frame, REACTING_FRAMES - 1)];
}

struct figure
people_thrower(const struct tableau *tableau)
{
    const struct costume *costume = tableau->costume != NULL
                                        ? tableau->costume
                                        : costume_of_occupant(tableau->thrower);

    return (struct figure){
        costume,
        throwers_posture(tableau),
        {THROWER_X + (costume->age == AGE_CHILD ? CHILD_STEP : 0),
         field_footing(&tableau->field)},
        .size = 1,
        .robe = attire_robe(&tableau->attire, tableau->attire.thrower)};
}

/* The mat and the tray are scenery, since an arrow passes in front of them. */
static void
paint_mat(const struct easel *easel, int x)
{
    paint_box(brush_at(easel->brush, x, 0), -TRAY_TO_ONLOOKER, -16,
              TRAY_TO_ONLOOKER, 0, FLAT(light_on(&easel->light, 0xc8a868)));
}

static void
paint_tray(const struct easel *easel)
{
    struct brush brush = brush_at(easel->brush, TRAY_X, 0);
    const struct fill *celadon = FLAT(light_on(&easel->light, 0xa8d0c0));

    paint_oval(brush, 0, 38, 14, 18, celadon);
    paint_polygon(brush, POINTS({0, 40}, {-8, 68}, {8, 68}), celadon);
    paint_box(brush, -26, 0, 26, 20, FLAT(light_on(&easel->light, 0x602820)));
}

/* They talk over their wine, and both turn to the pot when an arrow lands. */
static void
paint_onlookers(const struct easel *easel)
{
    static const struct posture in_mood[2][MOODS] = {
        {[MOOD_WATCHING] = {-4, 0, 0, 0, .near_hand = {74, -66}},
         [MOOD_PLEASED] = {0, 0, 0, 0.15, .near_hand = {74, -20}},
         [MOOD_CHEERING] =
             {-4, 0, 0, 0.3, {84, 54}, {-84, 54}, .is_shouting = true},
         [MOOD_WINCING] = {-24, 0, 0, -0.3, .near_hand = {44, 14}}},
        {[MOOD_WATCHING] = {6, 0, 0, 0.1, .near_hand = {70, -30}},
         [MOOD_PLEASED] = {4, 0, 0, 0.2, {84, 40}, .is_shouting = true},
         [MOOD_CHEERING] =
             {4, 0, 0, 0.3, {90, 46}, {-76, 60}, .is_shouting = true},
         [MOOD_WINCING] = {30, 20, 0, -0.45, .near_hand = {46, 4}}}};
    const struct tableau *tableau = easel->tableau;

    for (int i = 0; i < COUNT(in_mood); i++) {
        int x = TRAY_X + (i == 0 ? -TRAY_TO_ONLOOKER : TRAY_TO_ONLOOKER);
        struct figure onlooker = {
            costume_of_onlooker(tableau->view.seed + (unsigned)i),
            in_mood[i][tableau->mood],
            {x, 0},
            ONLOOKER_SIZE,
            .faces_left = i == 1 && tableau->mood == MOOD_WATCHING,
            .haze = ONLOOKER_HAZE};

        if (!gap_on_floor(&tableau->field, x, ELBOW_ROOM, ONLOOKER_HEIGHT))
            return;
        onlooker.posture.sits = true;
        paint_mat(easel, x);
        figure_paint(easel, &onlooker);
    }
    paint_tray(easel);
}

void
people_paint(const struct easel *easel)
{
    const struct tableau *tableau = easel->tableau;
    struct figure thrower = people_thrower(tableau);

    if (tableau->mood != MOOD_ABSENT &&
        tableau->company.place == COMPANY_ABSENT &&
        brush_pixel(easel->brush).x <= WIDEST_PIXEL_FOR_ONLOOKERS)
        paint_onlookers(easel);
    if (tableau->company.place != COMPANY_ON_PODIUM)
        figure_paint(easel, &thrower);
}
