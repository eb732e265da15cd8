/* Any text is refused as a seat's note, or reads the same once rewritten. */
#include "banquet/note.h"

#include <stdlib.h>
#include <string.h>

int
LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char text[LIVE_TEXT_SIZE] = "touhu-seat 1\n", again[LIVE_TEXT_SIZE];
    size_t header = strlen(text);
    struct note note;

    if (header + size >= sizeof text)
        return 0;
    memcpy(text + header, bytes, size);
    if (!note_parse(text, &note))
        return 0;
    note_format(&note, text);
    if (!note_parse(text, &note))
        abort();
    note_format(&note, again);
    if (strcmp(text, again) != 0)
        abort();
    return 0;
}
