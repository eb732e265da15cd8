/* The lines that are left on the terminal when the game ends. */
#ifndef SHELL_PARTING_H
#define SHELL_PARTING_H

#include "base/text.h"
#include "game/record.h"

/* Each is empty, or ends with a newline. */
struct parting {
    struct sentence guest_code, daily, match;
    struct sentence trouble; /* with the last saves; it has no newline */
    bool report_wanted;      /* on the terminal and the link */
};

void parting_tell_code(struct parting *parting, const char *name,
                       const char *code);
/* A finished daily, in a form to paste into a chat. */
void parting_share_daily(struct parting *parting, const struct record *record,
                         int streak, bool unicode);

/* The command by which a friend can play the same match. */
void parting_share_match(struct parting *parting, const char *code, int score);

#endif
