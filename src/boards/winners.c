#include "boards/winners.h"

#include <unistd.h>

#include "boards/results.h"

struct board
winners_load(const char *shared_path)
{
    int folder = shared_path != NULL ? folder_open(shared_path) : -1;
    struct board winners = {0};
    struct results results;

    results_open(&results, folder);
    results_read(&results, RESULTS_WINNERS, &winners, IGNORE_FAULT);
    results_close(&results);
    if (folder >= 0)
        close(folder);
    return winners;
}

bool
winners_include(const char *shared_path, const struct home *home)
{
    struct board winners = winners_load(shared_path);
    bool has_won = false;

    for (int i = 0; i < winners.count; i++)
        has_won |= row_is_of(&winners.rows[i], home);
    board_free(&winners);
    return has_won;
}
