/* Loading a description of the terminal into ncurses. Only `term` includes
 * this, since curses defines a great many short names. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include <stdio.h>

#define NCURSES_WIDECHAR 1
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif

#include "base/fault.h"

/* Starts curses on `file` with the system's description of the terminal called
 * `term`, or of one like it. Returns NULL on failure. */
SCREEN *terminfo_start_system(const char *term, FILE *file,
                              struct fault *fault);
/* Does the same with touhu.terminfo, which has 24-bit colour. It is passed in
 * the variable TERMINFO, so this fails for root if ncurses is built to ignore
 * root's environment. */
SCREEN *terminfo_start_own(FILE *file);
/* Returns the string capability `name` of the description in use, or "" if it
 * has none. */
const char *terminfo_string(const char *name);

#endif
