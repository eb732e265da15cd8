#include "formats/trial_book.h"

#include <string.h>

#include "formats/trial_text.h"

static const char *const texts[TRIALS] = {
#include "trials.inc"
};

void
trial_book_open(int number, struct trial *trial)
{
    trial_parse(texts[number - 1], strlen(texts[number - 1]), trial,
                IGNORE_FAULT);
}

int
trial_book_find(const struct trial *trial)
{
    struct trial known;

    for (int number = 1; number <= TRIALS; number++) {
        if (strstr(texts[number - 1], trial->title) == NULL)
            continue;
        trial_book_open(number, &known);
        if (trial_equal(trial, &known))
            return number;
    }
    return 0;
}
