#include "app/wait.h"

#include <sys/select.h>
#include <time.h>

#include "term/signals.h"
#include "term/tty.h"

/* FD_SET() takes a signed number on some systems, and an unsigned one in musl.
 * This type fits both. */
static unsigned short
bit_of(const struct watch *watch)
{
    return (unsigned short)watch->fd;
}

void
wait_for(struct watch *watches, int count, nanos deadline)
{
    nanos now = tty_clock(),
          left = deadline == NEVER ? 0 : GREATER(deadline - now, 0);
    struct timespec timeout = {(time_t)(left / SECONDS(1)),
                               (long)(left % SECONDS(1))};
    fd_set readable, writable;
    int highest = -1;

    FD_ZERO(&readable);
    FD_ZERO(&writable);
    for (int i = 0; i < count; i++) {
        if (watches[i].for_reading)
            FD_SET(bit_of(&watches[i]), &readable);
        if (watches[i].for_writing)
            FD_SET(bit_of(&watches[i]), &writable);
        highest = GREATER(highest, watches[i].fd);
    }

    bool ready = pselect(highest + 1, &readable, &writable, NULL,
                         deadline == NEVER ? NULL : &timeout,
                         signals_waiting_mask()) > 0;

    for (int i = 0; i < count; i++) {
        watches[i].readable = ready && FD_ISSET(bit_of(&watches[i]), &readable);
        watches[i].writable = ready && FD_ISSET(bit_of(&watches[i]), &writable);
    }
}

int64_t
wait_unix_time(void)
{
    return time(NULL);
}
