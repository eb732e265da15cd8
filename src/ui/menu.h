/* A screen that lists other screens to go to, drawn over the main menu's
 * background. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/ui.h"

struct menu_row {
    /* Give both in English; the menu translates them when it draws them.
     * `about` is shown while the row is highlighted. */
    const char *label, *about;
    struct route route;
    /* If this translated text is set, it stands out in place of the label. A
     * row that has no label is a line of news. */
    struct sentence highlight;
};

/* A screen that is a menu has this struct as its first member. */
struct menu {
    struct screen screen;
    const struct menu_row *rows;
    int count;
    int chosen;           /* the highlighted row */
    bool offers_language; /* whether Tab changes the language */
    /* If there is an unfinished match, a row for it comes before the others. */
    bool has_unfinished;
    struct saved_game unfinished;
    int arrow, score; /* the unfinished match's next arrow (from 1) and score */
};

/* Adds to the label how many people are at the banquet (live play), if any. */
void menu_row_count_people(struct menu_row *row, int people);

/* `rows` is not copied, so it must outlast the menu. */
void menu_open(struct menu *menu, const struct menu_row *rows, int count);
/* After menu_open(), adds a row that resumes the player's saved, unfinished
 * match. Returns false if there is none. */
bool menu_offer_unfinished(struct menu *menu);

/* Draws the main menu's background, with the game's name and a decorative red
 * stamp (widgets/stamp.h). The thrower in it is `opponent`, or the player if
 * `opponent` is OCCUPANT_NOBODY. `backdrop` keeps the last picture drawn, so
 * that unchanged parts are reused (widgets/backdrop.h). */
void menu_draw_scene(struct canvas *canvas, struct backdrop *backdrop,
                     enum occupant opponent);

/* Returns the site's name, cut to `cols`, if it has one that can be shown. */
struct sentence menu_site_name(const struct canvas *canvas, int cols,
                               const char *otherwise);

/* A menu's screen_type (ui/screen.h) uses these to handle input, to draw, and
 * to add the menu's keys to the `?` help. menu_draw() always returns 0, because
 * nothing in a menu depends on the exact moment of a press. */
void menu_handle(struct screen *screen, const struct event *event);
nanos menu_draw(const struct screen *screen, struct canvas *canvas);
void menu_explain(const struct screen *screen, struct help *help);

#endif
