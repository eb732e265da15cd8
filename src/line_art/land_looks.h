/* How rock, water and a turtle are drawn in line art. */
#ifndef LINE_ART_LAND_LOOKS_H
#define LINE_ART_LAND_LOOKS_H

#include "line_art/body_looks.h"

extern const struct body_look ledge_look, crag_look, overhang_look, arch_look,
    water_look, turtle_look;

#endif
