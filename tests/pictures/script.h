/* The commands of a picture script. docs/hacking.md lists them. */
#ifndef TESTS_SCRIPT_H
#define TESTS_SCRIPT_H

/* Starts from an empty home and shared folder, in a painted 80 x 24 window. */
void script_begin(void);
/* One line, without its newline. Fails the test if it is no command. */
void script_obey(const char *line);

#endif
