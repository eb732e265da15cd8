/* A scene is a venue (the background) with its pots, obstacles and wind, as
 * lines of text. Trials (puzzles) and the rounds of version 2 of the rules are
 * written as scenes. docs/trials.md has the format. */
#ifndef RULES_SCENE_H
#define RULES_SCENE_H

#include "base/fault.h"
#include "base/lines.h"
#include "base/nanos.h"
#include "rules/layout.h"

#define SCENE_USUAL_PERIOD (3 * STEPS_PER_SECOND) /* the default `period` */

#define SCENE_MOST_WIND 90 /* for `wind` and `gust` */

/* The caller must zero a scene before its first line. */
struct scene {
    enum venue venue;
    struct field field;
    int period; /* the steps (1/60 s) in one cycle of swings and gusts */
    /* Has a bit for each venue, wind, gust or period line that was read. */
    unsigned settings;
};

/* Returns how far a body reaches past the right of where it may stand, or less
 * than 0 for the left. */
int scene_overreach(const struct body *body);
/* Adds one line to the scene. Returns false, and sets `fault`, if it is bad. */
bool scene_take_line(struct scene *scene, const struct line *line,
                     struct fault *fault);
/* Gives each swing and gust its period, after the last line. Returns false, and
 * sets `fault`, if the scene has no venue or no pot to hit. */
bool scene_finish(struct scene *scene, struct fault *fault);
/* Reads a whole scene from a text that holds nothing else. */
bool scene_parse(const char *text, struct scene *scene, struct fault *fault);
/* Appends the scene's lines to `text`, starting each with `prefix`. */
void scene_format(const struct scene *scene, const char *prefix, char *text,
                  size_t size);

#endif
