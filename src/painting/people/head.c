#include "painting/people/head.h"

typedef void hat_paint(struct brush brush, const struct head *head);

static void
paint_headscarf(struct brush brush, const struct head *head)
{
    const struct fill *cloth = FLAT(head->hat);

    paint_curve(brush, POINTS({-20, 6}, {-20, 32}, {-10, 41}, {1, 34}, {2, 6}),
                cloth);
    if (!head->has_detail) {
        paint_box(brush, -30, -20, -18, 0, cloth);
        paint_box(brush, -40, -40, -30, -14, cloth);
        return;
    }
    paint_stroke(brush, POINTS({-18, 16}, {-36, 12}, {-50, -4}, {-70, -10}), 8,
                 3, cloth);
    paint_stroke(brush, POINTS({-18, 12}, {-32, -6}, {-38, -26}, {-52, -38}), 7,
                 3, cloth);
}

static void
paint_buns(struct brush brush, const struct head *head)
{
    paint_oval(brush, -22, 27, 13, 14, FLAT(head->hair));
    paint_oval(brush, 20, 27, 12, 14, FLAT(head->hair));
    paint_leaf(brush, (struct point){-24, 14}, (struct point){-54, -14}, 13,
               FLAT(head->ribbon));
}

static void
paint_scholars_hat(struct brush brush, const struct head *head)
{
    const struct fill *gauze = FLAT(head->hat);

    paint_polygon(brush, POINTS({-21, 0}, {-29, 58}, {25, 62}, {21, 0}), gauze);
    paint_stroke(brush, POINTS({-22, 6}, {-34, -20}, {-38, -50}, {-52, -76}), 9,
                 6, gauze);
    if (head->has_detail)
        paint_box(brush_in_pixels(brush), 10, 10, 20, 20, FLAT(head->jewel));
}

static void
paint_topknot(struct brush brush, const struct head *head)
{
    paint_oval(brush, -10, 27, 11, 14, FLAT(head->hair));
    if (head->has_detail)
        paint_stroke(brush, POINTS({-36, 20}, {18, 27}), 5, 4,
                     FLAT(head->ribbon));
}

static void
paint_coil(struct brush brush, const struct head *head)
{
    const struct fill *hair = FLAT(head->hair);

    paint_curve(brush,
                POINTS({8, 10}, {4, 36}, {-12, 58}, {-34, 58}, {-36, 42},
                       {-20, 30}, {-20, 8}),
                hair);
    paint_oval(brush, -22, -20, 17, 18, hair);
    paint_oval(brush, 11, 22, 10, 11, FLAT(head->jewel));
    if (head->has_detail)
        paint_stroke(brush, POINTS({-18, 18}, {-46, 26}, {-48, 0}), 4, 4,
                     FLAT(head->jewel));
}

static void
paint_loops(struct brush brush, const struct head *head)
{
    const struct fill *hair = FLAT(head->hair);

    for (int side = -1; side <= 1; side += 2)
        paint_stroke(
            brush_scaled(brush, side, 1),
            POINTS({3, 12}, {8, 48}, {26, 72}, {38, 52}, {24, 26}, {6, 12}), 11,
            11, hair);
    paint_oval(brush, 0, 16, 14, 8, FLAT(head->jewel));
}

static void
paint_loose_hair(struct brush brush, const struct head *head)
{
    paint_curve(brush,
                POINTS({-8, 14}, {-30, -6}, {-44, -50}, {-84, -104},
                       {-84, -104}, {-34, -80}, {-6, -40}),
                FLAT(head->hair));
}

static void
paint_officials_hat(struct brush brush, const struct head *head)
{
    const struct fill *lacquer = FLAT(head->hat);

    paint_polygon(
        brush, POINTS({-21, 0}, {-21, 50}, {2, 50}, {2, 26}, {21, 26}, {21, 0}),
        lacquer);
    paint_box(brush, -100, 0, 100, head->has_detail ? 6 : 10, lacquer);
}

static void
paint_plumed_helmet(struct brush brush, const struct head *head)
{
    paint_curve(
        brush,
        POINTS({-4, 30}, {-6, 56}, {-30, 62}, {-62, 34}, {-62, 34}, {-26, 42}),
        FLAT(head->ribbon));
    paint_curve(brush,
                POINTS({28, 0}, {28, 0}, {16, 22}, {-2, 38}, {-22, 18},
                       {-38, -36}, {-38, -36}, {0, -36}, {0, -36}, {0, 0},
                       {0, 0}),
                FLAT(head->hat));
}

