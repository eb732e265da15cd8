#include "banquet/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "banquet/live.h"
#include "base/text.h"
#include "guests/new_name.h"

#define MOST_TURNS 99999

static const char *const kind_words[LIVE_KINDS] = {"seat", "kept", "start",
                                                   "lots", "end"};

uint64_t
table_id_of(const char *label)
{
    return name_hash(new_name_fold(label).text);
}

struct name_text
live_name_prefix(uint64_t table)
{
    struct name_text name;

    snprintf(name.text, sizeof name.text, LIVE_PREFIX "%" PRIx64 "-", table);
    return name;
}

struct name_text
live_name_format(const struct live_name *name)
{
    struct name_text text = live_name_prefix(name->table);

    text_append(text.text, sizeof text.text, "%d-%s-%d", name->match,
                kind_words[name->kind], name->turn);
    if (name->kind == LIVE_SEAT || name->kind == LIVE_KEPT)
        text_append(text.text, sizeof text.text,
                    "-%" PRId64 "-%" PRIx64 "-%" PRIx32, name->player.uid,
                    name->player.id, name->random);
    return text;
}

/* Moves past the number and the dash after it. What is out of range fails the
 * final comparison. */
static uint64_t
take_number(const char **text, int base, uint64_t most)
{
    char *end;
    uint64_t number = strtoull(*text, &end, base);

    *text = end + (*end == '-');
    return LESSER(number, most);
}

bool
live_name_parse(const char *text, struct live_name *name)
{
    const char *next = text + strlen(LIVE_PREFIX);

    if (strncmp(text, LIVE_PREFIX, strlen(LIVE_PREFIX)) != 0)
        return false;
    *name = (struct live_name){.table = take_number(&next, 16, UINT64_MAX)};
    name->match = (int)take_number(&next, 10, LAST_MATCH_NUMBER);
    while (name->kind < LIVE_END &&
           strncmp(next, kind_words[name->kind],
                   strlen(kind_words[name->kind])) != 0)
        name->kind++;
    next += strcspn(next, "-");
    next += *next == '-';
    name->turn = (int)take_number(&next, 10, MOST_TURNS);
    name->player.uid = (int64_t)take_number(&next, 10, UINT32_MAX);
    name->player.id = take_number(&next, 16, UINT64_MAX);
    name->random = (uint32_t)take_number(&next, 16, UINT32_MAX);
    return strcmp(live_name_format(name).text, text) == 0;
}
