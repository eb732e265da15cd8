/*
 * Chooses the colours and characters to draw with, from the player's options,
 * the terminal's identity and the link's speed.
 *
 * A painting is too large to send twice, or down a slow link. So none is sent
 * during the "survey", in which the terminal answers our first questions. If
 * the answers do not come at once, a line drawing fills the gap.
 */
#ifndef TERM_LOOK_H
#define TERM_LOOK_H

#include "term/state.h"

/* Whether the options and the terminal leave a painting possible. */
bool look_may_be_painted(const struct term *term);
/* Sets `term->display`. Returns true if the encoder changed its colours. */
bool look_choose(struct term *term);
/* Whether ASK_COLOUR should be sent, and has not been. */
bool look_has_question(const struct term *term);

/* Returns when the survey ends if no more answers come, or NEVER. */
nanos look_survey_deadline(const struct term *term);
/* Returns the time before which no frame may be sent. */
nanos look_ready_at(const struct term *term);
/* Whether the picture has stood still, waiting for a new look to arrive. */
bool look_has_frozen_picture(const struct term *term);

#endif
