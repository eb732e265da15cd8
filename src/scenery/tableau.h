/*
 * A tableau is the part of the picture that seldom changes: the background, the
 * bodies (pots and obstacles), the people, and the spent arrows, which are
 * those that have landed. It only says what is there: widgets/backdrop.h draws
 * it.
 */
#ifndef SCENERY_TABLEAU_H
#define SCENERY_TABLEAU_H

#include "scenery/activity.h"
#include "scenery/attire.h"
#include "scenery/company.h"
#include "scenery/costume.h"
#include "scenery/view.h"

#define MOST_SPENT_ARROWS 12
#define NO_BODY (-1)
/* Where the thrower stands. All lengths here are in world units (see
 * paint/viewport.h). */
#define THROWER_X 140
/* In any stance, the thrower's head is less than THROWER_HEAD_TOP above the
 * feet, and to the left of x = THROWER_HEAD_FRONT. */
#define THROWER_HEAD_TOP 360
#define THROWER_HEAD_FRONT 250
/* The painted thrower has this many postures for pulling the arm back, for
 * following through, and for reacting to the result. `frame` picks one. */
#define DRAWING_FRAMES 6
#define FOLLOWING_FRAMES 4
#define REACTING_FRAMES 2

enum stance {
    STANCE_READY,
    STANCE_DRAWN, /* the arm is pulled back */
    STANCE_FULLY_DRAWN,
    STANCE_FOLLOWING_THROUGH, /* the arrow has just left the hand */
    STANCE_GLAD,
    STANCE_CHEERING,
    STANCE_DOWNCAST,
    STANCES
};

/* Whether the thrower holds the arrow. If so, that arm moves with the aim, and
 * is drawn with the activity (see activity.h). */
static inline bool
stance_holds_arrow(enum stance stance)
{
    return stance <= STANCE_FULLY_DRAWN;
}

/* How the onlookers take the last throw. */
enum mood {
    MOOD_ABSENT, /* there are no onlookers */
    MOOD_WATCHING,
    MOOD_PLEASED,
    MOOD_CHEERING,
    MOOD_WINCING,
    MOODS
};

/* Which way is lit, as the one that the player has called. In a body_state it
 * names an opening of the pot, and LIT_FINE stands for the ears. */
enum lit { LIT_NOTHING, LIT_MOUTH, LIT_FINE };

struct spent_arrow {
    struct pose pose;
    int seat; /* the number of the player who threw it */
    int pot;  /* the index of the pot that holds it, or NO_BODY */
};

struct tableau {
    struct view view;
    bool has_title;         /* the game's name is written in the sky */
    struct field field;     /* the bodies and the wind */
    struct framing framing; /* what must be in sight (paint/viewport.h) */
    enum lit lit;           /* which way in is highlighted */
    bool marks_fine_way;    /* the thing that makes the fine way has a mark */
    int rocked;        /* the index in `field` of the pot that is rocking */
    int rock;          /* how far its rim leans right, in world units */
    unsigned threaded; /* bit i: an arrow has passed through body i */
    enum occupant thrower;
    const struct costume *costume; /* the thrower's, or NULL for the usual */
    struct attire attire;          /* the earned robes and fletchings */
    enum stance stance;
    int frame;              /* which posture of the stance is painted, from 0 */
    enum mood mood;         /* the onlookers' mood */
    struct company company; /* a live match's players, if they are shown */
    int spent_count;
    struct spent_arrow spent[MOST_SPENT_ARROWS];
};

/* How the state of play changes the picture of one body. */
struct body_state {
    double shift;  /* how far it has swung to the right */
    bool threaded; /* an arrow has passed through it */
    /* These are for a pot. */
    bool labelled; /* it is marked as the one to hit, among decoy pots */
    enum lit lit;
    int rock; /* how far its rim leans right, in world units */
    bool holds_arrows;
};

/*
 * The parts of a tableau, from the one that changes least often. PART_VENUE is
 * the background, the title, the framing and which bodies there are.
 * PART_BODIES is the state of the bodies, the spent arrows, the company and the
 * outfits. PART_PEOPLE is the thrower and the onlookers. PART_NONE says that
 * nothing differs.
 */
enum tableau_part { PART_VENUE, PART_BODIES, PART_PEOPLE, PART_NONE };

/* Makes a tableau to go behind a panel: the view, the player and a pot. */
struct tableau tableau_plain(struct view view, int pot_x);
/* Makes the menu's tableau, which has the game's name in the sky. */
struct tableau tableau_with_title(int pot_x);
/* Sets the field, and frames the picture to show all of the field's bodies but
 * the rafters, water and the far side of a wide rock. */
void tableau_set_field(struct tableau *tableau, const struct field *field);
/* Leaves an arrow where it came to rest, unless it sprang back to the thrower,
 * left the world or sank. `released` is the field as it was at the throw. If
 * there are MOST_SPENT_ARROWS already, the oldest is removed. */
void tableau_add_arrow(struct tableau *tableau, const struct flight *flight,
                       const struct field *released, int seat);
int tableau_arrows_in_pot(const struct tableau *tableau, int pot);

/* Whether the fine way needs this body, such as a ring or the far pot. */
bool tableau_makes_fine_way(const struct tableau *tableau, int body);
struct body_state tableau_body_state(const struct tableau *tableau, int body);
/* Returns `spent[number]` as it is shown now. An arrow in a pot leans and
 * swings with that pot. */
struct shown_arrow tableau_spent_arrow(const struct tableau *tableau,
                                       int number);
/* The first part in which two tableaux differ, ignoring swings and the wind. */
enum tableau_part tableau_first_difference(const struct tableau *a,
                                           const struct tableau *b);

#endif
