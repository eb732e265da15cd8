/* Any text gives a book whose contacts can all be named. */
#include <stdlib.h>

#include "wall/address_book.h"

int
LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct address_book book = {0};

    book_parse(&book, (const char *)bytes, size);
    for (int i = 0; i < book.entry_count; i++)
        if (!name_check(
                name_unmarked(contact_name(&book.entries[i].contact).text),
                IGNORE_FAULT) &&
            !contact_is_on_server(&book.entries[i].contact))
            abort();
    return 0;
}
