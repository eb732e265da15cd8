#include "term/capture.h"

#include <fcntl.h>
#include <unistd.h>

bool
capture_open(struct capture *capture)
{
    int ends[2];

    if (pipe(ends) != 0)
        return false;
    *capture = (struct capture){fdopen(ends[1], "w"), ends[0]};
    if (capture->file == NULL) {
        close(ends[0]);
        close(ends[1]);
        return false;
    }
    return fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

void
capture_close(struct capture *capture)
{
    if (capture->file == NULL)
        return;
    fclose(capture->file);
    close(capture->read_end);
    capture->file = NULL;
}

void
capture_take(struct capture *capture, struct buffer *out)
{
    char bytes[4096];
    ssize_t got;

    do {
        got = read(capture->read_end, bytes, sizeof bytes);
        if (out != NULL && got > 0)
            buffer_add(out, bytes, (size_t)got);
    } while (got == (ssize_t)sizeof bytes);
}
