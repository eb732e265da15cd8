#include "painting/venues/venues.h"

void
wilds_paint(const struct easel *easel)
{
    lake_paint(easel);
}
