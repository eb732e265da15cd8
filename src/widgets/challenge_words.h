/* The words for challenges, their results and the news. */
#ifndef WIDGETS_CHALLENGE_WORDS_H
#define WIDGETS_CHALLENGE_WORDS_H

#include "wall/news.h"

/* Returns a title such as "Gong match" or "Stage 12". */
struct sentence subject_title(const struct subject *subject);
/* Returns a few characters, with a "*" after an untimed result. */
struct sentence result_words(enum mode mode, struct result result,
                             bool unicode);
/* Returns words such as "2nd of 9". */
struct sentence placing_words(struct placing placing);
/* It may look up an account. `today` is as in base/date.h. */
struct sentence news_words(const struct news_item *item, int today);
/* Returns "" for the usual league: the newest rules, timed. */
struct sentence league_words(struct league league);

#endif
