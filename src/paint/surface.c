#include "paint/surface.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

#define LEAST_THRIFT 2
#define ENOUGH_THRIFT 32
/* A thing that swings is sent again at each move, so its bytes cost more. */
#define SWINGING_THRIFT 48
/* A venue may take this many bytes at 80 x 24. That leaves room for the rest
 * of a scene within 35 kB, which a 1 Mbit link carries in 0.3 s. */
#define VENUE_BYTES 25000
#define TRIED_ROW_PITCH 5
#define USUAL_CELLS (80 * 24)

#define ROW_BYTES (SAMPLES_ACROSS * sizeof(sample))

/* Most rows of a cell's samples repeat the one above, and are not kept. */
struct covered_cell {
    int index;          /* in the grid */
    int first_sample;   /* in `covered_samples` */
    uint16_t kept_rows; /* a bit for each row */
    uint8_t layer;
    struct cell cell;
};

static bool
make_room_to_cover(struct surface *surface, int room)
{
    void *cells =
        realloc(surface->covered, (size_t)room * sizeof *surface->covered);

    if (cells == NULL)
        return false;
    surface->covered = cells;

    void *samples = realloc(surface->covered_samples,
                            (size_t)room * MOST_SAMPLES_DOWN * ROW_BYTES);

    if (samples == NULL)
        return false;
    surface->covered_samples = samples;
    surface->covered_room = room;
    return true;
}

/* The lists of what is covered get room for every cell, though few are used:
 * pages that are never written take no memory. */
static bool
make_room(struct surface *surface, const struct display *display, int height)
{
    int cells = display->cols * display->rows;

    surface_free(surface);
    surface->width = SAMPLES_ACROSS * display->cols;
    surface->height = height;
    surface->samples =
        calloc((size_t)surface->width * (size_t)height, sizeof(sample));
    surface->layers = malloc((size_t)cells);
    if (surface->samples != NULL && surface->layers != NULL &&
        make_room_to_cover(surface, cells) &&
        grid_resize(&surface->grid, display->cols, display->rows))
        return true;
    surface_free(surface);
    return false;
}

/* The last scene's memory is used again, since freeing it would leave holes. */
bool
surface_begin(struct surface *surface, const struct display *display,
              struct viewport viewport)
{
    struct fitting fitting = {.in_ink = display->colours != ALL_COLOURS};
    size_t cells = (size_t)display->cols * (size_t)display->rows;

    blocks_for_display(&fitting.blocks, display);

    int height = fitting.blocks.samples_down * display->rows;

    if ((surface->grid.cols != display->cols ||
         surface->grid.rows != display->rows || surface->height != height) &&
        !make_room(surface, display, height))
        return false;
    memset(surface->samples, 0,
           (size_t)surface->width * (size_t)height * sizeof(sample));
    memset(surface->grid.cells, 0, cells * sizeof(struct cell));
    memset(surface->layers, LAYER_VENUE, cells);
    surface->fitting = fitting;
    surface->viewport = viewport;
    surface->layer = LAYER_VENUE;
    surface->covered_count = surface->fitted_count = 0;
    surface->covered_sample_count = 0;
    return true;
}

void
surface_free(struct surface *surface)
{
    free(surface->samples);
    free(surface->layers);
    free(surface->covered);
    free(surface->covered_samples);
    grid_free(&surface->grid);
    *surface = (struct surface){0};
}

/* The top left sample of a cell. */
static sample *
corner_of(const struct surface *surface, int index)
{
    size_t row = (size_t)(index / surface->grid.cols),
           col = (size_t)(index % surface->grid.cols);

    return surface->samples +
           row *
               (size_t)(surface->fitting.blocks.samples_down * surface->width) +
           col * SAMPLES_ACROSS;
}

static void
read_samples(const struct surface *surface, int index, sample *samples)
{
    const sample *row = corner_of(surface, index);

    for (int y = 0; y < surface->fitting.blocks.samples_down;
         y++, row += surface->width, samples += SAMPLES_ACROSS)
        memcpy(samples, row, ROW_BYTES);
}

/* Copies out a covered cell's samples. `pitch` is the distance from one row of
 * `to` to the next. */
static void
recall_samples(const struct surface *surface,
               const struct covered_cell *covered, sample *to, int pitch)
{
    const sample *row = surface->covered_samples + covered->first_sample;

    for (int y = 0; y < surface->fitting.blocks.samples_down;
         y++, to += pitch) {
        memcpy(to, row, ROW_BYTES);
        row += covered->kept_rows >> (y + 1) & 1 ? SAMPLES_ACROSS : 0;
    }
}

static bool
cover_cell(struct surface *surface, int index)
{
    if (surface->covered_count == surface->covered_room &&
        !make_room_to_cover(surface, 2 * surface->covered_room))
        return false;

    const sample *row = corner_of(surface, index);
    int count = surface->covered_sample_count, kept_rows = 0;

    for (int y = 0; y < surface->fitting.blocks.samples_down;
         y++, row += surface->width) {
        bool is_new =
            y == 0 || memcmp(row, row - surface->width, ROW_BYTES) != 0;

        memcpy(surface->covered_samples + count, row, ROW_BYTES);
        count += is_new * SAMPLES_ACROSS;
        kept_rows |= is_new << y;
    }
    surface->covered[surface->covered_count++] = (struct covered_cell){
        index, surface->covered_sample_count, (uint16_t)kept_rows,
        surface->layers[index], surface->grid.cells[index]};
    surface->covered_sample_count = count;
    surface->layers[index] = (uint8_t)surface->layer;
    return true;
}

