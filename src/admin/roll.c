#include "admin/roll.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/translate.h"
#include "base/unicode.h"

static struct hashmap_key
key_of(const struct site_player *who)
{
    return (struct hashmap_key){
        (uint64_t)who->uid + name_hash(who->account.text), who->guest_hash};
}

bool
roll_add(struct roll *roll, const struct roll_entry *entry)
{
    int *number = hashmap_entry(&roll->index, key_of(&entry->who));

    if (number == NULL ||
        (*number == 0 && !ARRAY_APPEND(roll->entries, roll->count, *entry)))
        return false;
    if (*number == 0)
        *number = roll->count;

    struct roll_entry *known = &roll->entries[*number - 1];

    known->seen = GREATER(known->seen, entry->seen);
    known->has_posted |= entry->has_posted;
    known->has_folder |= entry->has_folder;
    if (entry->has_folder)
        memcpy(known->keys, entry->keys, sizeof known->keys);
    return true;
}

bool
roll_check_player(struct site_player *who)
{
    who->account.text[sizeof who->account.text - 1] = '\0';
    who->guest[sizeof who->guest - 1] = '\0';
    who->guest_hash = name_hash(who->guest);
    return who->uid >= 0 && who->uid <= UINT32_MAX &&
           unicode_check_text(who->account.text, IGNORE_FAULT) &&
           (who->guest[0] == '\0' || name_check(who->guest, IGNORE_FAULT));
}

bool
roll_add_from_errand(const struct desk *desk, struct roll *roll,
                     struct errand errand, struct fault *fault)
{
    errand.item_size = sizeof(struct roll_entry);

    bool ok = errand_run(desk, &errand, fault);
    struct roll_entry *entries = errand.items;

    for (int i = 0; ok && i < errand.count; i++) {
        entries[i].keys[sizeof entries[i].keys - 1] = '\0';
        entries[i].seen = CLAMP(entries[i].seen, NEVER_SEEN, desk->today);
        ok = !roll_check_player(&entries[i].who) ||
             roll_add(roll, &entries[i]) ||
             fault_set(fault, _("out of memory"));
    }
    free(entries);
    return ok;
}

const struct roll_entry *
roll_find(const struct roll *roll, const struct site_player *who)
{
    int number = hashmap_value(&roll->index, key_of(who));

    return number > 0 ? &roll->entries[number - 1] : NULL;
}

void
roll_free(struct roll *roll)
{
    free(roll->entries);
    hashmap_free(&roll->index);
    *roll = (struct roll){0};
}
