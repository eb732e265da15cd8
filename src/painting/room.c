#include "painting/landscape.h"
#include "painting/venues.h"

void
room_paint(const struct easel *easel)
{
    landscape_paint(easel);
}
