/* The lines that are left on the terminal when the game ends. */
#ifndef PROFILE_EXIT_MESSAGE_H
#define PROFILE_EXIT_MESSAGE_H

#include "base/text.h"
#include "rules/record.h"

/* The functions below set the first three parts, each ending with a newline. */
struct exit_message {
    struct sentence guest_code, daily, match;
    struct sentence trouble; /* why saving failed, with no newline, or empty */
    bool report_wanted;      /* also print what is known of the terminal */
};

/* Tells a guest (a visitor over ssh) the secret code with which they can log in
 * as `name` again. */
void exit_message_tell_code(struct exit_message *exit_message, const char *name,
                            const char *code);
/* Gives the result of today's match, in a form to paste into a chat. `streak`
 * is the days played in a row, and `unicode` allows symbols beyond ASCII. */
void exit_message_share_daily(struct exit_message *exit_message,
                              const struct record *record, int streak,
                              bool unicode);

/* Gives the command by which a friend can play the same scenes, and `score` as
 * the score to beat. `code` names the scenes (see formats/match_code.h). */
void exit_message_share_match(struct exit_message *exit_message,
                              const char *code, int score);

#endif
