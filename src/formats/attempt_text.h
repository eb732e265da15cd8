/* An attempt as the last words of a line: CALL ANGLE POWER, and perhaps STEP.
 */
#ifndef FORMATS_ATTEMPT_TEXT_H
#define FORMATS_ATTEMPT_TEXT_H

#include "base/fault.h"
#include "base/text.h"
#include "rules/attempt.h"

/* A fumble has no power. The caller has seen to it that there are enough words.
 */
bool attempt_parse(const char *const *word, int words, bool fumbled,
                   struct attempt *attempt, struct fault *fault);
/* False if the meter cannot give its power; the fault names the nearest. */
bool attempt_check_power(const struct attempt *attempt,
                         const struct meter *meter, struct fault *fault);
/* "throw", "fumble" or "pass". */
const char *attempt_word(const struct attempt *attempt);
/* Empty for a pass. A fumble has no power. */
struct sentence attempt_format(const struct attempt *attempt);

#endif
