#include "base/entropy.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

int
entropy_read(uint64_t *bits)
{
    int fd = open("/dev/urandom", O_RDONLY | O_CLOEXEC);

    if (fd < 0)
        return errno;

    bool whole = read(fd, bits, sizeof *bits) == (ssize_t)sizeof *bits;

    close(fd);
    return whole ? 0 : EIO;
}
