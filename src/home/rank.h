/* A player's rank, which rises with the seals that they earn in the trials. */
#ifndef HOME_RANK_H
#define HOME_RANK_H

/* A rank is an index, from 0 for a newcomer to RANKS - 1 for every seal. */
#define RANKS 7

int rank_of_seals(int seals);
int rank_least_seals(int rank);
/* Returns a translated title, such as "Pupil". */
const char *rank_name(int rank);
/* Returns the four Chinese characters of the rank's stamp. */
const char *rank_motto(int rank);

#endif
