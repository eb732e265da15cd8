/* floor BYTES: the least a game can do. It wakes 60 times a second and writes.
 */
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

int
main(int argc, char **argv)
{
    char frame[4096];
    size_t length = argc > 1 ? strtoul(argv[1], NULL, 10) % sizeof frame : 1;

    memset(frame, 'x', sizeof frame);
    do
        select(0, NULL, NULL, NULL, &(struct timeval){0, 1000000 / 60});
    while (write(STDOUT_FILENO, frame, length) >= 0);
    return 0;
}
