/* The kinds of player that can occupy a seat, a player's place in a match. */
#ifndef RULES_OCCUPANT_H
#define RULES_OCCUPANT_H

enum occupant {
    OCCUPANT_NOBODY,
    OCCUPANT_NOVICE, /* novice, scholar and master are computer players */
    OCCUPANT_SCHOLAR,
    OCCUPANT_MASTER,
    OCCUPANT_FRIEND,    /* a second person at the same keyboard */
    OCCUPANT_GHOST,     /* an opponent that repeats a stored game's throws */
    OCCUPANT_OWNER,     /* the person whose game this is, and who stores it */
    OCCUPANT_COMPANION, /* another person in a live match */
    OCCUPANTS
};

/* The words for the option --against and for an opponent in a file, for each
 * kind before OCCUPANT_OWNER. A stored live match uses `seat_words` in
 * formats/record_text.h instead. */
extern const char *const opponent_words[OCCUPANT_OWNER];

#endif
