#include "widgets/notice.h"

#include "base/text.h"

#define READING_TIME SECONDS(2)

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
    notice->text[0] = '\0';
    notice->age = 0;
    notice->offers_lag_test = false;
}

void
notice_dismiss_if_read(struct notice *notice)
{
    if (notice->age >= READING_TIME)
        notice_clear(notice);
}
