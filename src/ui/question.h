/* A screen that asks for one line of text, over the main menu's background. */
#ifndef UI_QUESTION_H
#define UI_QUESTION_H

#include "ui/ui.h"
#include "widgets/keys.h"

/* Such a screen has this struct as its first member, and sets `takes_text`. */
struct question {
    struct screen screen;
    struct sentence typed;
    struct fault complaint; /* why the last answer was refused, or empty */
};

/* Edits the text. Returns ACTION_ENTER if there is some to submit, ACTION_BACK
 * to leave, or else ACTION_NONE. */
enum action question_handle(struct question *question,
                            const struct event *event);
/* The three texts are translated already. */
void question_draw(const struct question *question, struct canvas *canvas,
                   const char *title, const char *above, const char *below);

#endif
