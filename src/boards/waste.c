#include "boards/waste.h"

bool
waste_add(struct hashmap *waste, struct hashmap_key account,
          enum verdict verdict)
{
    int *count = hashmap_entry(waste, account);

    if (count != NULL)
        *count += verdict == VERDICT_VOID ? 1 : VOID_FILES_A_USELESS_ONE;
    return count != NULL;
}

bool
waste_is_excessive(const struct hashmap *waste, struct hashmap_key account)
{
    return hashmap_value(waste, account) >=
           MOST_USELESS_FILES * VOID_FILES_A_USELESS_ONE;
}

int
most_rows_an_account(void)
{
    return GREATER(USUAL_MOST_GUESTS, site_config()->limit[MOST_GUESTS]);
}
