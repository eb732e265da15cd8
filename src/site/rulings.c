#include "site/rulings.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/date.h"
#include "base/lines.h"
#include "formats/digits.h"
#include "site/site_file.h"

#define HEADING "touhu-rulings 1\n"

enum column {
    KIND,
    MADE,
    UID,
    ACCOUNT,
    GUEST_HASH,
    GUEST,
    CONTENT,
    WHAT,
    FIELDS
};

static const char *const kind_words[RULING_KINDS] = {
    "ban", "ban-key", "strike", "rename", "forget", "retire", "announce"};

struct site_player
site_player_of(int64_t uid, const char *guest)
{
    struct site_player player = {uid, account_name(uid), name_hash(guest), ""};

    text_append(player.guest, sizeof player.guest, "%s", guest);
    return player;
}

struct hashmap_key
site_player_key(const struct site_player *player)
{
    return (struct hashmap_key){(uint64_t)player->uid +
                                    name_hash(player->account.text),
                                player->guest_hash};
}

bool
site_player_equal(const struct site_player *a, const struct site_player *b)
{
    return a->uid == b->uid && a->guest_hash == b->guest_hash &&
           strcmp(a->account.text, b->account.text) == 0;
}

bool
rulings_add(struct rulings *rulings, struct ruling ruling)
{
    int *latest = hashmap_entry(
        &rulings->latest,
        (struct hashmap_key){(uint64_t)ruling.who.uid, ruling.who.guest_hash});

    if (latest == NULL)
        return false;
    ruling.earlier = *latest;
    if (!ARRAY_APPEND(rulings->items, rulings->count, ruling))
        return false;
    *latest = rulings->count;
    return true;
}

const struct ruling *
rulings_latest(const struct rulings *rulings, int64_t uid, uint64_t guest_hash)
{
    int number = hashmap_value(&rulings->latest,
                               (struct hashmap_key){(uint64_t)uid, guest_hash});

    return number > 0 ? &rulings->items[number - 1] : NULL;
}

const struct ruling *
rulings_earlier(const struct rulings *rulings, const struct ruling *ruling)
{
    return ruling->earlier > 0 ? &rulings->items[ruling->earlier - 1] : NULL;
}

static bool
take_ruling(char *const *field, void *rulings)
{
    int kind = word_find(field[KIND], kind_words, RULING_KINDS);
    struct ruling ruling = {.kind = (enum ruling_kind)GREATER(kind, 0)};
    struct site_player *who = &ruling.who;

    return kind >= 0 && date_parse_time(field[MADE], &ruling.made) &&
           field_number(field[UID], -1, UINT32_MAX, &who->uid) &&
           field_text(field[ACCOUNT], who->account.text, sizeof who->account) &&
           hash_parse(field[GUEST_HASH], &who->guest_hash) &&
           field_text(field[GUEST], who->guest, sizeof who->guest) &&
           hash_parse(field[CONTENT], &ruling.content) &&
           field_text(field[WHAT], ruling.what, sizeof ruling.what) &&
           rulings_add(rulings, ruling);
}

bool
rulings_load(int folder, struct rulings *rulings, struct fault *fault)
{
    static const struct site_table table = {HEADING, FIELDS, take_ruling};

    return site_file_read(folder, RULINGS_FILE, &table, rulings, fault);
}

static void
print_rulings(FILE *file, const void *context)
{
    const struct rulings *rulings = context;

    fputs(HEADING, file);
    for (int i = 0; i < rulings->count; i++) {
        const struct ruling *ruling = &rulings->items[i];

        fprintf(
            file,
            "%s\t%s\t%" PRId64 "\t%s\t%016" PRIx64 "\t%s\t%016" PRIx64 "\t%s\n",
            kind_words[ruling->kind], date_format_time(ruling->made).text,
            ruling->who.uid, ruling->who.account.text, ruling->who.guest_hash,
            ruling->who.guest, ruling->content, ruling->what);
    }
}

bool
rulings_save(int folder, const struct rulings *rulings, struct fault *fault)
{
    return site_file_write(folder, RULINGS_FILE, print_rulings, rulings, fault);
}

void
rulings_free(struct rulings *rulings)
{
    free(rulings->items);
    hashmap_free(&rulings->latest);
    *rulings = (struct rulings){0};
}
