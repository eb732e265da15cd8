/* Any text gives settings that are safe to show. */
#include <stdlib.h>

#include "base/unicode.h"
#include "site/config.h"

int
LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct site_config config;

    config_parse((const char *)bytes, size, &config, NULL);
    for (enum label label = 0; label < LABELS; label++)
        if (!unicode_check_text(config.label[label].text, IGNORE_FAULT))
            abort();
    return 0;
}
