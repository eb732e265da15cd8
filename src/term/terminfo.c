#include "term/terminfo.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/translate.h"

/* This comes last, since it defines `lines`, `columns` and their like. */
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/term.h>
#else
#include <term.h>
#endif

const char *
terminfo_string(const char *name)
{
    const char *value = tigetstr(name);

    return value == NULL || (intptr_t)value == -1 ? "" : value;
}

static SCREEN *
start(const char *name, FILE *file)
{
    /* The first frame brings the size, so LINES and COLUMNS must not count. */
    use_env(FALSE);
    /* Without this, a description that gives no size would fail to load. */
    use_tioctl(TRUE);

    SCREEN *screen = newterm(name, file, file);

    /* Many terminals that call themselves "xterm" ignore this sequence. */
    if (screen != NULL)
        repeat_char = NULL;
    return screen;
}

SCREEN *
terminfo_start_system(const char *term, FILE *file, struct fault *fault)
{
    bool multiplexer = strstr(term, "screen") || strstr(term, "tmux");
    const char *const names[] = {
        term, multiplexer ? "screen-256color" : "xterm-256color",
        multiplexer ? "screen" : "xterm", "vt100"};
    SCREEN *screen = NULL;

    for (int i = 0; i < COUNT(names) && screen == NULL; i++)
        screen = start(names[i], file);
    if (screen == NULL)
        fault_set(fault, _("no terminfo entry for '%s' or one like it"),
                  text_excerpt(term).text);
    return screen;
}

/* ncurses takes a whole compiled description in place of a folder's name. */
SCREEN *
terminfo_start_own(FILE *file)
{
    static const char compiled[] =
#include "term/terminfo.inc"
        ;
    const char *folder = getenv("TERMINFO");
    char *saved = folder != NULL ? strdup(folder) : NULL;

    setenv("TERMINFO", compiled, 1);

    SCREEN *screen = start("touhu", file);

    if (saved != NULL)
        setenv("TERMINFO", saved, 1);
    else
        unsetenv("TERMINFO");
    free(saved);
    return screen;
}
