/* Searches a sketched scene for its easiest throws. */
#ifndef TESTS_TOOLS_MAKER_JUDGE_H
#define TESTS_TOOLS_MAKER_JUDGE_H

#include "tools/maker/plan.h"

/* Fills in the station's throws. Returns false if its windows are not those of
 * the plan, or if the fine way is no different from the plain one. */
bool judge_throws(const struct plan *plan, struct station *station);
/* Whether some angle needs much less timing than the plan allows. This is the
 * slowest check, so it should come last. */
bool judge_too_easy(const struct plan *plan, const struct station *station);

#endif
