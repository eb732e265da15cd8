#include "admin/player_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/translate.h"
#include "base/unicode.h"

bool
player_list_add(struct player_list *players, const struct listed_player *entry)
{
    int *number = hashmap_entry(&players->index, site_player_key(&entry->who));

    if (number == NULL ||
        (*number == 0 &&
         !ARRAY_APPEND(players->entries, players->count, *entry)))
        return false;
    if (*number == 0)
        *number = players->count;

    struct listed_player *known = &players->entries[*number - 1];

    known->seen = GREATER(known->seen, entry->seen);
    known->has_posted |= entry->has_posted;
    known->has_folder |= entry->has_folder;
    if (entry->has_folder)
        memcpy(known->keys, entry->keys, sizeof known->keys);
    return true;
}

bool
player_check_answer(struct site_player *who)
{
    who->account.text[sizeof who->account.text - 1] = '\0';
    who->guest[sizeof who->guest - 1] = '\0';
    who->guest_hash = name_hash(who->guest);
    return who->uid >= 0 && who->uid <= UINT32_MAX &&
           unicode_check_text(who->account.text, IGNORE_FAULT) &&
           (who->guest[0] == '\0' || name_check(who->guest, IGNORE_FAULT));
}

bool
player_list_add_from_errand(const struct desk *desk,
                            struct player_list *players, struct errand errand,
                            struct fault *fault)
{
    errand.item_size = sizeof(struct listed_player);

    bool ok = errand_run(desk, &errand, fault);
    struct listed_player *entries = errand.items;

    for (int i = 0; ok && i < errand.count; i++) {
        entries[i].keys[sizeof entries[i].keys - 1] = '\0';
        entries[i].seen = CLAMP(entries[i].seen, NEVER_SEEN, desk->today);
        ok = !player_check_answer(&entries[i].who) ||
             player_list_add(players, &entries[i]) ||
             fault_set(fault, _("out of memory"));
    }
    free(entries);
    return ok;
}

const struct listed_player *
player_list_find(const struct player_list *players,
                 const struct site_player *who)
{
    int number = hashmap_value(&players->index, site_player_key(who));

    return number > 0 ? &players->entries[number - 1] : NULL;
}

void
player_list_free(struct player_list *players)
{
    free(players->entries);
    hashmap_free(&players->index);
    *players = (struct player_list){0};
}
