#include "home/rank.h"

#include "base/translate.h"
#include "formats/trial_book.h"

static const struct {
    int least_seals;
    const char *name, *motto;
} ranks[RANKS] = {
    {0, N_("Newcomer"), N_("初出茅庐")},     /* fresh from the cottage */
    {6, N_("Pupil"), N_("初窥门径")},        /* a first sight of the way */
    {18, N_("Student"), N_("渐入佳境")},     /* better and better */
    {36, N_("Graduate"), N_("登堂入室")},    /* through the hall, and within */
    {60, N_("Adept"), N_("得心应手")},       /* the hand answers the heart */
    {84, N_("Academician"), N_("炉火纯青")}, /* the furnace burns pure blue */
    {SEALS * TRIALS, N_("Laureate"), N_("独占鳌头")}, /* first of all */
};

int
rank_of_seals(int seals)
{
    int rank = RANKS - 1;

    while (rank > 0 && seals < ranks[rank].least_seals)
        rank--;
    return rank;
}

int
rank_least_seals(int rank)
{
    return ranks[rank].least_seals;
}

const char *
rank_name(int rank)
{
    return _(ranks[rank].name);
}

const char *
rank_motto(int rank)
{
    return _(ranks[rank].motto);
}
