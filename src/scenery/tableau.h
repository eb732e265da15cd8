/*
 * A tableau is the part of the picture that seldom changes: the background, the
 * bodies (pots and obstacles), the people, and the spent arrows, which are
 * those that have landed. It only says what is there: widgets/backdrop.h draws
 * it.
 */
#ifndef SCENERY_TABLEAU_H
#define SCENERY_TABLEAU_H

#include "scenery/activity.h"
#include "scenery/company.h"
#include "scenery/costume.h"
#include "scenery/view.h"

#define MOST_SPENT_ARROWS 12
#define NO_BODY (-1)
#define THROWER_X 140
/* In any stance, the thrower's head is below and to the left of this place. */
#define THROWER_HEAD_TOP 360
#define THROWER_HEAD_FRONT 250
/* The painted thrower draws back, follows through and reacts in this many
 * frames. */
#define DRAWING_FRAMES 6
#define FOLLOWING_FRAMES 4
#define REACTING_FRAMES 2

enum stance {
    STANCE_READY,
    STANCE_DRAWN, /* the arm is pulled back */
    STANCE_FULLY_DRAWN,
    STANCE_FOLLOWING_THROUGH,
    STANCE_GLAD,
    STANCE_CHEERING,
    STANCE_DOWNCAST,
    STANCES
};

/* While a stance holds the arrow, the arm is part of the activity. */
static inline bool
stance_holds_arrow(enum stance stance)
{
    return stance <= STANCE_FULLY_DRAWN;
}

/* How the onlookers take the last throw. */
enum mood {
    MOOD_ABSENT,
    MOOD_WATCHING,
    MOOD_PLEASED,
    MOOD_CHEERING,
    MOOD_WINCING,
    MOODS
};

/* Which opening is lit, as the one that the player has said they will hit. The
 * ears are the two small openings beside the mouth. */
enum lit { LIT_NOTHING, LIT_MOUTH, LIT_EARS };

struct spent_arrow {
    struct pose pose;
    int seat; /* the number of the player who threw it */
    int pot;  /* the index of the pot that holds it, or NO_BODY */
};

struct tableau {
    struct view view;
    bool has_title; /* the game's name is written in the sky */
    struct field field;
    struct framing framing;
    enum lit lit;      /* which opening of the pot is highlighted */
    int rocked;        /* the index of the pot that `rock` applies to */
    int rock;          /* how far its rim leans right, in world units */
    unsigned threaded; /* bit i: an arrow has passed through body i */
    enum occupant thrower;
    const struct costume *costume; /* the thrower's, or NULL for the usual */
    enum stance stance;
    int frame;      /* how far the stance's movement has gone */
    enum mood mood; /* the onlookers' mood */
    struct company company;
    int spent_count;
    struct spent_arrow spent[MOST_SPENT_ARROWS];
};

/* How the state of play changes the picture of one body. */
struct body_state {
    double shift;  /* how far it has swung to the right */
    bool threaded; /* an arrow has passed through it */
    /* These are for a pot. */
    bool labelled; /* it is marked as the one to hit among decoys */
    enum lit lit;
    int rock; /* how far its rim leans right, in world units */
    bool holds_arrows;
};

/* The parts of a tableau, from the one that changes least often. */
enum tableau_part { PART_VENUE, PART_BODIES, PART_PEOPLE, PART_NONE };

/* Makes a tableau to go behind a panel: the view, the player and a pot. */
struct tableau tableau_plain(struct view view, int pot_x);
/* The same, with the game's name in the sky. */
struct tableau tableau_with_title(int pot_x);
/* Sets the field, and frames the picture to show all of the field's bodies. */
void tableau_set_field(struct tableau *tableau, const struct field *field);
/* Leaves an arrow where it came to rest, unless it sprang back to the thrower
 * or left the world. `released` is the field as it was at the throw. If there
 * are MOST_SPENT_ARROWS already, the oldest is removed. */
void tableau_add_arrow(struct tableau *tableau, const struct flight *flight,
                       const struct field *released, int seat);
int tableau_arrows_in_pot(const struct tableau *tableau, int pot);

struct body_state tableau_body_state(const struct tableau *tableau, int body);
/* A spent arrow as it is now, for it leans and swings with its pot. */
struct shown_arrow tableau_spent_arrow(const struct tableau *tableau,
                                       int number);
/* The first part in which two tableaux differ, ignoring swings and the wind. */
enum tableau_part tableau_first_difference(const struct tableau *a,
                                           const struct tableau *b);

#endif
