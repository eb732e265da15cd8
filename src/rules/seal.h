/* A seal is one of the three awards of a trial (a puzzle). Most count hits,
 * which are arrows that land in the opening that the player announced. */
#ifndef RULES_SEAL_H
#define RULES_SEAL_H

#define SEALS 3

enum seal_kind {
    SEAL_NONE, /* no seal, as in a game that is not a trial */
    SEAL_HITS,
    SEAL_RUN,          /* hits in a row */
    SEAL_EARS,         /* hits in an ear, a narrow tube beside the mouth */
    SEAL_POTS,         /* hits in different pots */
    SEAL_GATES,        /* hits through the opening in a wall */
    SEAL_BANKS,        /* hits that bounced off a gong or a drum */
    SEAL_DOUBLE_BANKS, /* hits with two or more such bounces */
    SEAL_RINGS,        /* different rings that hits passed through */
    SEAL_POINTS,       /* points scored in all */
    SEAL_WIN,          /* scoring more than the trial's opponent */
    SEAL_KINDS
};

struct seal {
    enum seal_kind kind;
    int count; /* how many hits, rings or points earn it; 1 for SEAL_WIN */
};

#endif
