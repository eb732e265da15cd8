#include "shell/help.h"

#include "base/translate.h"
#include "shell/keys.h"
#include "view/panel.h"

#define WIDE_COLS 62

void
help_draw(struct canvas *canvas, struct backdrop *backdrop)
{
    bool wide = canvas->grid.cols >= WIDE_COLS + PANEL_FRAME_COLS;
    int lines = 0, name_cols = 0;

    for (int i = 0; i < binding_count; i++) {
        if (bindings[i].name == NULL)
            continue;
        lines++;
        name_cols =
            GREATER(name_cols, canvas_text_width(canvas, _(bindings[i].name)));
    }

    /* Over the bare scene, so that it never half covers another panel. */
    if (backdrop->stage.scenery != NULL)
        stage_draw(canvas, &backdrop->stage, backdrop);

    struct box box =
        panel_open(canvas, wide ? WIDE_COLS : LEAST_COLS - PANEL_FRAME_COLS,
                   lines, canvas->grid.rows / 2, _("Keys"));

    for (int i = 0; i < binding_count; i++) {
        if (bindings[i].name == NULL)
            continue;
        canvas_text(canvas, box.col, box.row, INK_GOLD, _(bindings[i].name));
        canvas_text(canvas, box.col + name_cols + 1 + wide, box.row++, INK_TEXT,
                    _(wide ? bindings[i].help.full : bindings[i].help.brief));
    }
    hud_prompt(canvas,
               (struct phrase){N_("Paused. {Any key} goes back, but {q} quits"),
                               N_("{Any key} goes back, but {q} quits")});
}
