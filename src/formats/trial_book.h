/* The trials (puzzles) that come with the game, compiled in from trials/. They
 * are grouped into chapters, in the order of their numbers. */
#ifndef FORMATS_TRIAL_BOOK_H
#define FORMATS_TRIAL_BOOK_H

#include "rules/trial.h"

#define CHAPTERS 6
#define TRIALS_A_CHAPTER 6
#define TRIALS (CHAPTERS * TRIALS_A_CHAPTER)

/* Loads a trial, numbered from 1. It cannot fail, as a test reads them all. */
void trial_book_open(int number, struct trial *trial);
/* Returns the number of the built-in trial that is the same as this, or 0. */
int trial_book_find(const struct trial *trial);

#endif
