#include "ui/language_key.h"

#include "base/language.h"
#include "base/translate.h"
#include "widgets/keys.h"
#include "widgets/prompt.h"

bool
language_key_handle(struct ui *ui, const struct event *event)
{
    if (key_action(event) != ACTION_SWITCH || !ui->canvas.display.unicode)
        return false;
    ui_set(ui, SETTING_LANGUAGE,
           1 + (int)(language_after(language_in_use()) - languages));
    return true;
}

void
language_key_draw(struct canvas *canvas, struct box room)
{
    struct sentence key = sentence(" {%s|Tab} %s ", _("Tab"),
                                   language_after(language_in_use())->name);

    if (canvas->display.unicode)
        prompt_put(canvas,
                   room.col + room.cols - prompt_width(canvas, key.text),
                   room.row + room.rows, key.text);
}
