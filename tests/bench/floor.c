/* The least that a game can do: it wakes 60 times a second and writes. */
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

int
main(void)
{
    char frame[150];

    memset(frame, 'x', sizeof frame);
    do
        select(0, NULL, NULL, NULL, &(struct timeval){0, 1000000 / 60});
    while (write(STDOUT_FILENO, frame, sizeof frame) >= 0);
    return 0;
}
