/* A trial from a file. A fault reads "NAME:LINE: cause". */
#ifndef STORE_TRIAL_FILE_H
#define STORE_TRIAL_FILE_H

#include "game/trial.h"

bool trial_file_load(const char *path, struct trial *trial,
                     struct fault *fault);

#endif
