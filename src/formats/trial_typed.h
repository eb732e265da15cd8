/* The lines of a trial that a person typed, put as the game would write them.
 */
#ifndef FORMATS_TRIAL_TYPED_H
#define FORMATS_TRIAL_TYPED_H

#include "base/lines.h"

/*
 * Whether the file is written with signs, as in `arrows = 3`. Only then is the
 * sign of `title = "X"` dropped, with the quotes: in a release, both were part
 * of the title, and a trial is known by its text.
 */
bool trial_is_typed_with_signs(struct lines lines);
/* The line may be left with no words. A title, goal or hint keeps its marks. */
bool trial_tidy_line(struct line *line, bool with_signs, struct fault *fault);

#endif
