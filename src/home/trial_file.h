/* Reads a trial from a file. A fault reads "NAME:LINE: cause". */
#ifndef HOME_TRIAL_FILE_H
#define HOME_TRIAL_FILE_H

#include "rules/trial.h"

bool trial_file_load(const char *path, struct trial *trial,
                     struct fault *fault);

#endif
