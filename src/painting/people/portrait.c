#include "painting/people/portrait.h"

#include "painting/people/head.h"

/* A cell's size in the brush's units. A cell has only two colours, so the
 * brows, the eyes, the nose and the mouth each keep to a row of their own. */
#define COL 4
#define ROW 8
#define FACE_COLS 10
#define FACE_ROWS 4
/* The hats of head.c are squashed to fit the frame. */
#define HAT_HEIGHT 0.55

/* The ink look can show each of these exactly. */
#define SKIN 0xffd7af
#define SKIN_SHADE 0xd7af87
#define BLUSH 0xffafaf
#define LIP 0xaf0000
#define DARK 0x1c1c1c
#define BROW 0x4e4e4e
#define WHITE_HAIR 0xeeeeee
#define GREY_HAIR 0x8a8a8a

/*
 * A letter is a quarter of a cell, which every terminal can show exactly: b is
 * a brow, # a pupil or a lash, o the white of an eye, r a lip and n the nose.
 * Two are dark only in their upper half: - is an eyelid, and ^ a thin brow.
 */
/* clang-format off */
static const char *const faces[EXPRESSIONS][2 * FACE_ROWS] = {
    [EXPRESSION_EAGER] = {
        "    ^^^^    ^^^^    ",
        "                    ",
        "  --##--    --##--  ",
        "  oo##oo    oo##oo  ",
        "                    ",
        "         nn         ",
        "      r      r      ",
        "       rrrrrr       "},
    [EXPRESSION_WINKING] = {
        "            ^^^^    ",
        "                    ",
        "            --##--  ",
        "  ######    oo##oo  ",
        "                    ",
        "         nn         ",
        "             r      ",
        "        rrrrr       "},
    [EXPRESSION_LAUGHING] = {
        "    ^^^^    ^^^^    ",
        "                    ",
        "   ####      ####   ",
        "  #    #    #    #  ",
        "                    ",
        "         nn         ",
        "      rroooorr      ",
        "       rrrrrr       "},
    [EXPRESSION_DISMAYED] = {
        "     bbb    bbb     ",
        "  bbb          bbb  ",
        "  oo##oo    oo##oo  ",
        "  oo##oo    oo##oo  ",
        "                    ",
        "         nn         ",
        "        rrrr        ",
        "       r    r       "}};
/* clang-format on */

static void
paint_shoulders(struct brush brush, const struct costume *costume,
                const struct tones *robe)
{
    double wide = costume->is_stout ? 48 : costume->age == AGE_CHILD ? 32 : 40;

    paint_curve(brush,
                POINTS({-wide, -70}, {4 - wide, -48}, {-14, -38}, {14, -38},
                       {wide - 4, -48}, {wide, -70}),
                ACROSS(-wide, wide, robe->lit, robe->middle, robe->shade));
    paint_polygon(brush, POINTS({-18, -36}, {18, -36}, {0, -62}),
                  FLAT(costume->trim));
    paint_polygon(brush, POINTS({-10, -36}, {10, -36}, {0, -50}),
                  FLAT(SKIN_SHADE));
}

static void
paint_face(struct brush brush, const struct costume *costume)
{
    double jaw = costume->is_stout ? 22 : costume->has_shawl ? 16 : 19;

    paint_oval(brush, 0, -16, 24, 6, FLAT(SKIN_SHADE));
    paint_curve(brush,
                POINTS({-17, 3}, {0, costume->has_shawl ? 8 : 5}, {17, 3},
                       {20, -6}, {20, -16}, {jaw, -29}, {9, -39}, {-9, -39},
                       {-jaw, -29}, {-20, -16}, {-20, -6}),
                FLAT(SKIN));
    for (int side = -1; side <= 1 && costume->beard == 0; side += 2)
        paint_box(brush, 14 * side - 2, -24, 14 * side + 2, -20, FLAT(BLUSH));
}

static void
paint_beard(struct brush brush, const struct head *head)
{
    double tip = -40 - head->costume->beard / 3.0,
           wide = head->costume->is_stout ? 22 : 10;

    paint_curve(brush,
                POINTS({-wide, -32}, {-wide, -32}, {wide, -32}, {wide, -32},
                       {wide * 0.8, -42}, {0, tip}, {-wide * 0.8, -42}),
                FLAT(head->hair));
    for (int side = -1; side <= 1; side += 2)
        paint_stroke(brush_scaled(brush, side, 1),
                     POINTS({4, -22}, {12, -23}, {14, -34}), 4, 5,
                     FLAT(head->hair));
}

static void
paint_features(struct brush brush, enum expression expression, colour brow)
{
    const colour paints[] = {
        ['b'] = brow,     ['^'] = brow, ['#'] = DARK,      ['o'] = 0xffffff,
        ['-'] = 0xffffff, ['r'] = LIP,  ['n'] = SKIN_SHADE};

    brush = brush_scaled(brush, COL / 2.0, -ROW / 2.0);
    brush = brush_at(brush, -FACE_COLS, 0);
    for (int y = 0; y < 2 * FACE_ROWS; y++) {
        for (int x = 0; x < 2 * FACE_COLS; x++) {
            unsigned char letter = (unsigned char)faces[expression][y][x];

            if (letter != ' ')
                paint_box(brush, x, y, x + 1, y + (letter == '^' ? 0.5 : 1),
                          FLAT(paints[letter]));
            if (letter == '-')
                paint_box(brush, x, y, x + 1, y + 0.5, FLAT(DARK));
        }
    }
}

static void
paint_sitter(struct brush brush, const struct costume *costume,
             enum expression expression, bool in_ink)
{
    const struct tones *robe =
        in_ink ? &costume->robe->in_ink : &costume->robe->in_colour;
    bool is_old = costume->age == AGE_OLD;
    struct head head = {
        costume,  SKIN,          is_old ? WHITE_HAIR : DARK, 0x303030, 0xd7af5f,
        0xffd75f, costume->sash, .has_detail = true};

    paint_box(brush_as(brush, ROLE_SCENERY), -FAR, -FAR, FAR, FAR,
              FLAT(colour_mix(robe->lit, 0x88949c, 0.7)));
    paint_shoulders(brush, costume, robe);
    paint_oval(brush, 0, 0, 26, 20, FLAT(head.hair));
    head_paint_hat(brush_scaled(brush_at(brush, 0, 6), 1, HAT_HEIGHT), &head);
    paint_face(brush, costume);
    if (costume->beard > 0)
        paint_beard(brush, &head);
    paint_features(brush, expression, is_old ? GREY_HAIR : BROW);
}

void
portrait_paint(struct canvas *canvas, struct box box,
               const struct costume *costume, enum expression expression)
{
    struct display display = canvas->display;
    struct surface surface = {0};
    /* The origin is the middle of the hairline, at a corner of a cell. */
    struct viewport viewport = {
        (double)DOTS_ACROSS / COL, (double)DOTS_DOWN / ROW,
        box.cols / 2 * DOTS_ACROSS, .floor_row = (box.rows - 2) / 2};

    display.cols = box.cols;
    display.rows = box.rows;
    if (!surface_begin(&surface, &display, viewport))
        return;
    paint_sitter(brush_as(brush_for_world(&surface), ROLE_COLOURED), costume,
                 expression, surface.fitting.in_ink);
    surface_finish_layer(&surface);
    for (int i = 0; i < box.cols * box.rows; i++)
        surface.grid.cells[i].tag = TAG_PANEL;
    canvas_paste(canvas, box, &surface.grid);
    surface_free(&surface);
}