static void
paint_bamboo_hat(struct brush brush, const struct head *head)
{
    paint_polygon(brush,
                  POINTS({-72, 0}, {-30, 22}, {0, 48}, {30, 22}, {72, 0}),
                  FLAT(head->straw));
    if (head->has_detail)
        paint_box(brush, -72, 0, 72, 5, FLAT(head->hat));
}

static void
paint_lotus_crown(struct brush brush, const struct head *head)
{
    for (int petal = -1; petal <= 1; petal++)
        paint_leaf(brush, (struct point){4 * petal, 14},
                   (struct point){40 * petal, petal == 0 ? 68 : 50}, 20,
                   FLAT(head->ribbon));
    paint_box(brush, -20, 0, 20, 20, FLAT(head->hair));
}

static void
paint_jesters_cap(struct brush brush, const struct head *head)
{
    paint_curve(brush,
                POINTS({-24, 0}, {-24, 0}, {-18, 40}, {10, 68}, {48, 62},
                       {48, 62}, {20, 42}, {24, 0}, {24, 0}),
                FLAT(head->hat));
    paint_oval(brush, 50, 50, 11, 11, FLAT(head->jewel));
}

static void
paint_face(struct brush brush, const struct head *head)
{
    const struct fill *skin = FLAT(head->skin);

    if (!head->has_detail) {
        paint_polygon(brush,
                      POINTS({0, 0}, {23, 0}, {27, -20}, {23, -FACE_HEIGHT},
                             {0, -FACE_HEIGHT}),
                      skin);
        return;
    }
    paint_polygon(brush, POINTS({-8, -26}, {14, -30}, {12, -50}, {-12, -48}),
                  skin);
    paint_curve(brush,
                POINTS({2, 0}, {23, 0}, {23, 0}, {26, -12}, {30, -22},
                       {26, -27}, {24, -37}, {14, -40}, {0, -33}, {-5, -20},
                       {0, -12}),
                skin);
}

static void
paint_features(struct brush brush, const struct head *head)
{
    struct point eye = {17, -12}, mouth = {22, -31};

    paint_pixel_line(brush, eye, eye, colour_mix(head->hat, head->skin, 0.25));
    if (head->is_shouting)
        paint_pixel_line(brush, mouth, mouth,
                         colour_mix(0xa02020, head->skin, 0.3));
}

static void
paint_beard(struct brush brush, const struct head *head)
{
    double top = head->has_detail ? -30 : -FACE_HEIGHT,
           tip = -FACE_HEIGHT - head->costume->beard;

    paint_curve(brush,
                POINTS({6, top}, {6, top}, {26, top}, {26, top},
                       {29, (top + tip) / 2}, {28, tip}, {28, tip},
                       {12, (top + tip) / 2}),
                FLAT(head->hair));
}

void
head_paint_hat(struct brush brush, const struct head *head)
{
    static hat_paint *const hats[HATS] = {
        [HAT_HEADSCARF] = paint_headscarf,
        [HAT_BUNS] = paint_buns,
        [HAT_SCHOLARS] = paint_scholars_hat,
        [HAT_TOPKNOT] = paint_topknot,
        [HAT_COIL] = paint_coil,
        [HAT_LOOPS] = paint_loops,
        [HAT_LOOSE_HAIR] = paint_loose_hair,
        [HAT_OFFICIALS] = paint_officials_hat,
        [HAT_PLUMED] = paint_plumed_helmet,
        [HAT_BAMBOO] = paint_bamboo_hat,
        [HAT_LOTUS] = paint_lotus_crown,
        [HAT_JESTERS] = paint_jesters_cap,
    };

    hats[head->costume->hat](brush, head);
}

void
head_paint(struct brush brush, const struct head *head)
{
    paint_curve(brush,
                POINTS({24, 0}, {24, 0}, {17, 14}, {-2, 19}, {-18, 11},
                       {-22, -8}, {-14, -27}, {0, -34}, {0, -34}, {10, -10}),
                FLAT(head->hair));
    paint_face(brush, head);
    head_paint_hat(brush, head);
    if (head->has_detail)
        paint_features(brush, head);
    if (head->costume->beard > 0)
        paint_beard(brush, head);
}
