#include "painting/landscape.h"
#include "painting/venues.h"

void
lake_paint(const struct easel *easel)
{
    landscape_paint(easel);
}
