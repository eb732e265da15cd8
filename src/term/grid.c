#include "term/grid.h"

#include <stdlib.h>

bool
grid_resize(struct grid *grid, int cols, int rows)
{
    struct cell *cells = calloc((size_t)cols * (size_t)rows, sizeof *cells);

    if (cells == NULL)
        return false;
    free(grid->cells);
    *grid = (struct grid){cols, rows, .cells = cells};
    return true;
}

void
grid_free(struct grid *grid)
{
    free(grid->cells);
    *grid = (struct grid){0};
}
