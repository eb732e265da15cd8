#include "base/entropy.h"

#include <errno.h>
#include <sys/random.h>
#include <unistd.h>

int
entropy_read(uint64_t *bits)
{
    return getentropy(bits, sizeof *bits) == 0 ? 0 : errno;
}
