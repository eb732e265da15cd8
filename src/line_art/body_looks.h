/* How each kind of body (a pot or an obstacle) is drawn in line art. */
#ifndef LINE_ART_BODY_LOOKS_H
#define LINE_ART_BODY_LOOKS_H

#include "line_art/rigging.h"
#include "paint/canvas.h"

/* A mark in this ink lets the scenery show through. */
#define NO_INK INKS

/* A patch is a braille dot or a cell whose middle is inside a body's outline. A
 * body is drawn by choosing a mark for each of its patches. */
struct patch {
    int col, row;      /* counted in patches */
    double x, y;       /* from the body's position, in world units */
    struct point size; /* in world units */
    bool left, right, top, bottom; /* the sides where the body's edge is */
    int province;                  /* whose stone a rock is made of */
};

/* What is drawn at one patch of a body. */
struct mark {
    enum ink ink;
    char ascii;
    /* In braille, the inside of the body is stippled here, and not filled. */
    bool plain;
};

/* Chooses the mark for a patch. A prop is a body other than a pot. */
typedef struct mark prop_fill(const struct prop *prop,
                              const struct patch *patch);

/* Any member may be left out. Pots are drawn by pot.c. */
struct body_look {
    /* Colours the inside of the body's outlines, which are what arrows hit. */
    prop_fill *fill;
    /* Replaces `fill` once an arrow has passed through a ring or the like. */
    prop_fill *threaded_fill;
    /* Centres a small round body on the grid, so that it looks symmetrical. */
    bool snaps_to_grid;
    /* Draws the cords and tassels, which stop no arrow. */
    void (*rig)(const struct rig *rig);
    /* Draws a body that has no `fill`, behind the scenery's lines. */
    void (*stroke)(struct canvas *canvas, const struct body *body);
};

/* These are in land_looks.c. */
extern const struct body_look ledge_look, crag_look, overhang_look, arch_look,
    water_look, turtle_look;

extern const struct body_look *const body_looks[BODY_KINDS];

#endif
