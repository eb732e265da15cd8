/* The commands of a picture script. docs/hacking.md lists them. */
#ifndef TESTS_SCRIPT_H
#define TESTS_SCRIPT_H

/* Starts from an empty home and shared folder, in a painted 80 x 24 window. */
void script_begin(void);
/* Until the next script_begin(), every window is this one, unless it is NULL.
 */
void script_fix_window(const char *window);
/* One line, without its newline. Fails the test if it is no command. */
void script_obey(const char *line);

#endif
