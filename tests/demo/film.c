#include "demo/film.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

#include "support/fixtures.h"

#define MOST_COLOURS 256
/* The first entry of each frame's palette lets the last frame show. */
#define UNCHANGED 0

static struct {
    GifFileType *gif;
    int width, height;
    uint32_t *shown;
    GifPixelType *indices;
} film;

struct box {
    int left, top, right, bottom;
};

struct palette {
    GifColorType colours[MOST_COLOURS];
    int count;
};

static void
must(int status)
{
    REQUIRE(status == GIF_OK, "cannot write the GIF: %s",
            GifErrorString(film.gif->Error));
}

void
film_begin(int descriptor, int width, int height)
{
    static const GifByteType for_ever[] = {1, 0, 0};
    size_t area = (size_t)width * (size_t)height;
    int error = 0;

    film.width = width;
    film.height = height;
    film.shown = malloc(area * sizeof *film.shown);
    film.indices = malloc(area);
    REQUIRE(film.shown != NULL && film.indices != NULL, "out of memory");
    memset(film.shown, 0xff, area * sizeof *film.shown); /* no colour */
    film.gif = EGifOpenFileHandle(descriptor, &error);
    REQUIRE(film.gif != NULL, "cannot write the GIF: %s",
            GifErrorString(error));
    EGifSetGifVersion(film.gif, true);
    must(EGifPutScreenDesc(film.gif, width, height, 8, 0, NULL));
    must(EGifPutExtensionLeader(film.gif, APPLICATION_EXT_FUNC_CODE));
    must(EGifPutExtensionBlock(film.gif, 11, "NETSCAPE2.0"));
    must(EGifPutExtensionBlock(film.gif, sizeof for_ever, for_ever));
    must(EGifPutExtensionTrailer(film.gif));
}

/* With no change it is one pixel, to carry the delay. */
static struct box
changed_box(const uint32_t *pixels)
{
    struct box box = {film.width, film.height, 0, 0};

    for (int y = 0, i = 0; y < film.height; y++)
        for (int x = 0; x < film.width; x++, i++)
            if (pixels[i] != film.shown[i])
                box = (struct box){LESSER(box.left, x), LESSER(box.top, y),
                                   GREATER(box.right, x + 1), y + 1};
    return box.right > 0 ? box : (struct box){0, 0, 1, 1};
}

static GifPixelType
index_of(struct palette *palette, uint32_t rgb)
{
    GifColorType colour = {rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff};

    for (int i = UNCHANGED + 1; i < palette->count; i++)
        if (memcmp(&palette->colours[i], &colour, sizeof colour) == 0)
            return (GifPixelType)i;
    REQUIRE(palette->count < MOST_COLOURS, "a frame has too many colours");
    palette->colours[palette->count] = colour;
    return (GifPixelType)palette->count++;
}

void
film_add(const uint32_t *pixels, int hundredths)
{
    struct box box = changed_box(pixels);
    struct palette palette = {.count = UNCHANGED + 1};
    GifByteType control[4];
    int count = 0;

    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++) {
            int i = y * film.width + x;

            film.indices[count++] = pixels[i] == film.shown[i]
                                        ? UNCHANGED
                                        : index_of(&palette, pixels[i]);
            film.shown[i] = pixels[i];
        }

    int bits = GifBitSize(palette.count);

    EGifGCBToExtension(
        &(GraphicsControlBlock){DISPOSE_DO_NOT, false, hundredths, UNCHANGED},
        control);
    must(EGifPutExtension(film.gif, GRAPHICS_EXT_FUNC_CODE, sizeof control,
                          control));
    must(EGifPutImageDesc(
        film.gif, box.left, box.top, box.right - box.left, box.bottom - box.top,
        false, &(ColorMapObject){1 << bits, bits, false, palette.colours}));
    must(EGifPutLine(film.gif, film.indices, count));
}

void
film_end(void)
{
    int error = 0;

    REQUIRE(EGifCloseFile(film.gif, &error) == GIF_OK,
            "cannot write the GIF: %s", GifErrorString(error));
    free(film.shown);
    free(film.indices);
}
