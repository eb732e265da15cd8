#include "bench/chafa.h"

#include <arpa/inet.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "bench/bench.h"

#define NOT_FOUND 127
#define PLAIN_SYMBOLS "space+2580..2590+2596..259f"
#define FINE_SYMBOLS PLAIN_SYMBOLS "+1fb00..1fb51"

/* XWD is the format that chafa reads fastest, since it needs no decoding. */
static void
write_xwd(const char *path, const struct surface *painting)
{
    uint32_t width = (uint32_t)painting->width,
             height = (uint32_t)painting->height;
    /* This describes pixels of four bytes: opacity, red, green and blue. */
    const uint32_t header[] = {
        104, 7,  2,     24,        width, height,   0,      1,    32,
        1,   32, 32,    4 * width, 4,     0xff0000, 0xff00, 0xff, 8,
        256, 0,  width, height,    0,     0,        0,      0};
    FILE *file = fopen(path, "wb");

    REQUIRE(file != NULL, "cannot write %s", path);
    for (int i = 0; i < COUNT(header); i++)
        fwrite(&(uint32_t){htonl(header[i])}, 4, 1, file);
    for (uint32_t i = 0; i < width * height; i++)
        fwrite(&(uint32_t){htonl(painting->samples[i] | ~RGB_BITS)}, 4, 1,
               file);
    REQUIRE(fclose(file) == 0, "cannot write %s", path);
}

static nanos
cpu_of_children(void)
{
    struct rusage used;

    getrusage(RUSAGE_CHILDREN, &used);
    return SECONDS(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           1000 * (used.ru_utime.tv_usec + used.ru_stime.tv_usec);
}

/* Returns chafa's exit status. */
static int
run_chafa(const char *image, const struct display *display, FILE *output)
{
    struct sentence size = sentence("%dx%d", display->cols, display->rows);
    pid_t child = fork();
    int status = 0;

    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        execlp("chafa", "chafa", "--format=symbols", "--colors=full",
               "--threads=1", "--stretch", "--size", size.text, "--symbols",
               display->wedges ? FINE_SYMBOLS : PLAIN_SYMBOLS, image,
               (char *)NULL);
        _exit(NOT_FOUND);
    }
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child &&
                WIFEXITED(status),
            "cannot run chafa");
    return WEXITSTATUS(status);
}

bool
chafa_show(const struct surface *painting, const struct display *display,
           struct buffer *out, nanos *cpu)
{
    struct path image = path_in(getenv("HOME"), "scene.xwd");
    FILE *output = tmpfile();
    nanos before = cpu_of_children();
    char bytes[4096];

    REQUIRE(output != NULL, "cannot make a temporary file");
    write_xwd(image.text, painting);

    int status = run_chafa(image.text, display, output);

    REQUIRE(status == 0 || status == NOT_FOUND, "chafa failed");
    *cpu = cpu_of_children() - before;
    rewind(output);
    for (size_t got; (got = fread(bytes, 1, sizeof bytes, output)) > 0;)
        buffer_add(out, bytes, got);
    fclose(output);
    return status == 0;
}
