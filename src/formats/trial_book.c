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
