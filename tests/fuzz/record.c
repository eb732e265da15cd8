/* Any text is refused with a line number, or reads the same once rewritten. */
#include <stdlib.h>
#include <string.h>

#include "formats/record_parse.h"

int
LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char once[RECORD_TEXT_SIZE], twice[RECORD_TEXT_SIZE];
    struct record record;
    struct match first, second;
    struct fault fault;

    if (!record_parse((const char *)bytes, size, &record, &first, &fault)) {
        if (strtol(fault.text, NULL, 10) < 1)
            abort();
        return 0;
    }
    if (!record_parse(once, record_format(&record, once), &record, &second,
                      &fault))
        abort();
    record_format(&record, twice);
    if (strcmp(once, twice) != 0 ||
        first.tally[0].score != second.tally[0].score)
        abort();
    return 0;
}
