/* The few macros that every folder uses. */
#ifndef BASE_MACROS_H
#define BASE_MACROS_H

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define LESSER(a, b) ((a) < (b) ? (a) : (b))
#define GREATER(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) LESSER(GREATER(value, low), high)
/* Gives -1, 0 or 1, as a comparison for qsort() must. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* These let the compiler check printf formats. `string` and `first` are the
 * positions, from 1, of the format parameter and of the `...`. RETURNS_FORMAT
 * is for a function that returns a translation of its format. */
#ifdef __GNUC__
#define PRINTF_LIKE(string, first)                                             \
    __attribute__((format(printf, string, first)))
#define RETURNS_FORMAT(string) __attribute__((format_arg(string)))
#else
#define PRINTF_LIKE(string, first)
#define RETURNS_FORMAT(string)
#endif

#endif
