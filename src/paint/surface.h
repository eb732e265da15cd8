/*
 * The samples that a scene is painted on, and the cells that show them. Things
 * are painted in layers, from those that change least to those that change in
 * every frame. Taking the upper layers off again restores only the cells that
 * they touched, so a frame costs little however rich the scene is.
 */
#ifndef PAINT_SURFACE_H
#define PAINT_SURFACE_H

#include "paint/fit.h"
#include "paint/viewport.h"

enum layer {
    LAYER_VENUE,
    LAYER_BODIES,
    LAYER_PEOPLE,
    LAYER_SWINGING,
    LAYER_ARM,
    LAYER_MOVING
};

/* A surface starts as all zero. */
struct surface {
    struct fitting fitting;
    struct viewport viewport;
    int width, height; /* in samples */
    sample *samples;
    struct grid grid;

    uint64_t swing_pose; /* a digest of where LAYER_SWINGING shows things */
    enum layer layer;    /* the one that is being painted */
    uint8_t *layers;     /* for each cell, the highest layer that touched it */
    /* What each touched cell was like before, in the order of touching. */
    struct covered_cell *covered;
    int covered_count, covered_room;
    sample *covered_samples;
    int covered_sample_count;
    int fitted_count; /* how many of those cells have been fitted since */
};

/* Starts LAYER_VENUE, which must cover everything. Returns false if memory ran
 * out. */
bool surface_begin(struct surface *surface, const struct display *display,
                   struct viewport viewport);
/* Takes off a layer above LAYER_VENUE and all over it, and starts it again. */
void surface_start_layer(struct surface *surface, enum layer layer);
/* Brings `grid` up to date with the layer that has just been painted. */
void surface_finish_layer(struct surface *surface);
void surface_free(struct surface *surface);

/* Returns row `y` of the samples, of which those from `first` up to `end` may
 * then be changed. All three must lie inside. Returns NULL on failure. */
sample *surface_touch(struct surface *surface, int y, int first, int end);

#endif
