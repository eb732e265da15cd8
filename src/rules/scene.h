/*
 * A venue and what stands in it, as lines of text. Trials and the rounds of
 * rules 2 are written so, and docs/trials.md has the format.
 */
#ifndef RULES_SCENE_H
#define RULES_SCENE_H

#include "base/fault.h"
#include "base/lines.h"
#include "base/nanos.h"
#include "rules/layout.h"

#define SCENE_USUAL_PERIOD (3 * STEPS_PER_SECOND)

/* All zero before its first line. */
struct scene {
    enum venue venue;
    struct field field;
    int period;        /* in steps */
    unsigned settings; /* a bit for each line that may come only once */
};

bool scene_take_line(struct scene *scene, const struct line *line,
                     struct fault *fault);
/* After the last line. */
bool scene_finish(struct scene *scene, struct fault *fault);
/* All three, for a text that has nothing else. */
bool scene_parse(const char *text, struct scene *scene, struct fault *fault);
/* Adds its lines to the text, each after the prefix. */
void scene_format(const struct scene *scene, const char *prefix, char *text,
                  size_t size);

#endif
