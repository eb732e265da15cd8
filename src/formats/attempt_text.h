/* Reading and writing an attempt (one try at throwing an arrow) as the words
 * CALL ANGLE POWER [STEP], such as "mouth 45.0 10.46". CALL is "mouth" for the
 * plain way, and "ear" or "fine" for the fine way. ANGLE is in degrees, and
 * STEP is how far any moving things were into their cycle at the release, in
 * 1/60 s. */
#ifndef FORMATS_ATTEMPT_TEXT_H
#define FORMATS_ATTEMPT_TEXT_H

#include "base/fault.h"
#include "base/text.h"
#include "rules/attempt.h"

/* Parses `word[0]` to `word[words - 1]`. The caller must check that there are
 * at least 3 words, or 2 if `fumbled`: a fumble, in which the power meter ran
 * past full, has no POWER. */
bool attempt_parse(const char *const *word, int words, bool fumbled,
                   struct attempt *attempt, struct fault *fault);
/* The power meter rises in fixed jumps. Returns false if it cannot stop at the
 * attempt's power, with a message that gives the nearest possible power. A
 * fumble, or an arrow that was never thrown, always gives true. */
bool attempt_check_power(const struct attempt *attempt,
                         const struct meter *meter, struct fault *fault);
/* Returns "throw", "fumble", or "pass" for an arrow that was never thrown. */
const char *attempt_word(const struct attempt *attempt);
/* Returns the words that attempt_parse() reads, or an empty text for an arrow
 * that was never thrown. `has_fine_ways` is that of the game's rules. */
struct sentence attempt_format(const struct attempt *attempt,
                               bool has_fine_ways);

#endif