sample *
surface_touch(struct surface *surface, int y, int first, int end)
{
    int start = y / surface->fitting.blocks.samples_down * surface->grid.cols;

    for (int index = start + first / SAMPLES_ACROSS;
         surface->layer != LAYER_VENUE &&
         index <= start + (end - 1) / SAMPLES_ACROSS;
         index++)
        if (surface->layers[index] != surface->layer &&
            !cover_cell(surface, index))
            return NULL;
    return surface->samples + (size_t)y * (size_t)surface->width;
}

void
surface_start_layer(struct surface *surface, enum layer layer)
{
    for (; surface->covered_count > 0; surface->covered_count--) {
        const struct covered_cell *last =
            &surface->covered[surface->covered_count - 1];

        if (surface->layers[last->index] < layer)
            break;
        surface->layers[last->index] = last->layer;
        surface->grid.cells[last->index] = last->cell;
        recall_samples(surface, last, corner_of(surface, last->index),
                       surface->width);
        surface->covered_sample_count =
            LESSER(surface->covered_sample_count, last->first_sample);
    }
    surface->fitted_count = surface->covered_count;
    surface->layer = layer;
    surface->fitting.solid_thrift =
        layer == LAYER_SWINGING && !surface->fitting.in_ink ? SWINGING_THRIFT
                                                            : 0;
}

/* Returns the bytes that the cell will take to send. */
static int
fit_at(struct surface *surface, int index, const sample *samples)
{
    struct cell *cell = &surface->grid.cells[index];
    const struct cell *left = index % surface->grid.cols > 0 ? cell - 1 : NULL;

    *cell = fit_cell(&surface->fitting, samples, left, cell);
    return fit_bytes(cell, left);
}

/* Fits every `pitch`th row, and returns the bytes that all rows would take. */
static int
fit_rows(struct surface *surface, int pitch)
{
    int cols = surface->grid.cols, rows = 0, bytes = 0;
    sample samples[MOST_SAMPLES];

    for (int row = 0; row < surface->grid.rows; row += pitch, rows++) {
        for (int index = row * cols; index < (row + 1) * cols; index++) {
            read_samples(surface, index, samples);
            bytes += fit_at(surface, index, samples);
        }
    }
    return bytes / GREATER(rows, 1) * surface->grid.rows;
}

/* Raises the thrift until the rows at this pitch take few enough bytes. */
static void
fit_within(struct surface *surface, int pitch, double allowed)
{
    int *thrift = &surface->fitting.thrift;

    for (int bytes; (bytes = fit_rows(surface, pitch)) > allowed &&
                    *thrift < ENOUGH_THRIFT;)
        /* The bytes fall roughly as the cube root of the thrift. */
        *thrift = (int)ceil(*thrift * 1.1 * pow(bytes / allowed, 3));
}

/* A larger window is allowed more bytes, but not in proportion to its cells,
 * since most bytes are spent along outlines. Finding the thrift on a few rows
 * first usually saves fitting all the rows twice. */
static void
fit_venue(struct surface *surface)
{
    int cells = surface->grid.cols * surface->grid.rows;
    double allowed =
        VENUE_BYTES * pow(fmax((double)cells / USUAL_CELLS, 1), 0.76);

    /* The ink look's few colours are always cheap enough. */
    if (surface->fitting.in_ink) {
        fit_rows(surface, 1);
        return;
    }
    surface->fitting.thrift = LEAST_THRIFT;
    fit_within(surface, TRIED_ROW_PITCH, allowed);
    fit_within(surface, 1, 1.05 * allowed);
}

static int
compare_indexes(const void *a, const void *b)
{
    return COMPARE(((const struct covered_cell *)a)->index,
                   ((const struct covered_cell *)b)->index);
}

/* Cells are fitted from left to right, so each can share its neighbour's
 * colours. */
void
surface_finish_layer(struct surface *surface)
{
    int count = surface->covered_count - surface->fitted_count;
    size_t size = ROW_BYTES * (size_t)surface->fitting.blocks.samples_down;
    sample samples[MOST_SAMPLES], before[MOST_SAMPLES];

    if (surface->layer == LAYER_VENUE)
        fit_venue(surface);
    if (count == 0)
        return;

    struct covered_cell *fresh = surface->covered + surface->fitted_count;

    qsort(fresh, (size_t)count, sizeof *fresh, compare_indexes);
    for (int i = 0; i < count; i++) {
        read_samples(surface, fresh[i].index, samples);
        recall_samples(surface, &fresh[i], before, SAMPLES_ACROSS);
        if (memcmp(samples, before, size) != 0)
            fit_at(surface, fresh[i].index, samples);
    }
    surface->fitted_count = surface->covered_count;
}
