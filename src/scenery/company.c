#include "scenery/company.h"

bool
company_equal(const struct company *a, const struct company *b)
{
    for (int i = 0; i < a->count; i++)
        if (a->diners[i].seat != b->diners[i].seat ||
            a->diners[i].is_ready != b->diners[i].is_ready ||
            a->diners[i].place != b->diners[i].place)
            return false;
    return a->place == b->place && a->count == b->count &&
           a->podium.left == b->podium.left &&
           a->podium.step_width == b->podium.step_width &&
           a->podium.rise == b->podium.rise &&
           a->podium.headroom == b->podium.headroom;
}
