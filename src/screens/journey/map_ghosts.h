/* The list of a stage's ghosts on the Journey's map: finished runs, which can
 * be watched or raced. */
#ifndef SCREENS_JOURNEY_MAP_GHOSTS_H
#define SCREENS_JOURNEY_MAP_GHOSTS_H

#include "screens/journey/map_atlas.h"
#include "ui/ui.h"

#define MOST_GHOSTS 8

struct ghost {
    const char *label;    /* why it is listed; untranslated */
    int traveller;        /* an index in `road.travellers`, or -1 */
    struct map_name name; /* that traveller's */
    struct record run;    /* its owner's throws are the ghost's */
    int count;
};

struct ghosts {
    bool is_open;
    bool asks; /* whether a race may replace the unfinished run */
    int count, chosen;
    struct ghost ghost[MOST_GHOSTS];
};

/* Reads the chosen stage's ghosts, from as much of the road as is known. */
void ghosts_load(struct ghosts *ghosts, struct atlas *atlas,
                 const struct home *home);
/* Starts a replay or a race, or clears `is_open` if the player goes back. */
void ghosts_handle(struct ghosts *ghosts, const struct atlas *atlas,
                   struct ui *ui, const struct event *event);
/* Whether the window is so low that the list's panel takes its whole height. */
bool ghosts_need_all_rows(const struct canvas *canvas);
/* Draws the list's panel and the prompt. */
void ghosts_draw(const struct ghosts *ghosts, const struct atlas *atlas,
                 struct canvas *canvas);

#endif
