/* Reading a record, and refusing one that no game could have written. */
#ifndef FORMATS_RECORD_PARSE_H
#define FORMATS_RECORD_PARSE_H

#include "formats/record_text.h"

/* Also replays the record into `match`. A fault reads "LINE: cause". */
bool record_parse(const char *text, size_t length, struct record *record,
                  struct match *match, struct fault *fault);

#endif
