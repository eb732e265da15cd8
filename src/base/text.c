#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"

#define EXCERPT_CHARACTERS 40

void
text_append_list(char *text, size_t size, const char *format, va_list arguments)
{
    size_t used = strlen(text);
    int wanted = vsnprintf(text + used, size - used, format, arguments);

    if (wanted >= 0 && (size_t)wanted >= size - used)
        utf8_drop_unfinished(text + used);
}

void
text_append(char *text, size_t size, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    text_append_list(text, size, format, arguments);
    va_end(arguments);
}

struct sentence
sentence(const char *format, ...)
{
    struct sentence made = {""};
    va_list arguments;

    va_start(arguments, format);
    text_append_list(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void
text_drop_final_spaces(char *text)
{
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' ';)
        text[--end] = '\0';
}

void
text_add_to_list(struct sentence *list, const char *item)
{
    text_append(list->text, sizeof list->text, "%s%s",
                list->text[0] ? ", " : "", item);
}

struct sentence
text_start(const char *text, size_t length)
{
    struct sentence start;

    length = strnlen(text, LESSER(length, sizeof start.text - 1));
    memcpy(start.text, text, length);
    start.text[length] = '\0';
    return start;
}

struct sentence
text_excerpt(const char *text)
{
    const char *end = text;

    for (int count = 0; *end && count < EXCERPT_CHARACTERS; count++)
        utf8_next(&end);
    return text_start(text, (size_t)(end - text));
}

bool
text_has_word(const char *list, const char *word)
{
    while (*list != '\0') {
        size_t length = strcspn(list, " ");

        if (length == strlen(word) && strncasecmp(list, word, length) == 0)
            return true;
        list += length + (list[length] == ' ');
    }
    return false;
}
