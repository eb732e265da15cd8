#include "banquet/names.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "banquet/live_folder.h"
#include "guests/new_name.h"

#define LAST_SERIAL 99999
/* The protocol's version is part of each table's id, so that programs which
 * could not agree on a match never sit at the same table. */
#define PROTOCOL_VERSION 2

static const char *const kind_words[LIVE_KINDS] = {"seat", "start", "end"};

uint64_t
table_id_of(const char *label)
{
    return name_hash(new_name_fold(label).text) + PROTOCOL_VERSION;
}

struct sentence
live_name_prefix(uint64_t table)
{
    return sentence(LIVE_PREFIX "%" PRIx64 "-", table);
}

struct sentence
live_name_format(const struct live_name *name)
{
    struct sentence text = live_name_prefix(name->table);

    text_append(text.text, sizeof text.text, "%d-%s-%d", name->match,
                kind_words[name->kind], name->serial);
    if (name->kind == LIVE_SEAT)
        text_append(text.text, sizeof text.text,
                    "-%" PRId64 "-%" PRIx64 "-%" PRIx32, name->player.uid,
                    name->player.id, name->random);
    return text;
}

uint64_t
scan_next_number(const char **text, int base, uint64_t most)
{
    const char *separator = *text + strcspn(*text, " -");
    char *end;
    uint64_t number = strtoull(separator + (*separator != '\0'), &end, base);

    *text = end;
    return LESSER(number, most);
}

/* A name is valid only if writing its parts out again gives the same text. */
bool
live_name_parse(const char *text, struct live_name *name)
{
    const char *next = text;

    name->table = scan_next_number(&next, 16, UINT64_MAX);
    name->match = (int)scan_next_number(&next, 10, LAST_MATCH_NUMBER);
    scan_next_number(&next, 10, 0); /* skips the kind's word */
    name->serial = (int)scan_next_number(&next, 10, LAST_SERIAL);
    name->player.uid = (int64_t)scan_next_number(&next, 10, UINT32_MAX);
    name->player.id = scan_next_number(&next, 16, UINT64_MAX);
    name->random = (uint32_t)scan_next_number(&next, 16, UINT32_MAX);
    for (name->kind = LIVE_SEAT; name->kind < LIVE_KINDS; name->kind++)
        if (strcmp(live_name_format(name).text, text) == 0)
            return true;
    return false;
}

bool
live_name_is_newer(const struct live_name *a, const struct live_name *b)
{
    return a->serial != b->serial ? a->serial > b->serial
                                  : a->random > b->random;
}
