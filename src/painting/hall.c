#include "painting/landscape.h"
#include "painting/venues.h"

void
hall_paint(const struct easel *easel)
{
    landscape_paint(easel);
}
