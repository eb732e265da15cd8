#include "base/translate.h"

#include <stddef.h>

#include "base/language.h"

const char *
translate(const char *text)
{
    return translate_count(text, text, 1);
}

const char *
translate_count(const char *one, const char *many, int count)
{
    const char *translation = language_look_up(one, count);

    return translation != NULL ? translation : count == 1 ? one : many;
}
