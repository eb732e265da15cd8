/* Any bytes, with any pauses, give sane events and leave the decoder usable. */
#include <stdlib.h>

#include "base/utf8.h"
#include "term/decoder.h"

/* In the input, this byte is a pause. */
#define PAUSE 0xff

int
LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct decoder decoder = {0};
    struct event events[MOST_EVENTS];
    nanos now = 0;

    for (size_t i = 0; i < size; i++) {
        int count = 0;

        if (bytes[i] != PAUSE)
            count = decoder_feed(&decoder, bytes[i], now, events);
        else if ((now += MILLISECONDS(700)) >= decoder_deadline(&decoder, true))
            events[count++] = decoder_escape_key(&decoder);
        for (int j = 0; j < count; j++)
            if ((events[j].text != 0 && events[j].text != UTF8_INVALID &&
                 !utf8_is_printable(events[j].text)) ||
                (decoder.pasting && events[j].type != EVENT_CURSOR_REPORT &&
                 events[j].type != EVENT_TEXT))
                abort();
    }

    int count = decoder_feed(&decoder, CONTROL('c'), now + SECONDS(3), events);

    if (count == 0 || events[count - 1].key != CONTROL('c'))
        abort();
    return 0;
}
