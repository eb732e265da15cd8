/* The lines that are left on the terminal when the game ends. */
#ifndef PROFILE_EXIT_MESSAGE_H
#define PROFILE_EXIT_MESSAGE_H

#include "base/text.h"
#include "rules/record.h"

/* Each part but `trouble` is empty, or ends with a newline. */
struct exit_message {
    struct sentence guest_code, daily, match;
    struct sentence trouble; /* why the last saves failed */
    bool report_wanted;      /* print the report on the terminal and the link */
};

/* Leaves the code with which a guest can claim their name again. */
void exit_message_tell_code(struct exit_message *exit_message, const char *name,
                            const char *code);
/* Leaves a finished daily's result, in a form to paste into a chat. */
void exit_message_share_daily(struct exit_message *exit_message,
                              const struct record *record, int streak,
                              bool unicode);

/* Leaves the command with which a friend can play the same match. */
void exit_message_share_match(struct exit_message *exit_message,
                              const char *code, int score);

#endif
