#include "demo/raster.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include "paint/blocks.h"
#include "support/fixtures.h"

#define BASELINE 12
#define FULL_INK 255
#define FIRST_BRAILLE 0x2800U

static FT_Face faces[FONTS];

/* How much ink each pixel of a character has, up to FULL_INK. */
struct stencil {
    uint8_t ink[CELL_HEIGHT][2 * CELL_WIDTH];
};

void
raster_open_fonts(char *const paths[FONTS])
{
    FT_Library library;

    REQUIRE(FT_Init_FreeType(&library) == 0, "cannot start FreeType");
    for (int i = 0; i < FONTS; i++)
        REQUIRE(FT_New_Face(library, paths[i], 0, &faces[i]) == 0 &&
                    FT_Set_Pixel_Sizes(faces[i], 0,
                                       i == FONT_CHINESE ? 15 : 13) == 0,
                "cannot use the font %s", paths[i]);
}

static void
fill(struct stencil *stencil, int left, int top, int right, int bottom)
{
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            stencil->ink[y][x] = FULL_INK;
}

/* Returns false if the glyph is no block. */
static bool
cut_block(struct stencil *stencil, uint32_t glyph)
{
    bool is_block = false;

    for (int y = 0; y < CELL_HEIGHT; y++)
        for (int x = 0; x < CELL_WIDTH; x++)
            if (block_covers(glyph, (x + 0.5) / CELL_WIDTH,
                             (y + 0.5) / CELL_HEIGHT)) {
                stencil->ink[y][x] = FULL_INK;
                is_block = true;
            }
    return is_block;
}

static void
cut_braille(struct stencil *stencil, unsigned dots)
{
    static const int bits[4][2] = {{0, 3}, {1, 4}, {2, 5}, {6, 7}};

    for (int row = 0; row < 4; row++)
        for (int col = 0; col < 2; col++) {
            int x = col * CELL_WIDTH / 2 + 1, y = row * CELL_HEIGHT / 4 + 1;

            if (dots >> bits[row][col] & 1)
                fill(stencil, x, y, x + 2, y + 2);
        }
}

/* A font's own lines would not meet from cell to cell. */
static bool
cut_line(struct stencil *stencil, uint32_t glyph)
{
    static const struct {
        uint32_t glyph;
        bool left, right, up, down;
    } lines[] = {{U'─', 1, 1, 0, 0}, {U'│', 0, 0, 1, 1}, {U'╭', 0, 1, 0, 1},
                 {U'╮', 1, 0, 0, 1}, {U'╰', 0, 1, 1, 0}, {U'╯', 1, 0, 1, 0}};
    int x = CELL_WIDTH / 2, y = CELL_HEIGHT / 2;

    for (int i = 0; i < COUNT(lines); i++) {
        if (lines[i].glyph != glyph)
            continue;
        fill(stencil, lines[i].left ? 0 : x + 1, y,
             lines[i].right ? CELL_WIDTH : x, y + 1);
        fill(stencil, x, lines[i].up ? 0 : y + 1, x + 1,
             lines[i].down ? CELL_HEIGHT : y);
        return true;
    }
    return false;
}

static void
cut_letter(struct stencil *stencil, uint32_t glyph, bool bold)
{
    FT_Face face = faces[bold ? FONT_BOLD : FONT_PLAIN];

    if (FT_Get_Char_Index(face, glyph) == 0)
        face = faces[FONT_CHINESE];
    REQUIRE(FT_Get_Char_Index(face, glyph) != 0 &&
                FT_Load_Char(face, glyph, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP) ==
                    0,
            "no font has U+%04X", (unsigned)glyph);

    const FT_Bitmap *bitmap = &face->glyph->bitmap;

    for (int row = 0; row < (int)bitmap->rows; row++)
        for (int col = 0; col < (int)bitmap->width; col++) {
            int x = face->glyph->bitmap_left + col,
                y = BASELINE - face->glyph->bitmap_top + row;

            if (x >= 0 && x < 2 * CELL_WIDTH && y >= 0 && y < CELL_HEIGHT)
                stencil->ink[y][x] = bitmap->buffer[row * bitmap->pitch + col];
        }
}

static void
cut(struct stencil *stencil, uint32_t glyph, bool bold)
{
    if (glyph - FIRST_BRAILLE < 256)
        cut_braille(stencil, glyph - FIRST_BRAILLE);
    else if (!cut_block(stencil, glyph) && !cut_line(stencil, glyph))
        cut_letter(stencil, glyph, bold);
}

/* With 8 colours or none, the terminal chooses how they look. */
static colour
colour_of(const struct display *display, const struct cell *cell, bool of_ink)
{
    static const colour eight[] = {0x121212, 0xe0483c, 0x58b858, 0xe0c050,
                                   0x5078d8, 0xc868c8, 0x50b8c0, 0xdcdcdc};
    colour c = of_ink ? cell->fg : cell->bg;

    if (display->colours == 0)
        return eight[of_ink ? 7 : 0];
    return display->colours == 8 ? eight[c] : colour_shown(c, display->colours);
}

static void
draw_cell(const struct display *display, const struct cell *cell, int width,
          uint8_t *corner)
{
    bool reversed = cell->style & CELL_REVERSE;
    colour ink = colour_of(display, cell, !reversed),
           ground = colour_of(display, cell, reversed);
    struct stencil stencil = {0};

    cut(&stencil, cell->glyph, cell->style & CELL_BOLD);
    for (int y = 0; y < CELL_HEIGHT; y++)
        for (int x = 0; x < width; x++) {
            colour c =
                colour_mix(ground, ink, (double)stencil.ink[y][x] / FULL_INK);
            int place = PIXEL_BYTES * (y * display->cols * CELL_WIDTH + x);

            corner[place] = (uint8_t)red_of(c);
            corner[place + 1] = (uint8_t)green_of(c);
            corner[place + 2] = (uint8_t)blue_of(c);
        }
}

void
raster_draw(const struct display *display, const struct grid *grid,
            uint8_t *pixels)
{
    for (int row = 0; row < grid->rows; row++)
        for (int col = 0; col < grid->cols; col++) {
            const struct cell *cell = grid_at(grid, col, row);
            bool wide = col + 1 < grid->cols && cell[1].glyph == GLYPH_COVERED;
            int place = PIXEL_BYTES * CELL_WIDTH *
                        (row * CELL_HEIGHT * grid->cols + col);

            if (cell->glyph != GLYPH_COVERED)
                draw_cell(display, cell, wide ? 2 * CELL_WIDTH : CELL_WIDTH,
                          &pixels[place]);
        }
}
