#include "demo/raster.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include "paint/ink.h"
#include "support/fixtures.h"

#define BASELINE 12
/* Few, since a frame of a GIF has only 256 colours. */
#define SHADES 3
#define FIRST_BRAILLE 0x2800U
#define FIRST_SEXTANT 0x1fb00U
#define SEXTANTS 60

static FT_Face faces[FONTS];

/* How much ink each pixel of a character has, up to SHADES. */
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
            stencil->ink[y][x] = SHADES;
}

/* The mask has a bit for each block, two to a row, from the top left. */
static void
cut_blocks(struct stencil *stencil, unsigned mask, int rows)
{
    for (int y = 0; y < CELL_HEIGHT; y++)
        for (int x = 0; x < CELL_WIDTH; x++) {
            int row = (2 * y + 1) * rows / (2 * CELL_HEIGHT);

            if (mask >> (2 * row + 2 * x / CELL_WIDTH) & 1)
                stencil->ink[y][x] = SHADES;
        }
}

/* Unicode leaves out the left and the right half, which it had already. */
static unsigned
sextant_mask(uint32_t glyph)
{
    unsigned mask = glyph - FIRST_SEXTANT + 1;

    mask += mask >= 21;
    return mask + (mask >= 42);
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
                y = BASELINE - face->glyph->bitmap_top + row,
                grey = bitmap->buffer[row * bitmap->pitch + col];

            if (x >= 0 && x < 2 * CELL_WIDTH && y >= 0 && y < CELL_HEIGHT)
                stencil->ink[y][x] = (uint8_t)((grey * SHADES + 160) / 255);
        }
}

static void
cut(struct stencil *stencil, uint32_t glyph, bool bold)
{
    static const uint32_t quadrants[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    unsigned mask = 0;

    while (mask < 16 && quadrants[mask] != glyph)
        mask++;
    if (mask < 16)
        cut_blocks(stencil, mask, 2);
    else if (glyph - FIRST_SEXTANT < SEXTANTS)
        cut_blocks(stencil, sextant_mask(glyph), 3);
    else if (glyph - FIRST_BRAILLE < 256)
        cut_braille(stencil, glyph - FIRST_BRAILLE);
    else if (glyph >= U'▁' && glyph <= U'▇')
        fill(stencil, 0, CELL_HEIGHT * (int)(U'█' - glyph) / 8, CELL_WIDTH,
             CELL_HEIGHT);
    else if (!cut_line(stencil, glyph))
        cut_letter(stencil, glyph, bold);
}

static uint32_t
pixel_of(int colour)
{
    REQUIRE(colour >= 16, "colour %d depends on the terminal's theme", colour);

    struct rgb rgb = rgb_of_colour(colour);

    return (uint32_t)(rgb.red << 16 | rgb.green << 8 | rgb.blue);
}

static uint32_t
blend(uint32_t ink, uint32_t ground, uint32_t shade)
{
    uint32_t mixed = 0;

    for (int shift = 0; shift < 24; shift += 8)
        mixed |= ((ink >> shift & 0xff) * shade +
                  (ground >> shift & 0xff) * (SHADES - shade)) /
                     SHADES
                 << shift;
    return mixed;
}

static void
draw_cell(const struct cell *cell, int width, uint32_t *corner, int stride)
{
    bool reversed = cell->style & CELL_REVERSE;
    uint32_t ink = pixel_of(reversed ? cell->bg : cell->fg),
             ground = pixel_of(reversed ? cell->fg : cell->bg);
    struct stencil stencil = {0};

    cut(&stencil, cell->glyph, cell->style & CELL_BOLD);
    for (int y = 0; y < CELL_HEIGHT; y++)
        for (int x = 0; x < width; x++)
            corner[y * stride + x] = blend(ink, ground, stencil.ink[y][x]);
}

void
raster_draw(const struct grid *grid, uint32_t *pixels)
{
    int stride = grid->cols * CELL_WIDTH;

    for (int row = 0; row < grid->rows; row++)
        for (int col = 0; col < grid->cols; col++) {
            const struct cell *cell = &grid->cells[row * grid->cols + col];
            bool wide = col + 1 < grid->cols && cell[1].glyph == GLYPH_COVERED;

            if (cell->glyph != GLYPH_COVERED)
                draw_cell(
                    cell, wide ? 2 * CELL_WIDTH : CELL_WIDTH,
                    &pixels[row * CELL_HEIGHT * stride + col * CELL_WIDTH],
                    stride);
        }
}
