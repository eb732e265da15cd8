/* Reading a record (a stored game) from text, and checking that it is legal. */
#ifndef FORMATS_RECORD_PARSE_H
#define FORMATS_RECORD_PARSE_H

#include "formats/record_text.h"

/* Fills in `record`, and plays its throws into `match` to give the scores. On
 * failure it returns false, and `fault` reads "LINE-NUMBER: cause". */
bool record_parse(const char *text, size_t length, struct record *record,
                  struct match *match, struct fault *fault);

#endif
