/* Preloaded, it makes every fsync() take 300 ms, as a busy network disk does.
 */
#include <time.h>
#include <unistd.h>

int
fsync(int fd)
{
    nanosleep(&(struct timespec){0, 300000000}, NULL);
    return fdatasync(fd);
}
