#include "app/messages.h"

#include "base/translate.h"
#include "base/utf8.h"

#define ABOUT_COLUMN 22

void
print_complaint(const char *cause)
{
    fputs("touhu: ", stderr);
    utf8_print_safely(stderr, cause);
    fputc('\n', stderr);
}

void
print_help_entry(const char *name, const char *operands, const char *about)
{
    int width = printf("  %s %s", name, operands);

    printf("%*s%s\n", ABOUT_COLUMN - width, "", _(about));
}
