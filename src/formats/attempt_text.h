/* Reading and writing an attempt as the words CALL ANGLE POWER [STEP].
 * docs/records.md explains these, and what a fumble and a pass are. */
#ifndef FORMATS_ATTEMPT_TEXT_H
#define FORMATS_ATTEMPT_TEXT_H

#include "base/fault.h"
#include "base/text.h"
#include "rules/attempt.h"

/* The caller must check for 3 words, or 2 for a fumble, which has no POWER. */
bool attempt_parse(const char *const *word, int words, bool fumbled,
                   struct attempt *attempt, struct fault *fault);
/* Fails if the meter cannot give the attempt's power, and names the nearest. */
bool attempt_check_power(const struct attempt *attempt,
                         const struct meter *meter, struct fault *fault);
/* Returns "throw", "fumble" or "pass". */
const char *attempt_word(const struct attempt *attempt);
/* Returns the words that attempt_parse() reads, or an empty text for a pass. */
struct sentence attempt_format(const struct attempt *attempt);

#endif
