/* Preloaded, this moves time() by the seconds that /etc/made-up-clock holds. */
#include <fcntl.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* The C library's name for the parameter is a reserved one. */
time_t made_up_time(time_t *copy) __asm__("time");

time_t
made_up_time(time_t *copy)
{
    int fd = open("/etc/made-up-clock", O_RDONLY);
    char seconds[32] = "";
    struct timespec now;

    if (fd >= 0) {
        if (read(fd, seconds, sizeof seconds - 1) < 0)
            abort();
        close(fd);
    }
    clock_gettime(CLOCK_REALTIME, &now);
    now.tv_sec += strtol(seconds, NULL, 10);
    if (copy != NULL)
        *copy = now.tv_sec;
    return now.tv_sec;
}
