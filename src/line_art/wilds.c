#include "line_art/venues.h"

void
wilds_stroke(struct canvas *canvas, const struct field *field)
{
    lake_stroke(canvas, field);
}
