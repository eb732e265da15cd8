/* The changes that the editor makes to a shot (rules/shot.h). Each leaves a
 * trial that its own text would give, or fails and leaves it as it was. A thing
 * is an index of the field's bodies. */
#ifndef FORMATS_SHOT_EDIT_H
#define FORMATS_SHOT_EDIT_H

#include "rules/trial.h"

/* The things of a scene are followed by this, which stands for its venue and
 * wind. */
#define WHOLE_SCENE FIELD_MOST_BODIES

/* A dial is one number that can be turned up or down. A body's dials are its
 * traits. */
enum { DIAL_VENUE = TRAITS, DIAL_WIND, DIAL_GUST, DIAL_ARROWS, DIALS };

const char *shot_thing_name(enum body_kind kind); /* translated */

/* A shot with one pot. */
struct trial shot_empty(void);
/* A shot whose goal is the field's fine way, if it can be. */
struct trial shot_of_field(enum venue venue, const struct field *field);

/* Adds a thing where there is room. It becomes the last. The first thing to
 * bounce off or pass through also becomes the goal. */
bool shot_add(struct trial *shot, enum body_kind kind, struct fault *fault);
bool shot_remove(struct trial *shot, int thing, struct fault *fault);
/* Returns the trait that moves a body up and down. */
enum trait shot_upward_trait(enum body_kind kind);
/* Sets a body's x and its upward trait, as nearly as the world's edges allow.
 */
bool shot_move(struct trial *shot, int thing, int x, int y,
               struct fault *fault);

/* Lists a thing's dials, other than its place, and returns their count. */
int shot_dials(const struct trial *shot, int thing, int dials[DIALS]);
int shot_dial_value(const struct trial *shot, int thing, int dial);
/* Turns a dial by one step, in the direction 1 or -1. */
bool shot_turn_dial(struct trial *shot, int thing, int dial, int direction,
                    struct fault *fault);
/* Changes to the next goal that the scene allows, which replaces the seals. */
void shot_next_goal(struct trial *shot);

#endif
