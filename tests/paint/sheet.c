#include "paint/sheet.h"

#include "support/support.h"

struct surface sheet;

struct brush
sheet_begin(struct display display)
{
    HOLDS(surface_begin(
              &sheet, &display,
              viewport_fit(display.cols, display.rows, (struct framing){0})),
          "out of memory");
    for (int i = 0; i < sheet.width * sheet.height; i++)
        sheet.samples[i] = SHEET_GROUND;
    return brush_for_world(&sheet);
}

sample
sheet_sample(int x, int y)
{
    HOLDS(x >= 0 && x < sheet.width && y >= 0 && y < sheet.height,
          "%d, %d is off the sheet", x, y);
    return sheet.samples[y * sheet.width + x];
}

sample
sheet_sample_at(struct point world)
{
    struct brush brush = brush_for_world(&sheet);
    struct point place = brush_to_samples(&brush, world);

    return sheet_sample((int)place.x, (int)place.y);
}

struct point
sheet_place(int x, int y)
{
    struct brush brush = brush_for_world(&sheet);

    return brush_from_samples(&brush, (struct point){x + 0.5, y + 0.5});
}

int
sheet_count_painted(void)
{
    int count = 0;

    for (int i = 0; i < sheet.width * sheet.height; i++)
        count += sheet.samples[i] != SHEET_GROUND;
    return count;
}
