/* Any text is refused as a seat file, or reads the same once rewritten. */
#include "banquet/seat_file.h"

#include <stdlib.h>
#include <string.h>

int
LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char text[LIVE_TEXT_SIZE] = "touhu-seat 1\n", again[LIVE_TEXT_SIZE];
    size_t header = strlen(text);
    struct seat_file seat_file;

    if (header + size >= sizeof text)
        return 0;
    memcpy(text + header, bytes, size);
    if (!seat_file_parse(text, &seat_file))
        return 0;
    seat_file_format(&seat_file, text);
    if (!seat_file_parse(text, &seat_file))
        abort();
    seat_file_format(&seat_file, again);
    if (strcmp(text, again) != 0)
        abort();
    return 0;
}
