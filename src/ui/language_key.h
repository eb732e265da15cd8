/* Lets Tab change the language on the screens that a newcomer meets first. */
#ifndef UI_LANGUAGE_KEY_H
#define UI_LANGUAGE_KEY_H

#include "ui/ui.h"
#include "widgets/panel.h"

/* On Tab, changes to the next language and returns true. Returns false for any
 * other event, or if only English can be shown. */
bool language_key_handle(struct ui *ui, const struct event *event);
/* Names the next language on a panel's lower edge. `room` is the area inside
 * that panel. */
void language_key_draw(struct canvas *canvas, struct box room);

#endif
