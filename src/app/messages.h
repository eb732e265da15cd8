/* The forms in which the command line's help and complaints are printed. */
#ifndef APP_MESSAGES_H
#define APP_MESSAGES_H

/* Prints "touhu: CAUSE" on stderr. */
void print_complaint(const char *cause);
/* Prints a line of help. It translates `about`. */
void print_help_entry(const char *name, const char *operands,
                      const char *about);

#endif
