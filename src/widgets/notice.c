#include "widgets/notice.h"

#include "base/text.h"

void
notice_show(struct notice *notice, const char *format, ...)
{
    va_list arguments;

    notice_clear(notice);
    va_start(arguments, format);
    text_append_list(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
}

void
notice_clear(struct notice *notice)
{
    *notice = (struct notice){0};
}
