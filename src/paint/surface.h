/*
 * A surface holds the samples (dots of colour; see blocks.h) that a scene is
 * painted on, and the cells that show them. Things are painted in layers, from
 * those that change least to those that change in every frame. Taking the upper
 * layers off again restores only the cells that they touched, so a frame costs
 * little however rich the scene is.
 */
#ifndef PAINT_SURFACE_H
#define PAINT_SURFACE_H

#include "paint/fit.h"
#include "paint/viewport.h"

/* The venue is the background, the bodies are the pots and obstacles that stand
 * still, and the arm is the thrower's. */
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
    sample *covered_samples; /* those cells' old samples */
    int covered_sample_count;
    /* How many of `covered`, from the first, have had their new samples turned
     * into a character (see fit.h). */
    int fitted_count;
};

/* Starts LAYER_VENUE, which must cover everything. Returns false if memory ran
 * out. */
bool surface_begin(struct surface *surface, const struct display *display,
                   struct viewport viewport);
/* Undoes a layer and every layer above it, so that it can be painted afresh.
 * The layer must not be LAYER_VENUE. */
void surface_start_layer(struct surface *surface, enum layer layer);
/* Brings `grid` up to date with the layer that has just been painted. */
void surface_finish_layer(struct surface *surface);
void surface_free(struct surface *surface);

/*
 * Returns row `y` of the samples, and saves the cells of those from `first` to
 * just before `end`, which may then be changed. They must all lie on the
 * surface. Returns NULL if memory ran out.
 */
sample *surface_touch(struct surface *surface, int y, int first, int end);

#endif
