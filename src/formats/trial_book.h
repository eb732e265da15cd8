/* The trials that come with the game. The build makes trials/ part of the
 * program. */
#ifndef FORMATS_TRIAL_BOOK_H
#define FORMATS_TRIAL_BOOK_H

#include "rules/trial.h"

#define CHAPTERS 6
#define TRIALS_A_CHAPTER 6
#define TRIALS (CHAPTERS * TRIALS_A_CHAPTER)

/* They count from 1. A test makes sure that each can be read. */
void trial_book_open(int number, struct trial *trial);

#endif
