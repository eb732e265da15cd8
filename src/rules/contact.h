/* A contact is anyone who can send or receive a challenge. */
#ifndef RULES_CONTACT_H
#define RULES_CONTACT_H

#include "base/name.h"

/* These stand in for the uid of a contact who has no account here. */
enum {
    UID_EVERYONE = -1,  /* the addressee of a challenge on the wall */
    UID_ELSEWHERE = -2, /* a friend on another machine, whose name is `guest` */
    UID_NOVICE = -3,
    UID_SCHOLAR = -4,
    UID_MASTER = -5
};

struct contact {
    int64_t uid;
    char guest[NAME_SIZE]; /* empty for the account itself */
};

#endif
