/* The lines that are left on the terminal when the game ends. */
#ifndef PROFILE_EXIT_MESSAGE_H
#define PROFILE_EXIT_MESSAGE_H

#include "profile/daily_post.h"

/* The parts, in the order in which they are printed. */
enum exit_part {
    EXIT_GUEST_CODE,
    EXIT_DAILY,
    EXIT_MATCH,
    EXIT_CHALLENGE,
    EXIT_SHOT,
    EXIT_PARTS
};

#define EXIT_PART_SIZE (FOLDER_PATH_SIZE + 256)

struct exit_message {
    char part[EXIT_PARTS][EXIT_PART_SIZE]; /* whole lines, or empty */
    /* What a friend types before a command to play on this server, if that is
     * not "touhu". */
    struct sentence way_in;
    struct sentence trouble; /* why saving failed, with no newline, or empty */
    bool report_wanted;      /* also print what is known of the terminal */
};

/* Replaces a part by one line. */
void exit_message_set(struct exit_message *exit_message, enum exit_part part,
                      const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds a line to a part. */
void exit_message_add(struct exit_message *exit_message, enum exit_part part,
                      const char *format, ...) PRINTF_LIKE(3, 4);
const char *exit_message_way_in(const struct exit_message *exit_message);

/* Tells a guest (a visitor over ssh) the secret code with which they can log in
 * as `name` again. */
void exit_message_tell_code(struct exit_message *exit_message, const char *name,
                            const char *code);
/* Gives the result of today's match, in a form to paste into a chat, which
 * gives away no throw. `unicode` allows symbols beyond ASCII. */
void exit_message_share_daily(struct exit_message *exit_message,
                              const struct record *record,
                              struct daily_standing standing, bool unicode);
/* Gives the command by which a friend can play the same scenes, and `score` as
 * the score to beat. `code` names the scenes (see formats/match_code.h). */
void exit_message_share_match(struct exit_message *exit_message,
                              const char *code, int score);
/* Gives the command by which a friend on any machine can answer a game. `code`
 * is from formats/throws_code.h. */
void exit_message_share_throws(struct exit_message *exit_message,
                               const char *code);

#endif
