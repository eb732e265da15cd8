/* Tidying the lines of a trial that a person typed into the game's own form. */
#ifndef FORMATS_TRIAL_TYPED_H
#define FORMATS_TRIAL_TYPED_H

#include "base/lines.h"

/* Whether the file puts = or : after its keywords, as in `arrows = 3`. Only
 * then does `title = "X"` lose its sign and quotes. Otherwise they stay in the
 * title, as in older versions, because a trial is identified by its text. */
bool trial_is_typed_with_signs(struct lines lines);
/* Tidying may leave no words. A title, goal or hint keeps its punctuation. */
bool trial_tidy_line(struct line *line, bool with_signs, struct fault *fault);

#endif
