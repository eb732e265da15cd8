/* Tab, to change the language, on the screens that a newcomer meets first. */
#ifndef UI_LANGUAGE_KEY_H
#define UI_LANGUAGE_KEY_H

#include "ui/ui.h"
#include "widgets/panel.h"

/* False for any other event, or where only English can be shown. */
bool language_key_handle(struct ui *ui, const struct event *event);
/* In a panel's lower edge. It names the next language in its own script. */
void language_key_draw(struct canvas *canvas, struct box room);

#endif
