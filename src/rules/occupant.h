/* Who sits in a seat. */
#ifndef RULES_OCCUPANT_H
#define RULES_OCCUPANT_H

enum occupant {
    OCCUPANT_NOBODY,
    OCCUPANT_NOVICE, /* this and the next two are computer players */
    OCCUPANT_SCHOLAR,
    OCCUPANT_MASTER,
    OCCUPANT_FRIEND,    /* a second person at the owner's keyboard */
    OCCUPANT_GHOST,     /* a stored game, all of whose attempts are copied in */
    OCCUPANT_OWNER,     /* the account or guest that the record names */
    OCCUPANT_COMPANION, /* someone else at a banquet */
    OCCUPANTS
};

/* These words name the opponents in files and in options. */
extern const char *const opponent_words[OCCUPANT_OWNER];

#endif
