#include "painting/title.h"

void
title_paint(const struct easel *easel)
{
    (void)easel;
}
