#include "base/translate.h"

const char *
translate(const char *text)
{
    return text;
}

const char *
translate_count(const char *one, const char *many, int count)
{
    return count == 1 ? one : many;
}
