/* Prints the figures in docs/balance.md, and fails if a target is missed. */
#include "tools/balance.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_MATCHES 728

static int targets_missed;

const char *
verdict(bool met)
{
    targets_missed += !met;
    return met ? "" : "  MISSED";
}

static bool
is_wanted(const char *part, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], part) == 0)
            return true;
    return false;
}

int
main(int argc, char **argv)
{
    int ran = 0;

    setvbuf(stdout, NULL, _IOLBF, 0);
    if ((argc == 1 || is_wanted("players", argc, argv)) && ++ran)
        report_players(USUAL_MATCHES);
    if ((argc == 1 || is_wanted("fixed", argc, argv)) && ++ran)
        report_fixed_throws();
    if ((argc == 1 || is_wanted("rounds", argc, argv)) && ++ran)
        report_rounds(false);
    if (is_wanted("rounds-thoroughly", argc, argv) && ++ran)
        report_rounds(true);
    if ((argc == 1 || is_wanted("journey", argc, argv)) && ++ran)
        report_journey();
    if ((argc == 1 || is_wanted("trials", argc, argv)) && ++ran)
        report_trials();
    if (ran == 0)
        fputs("usage: balance [players] [fixed] [rounds] [rounds-thoroughly] "
              "[journey] [trials]\n",
              stderr);
    return ran == 0 ? 2 : targets_missed > 0;
}
