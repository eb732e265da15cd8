/* Lets Tab change the language on the screens that a newcomer meets first. */
#ifndef UI_LANGUAGE_KEY_H
#define UI_LANGUAGE_KEY_H

#include "ui/ui.h"
#include "widgets/panel.h"

/* Returns false if the event is not Tab, or if only English can be shown. */
bool language_key_handle(struct ui *ui, const struct event *event);
/* Names the next language, in its own script, on a panel's lower edge. */
void language_key_draw(struct canvas *canvas, struct box room);

#endif
