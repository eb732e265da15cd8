/* A scene is a venue and what stands in it, written as lines of text. Trials
 * and the rounds of rules 2 use scenes. docs/trials.md has the format. */
#ifndef RULES_SCENE_H
#define RULES_SCENE_H

#include "base/fault.h"
#include "base/lines.h"
#include "base/nanos.h"
#include "rules/layout.h"

#define SCENE_USUAL_PERIOD (3 * STEPS_PER_SECOND)

/* The caller must zero a scene before its first line. */
struct scene {
    enum venue venue;
    struct field field;
    int period;        /* of swings and gusts, in steps */
    unsigned settings; /* a mask of the once-only lines seen, like `wind` */
};

bool scene_take_line(struct scene *scene, const struct line *line,
                     struct fault *fault);
/* Completes and checks the scene, after its last line. */
bool scene_finish(struct scene *scene, struct fault *fault);
/* Reads a whole scene from a text that holds nothing else. */
bool scene_parse(const char *text, struct scene *scene, struct fault *fault);
/* Appends the scene's lines to `text`, each after the prefix. */
void scene_format(const struct scene *scene, const char *prefix, char *text,
                  size_t size);

#endif
