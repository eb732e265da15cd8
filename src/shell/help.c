#include "shell/help.h"

#include "base/translate.h"
#include "shell/keys.h"
#include "view/panel.h"

#define WIDE_COLS 62

static bool
is_listed(const struct binding *binding, bool untimed)
{
    return binding->name != NULL &&
           binding->audience != (untimed ? FOR_TIMED : FOR_UNTIMED);
}

void
help_draw(struct canvas *canvas, struct backdrop *backdrop, bool untimed)
{
    bool wide = canvas->grid.cols >= WIDE_COLS + PANEL_FRAME_COLS;
    int lines = 0, name_cols = 0;

    for (int i = 0; i < binding_count; i++) {
        if (!is_listed(&bindings[i], untimed))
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
        if (!is_listed(&bindings[i], untimed))
            continue;
        canvas_text(canvas, box.col, box.row, INK_GOLD, _(bindings[i].name));
        canvas_text(canvas, box.col + name_cols + 1 + wide, box.row++, INK_TEXT,
                    _(wide ? bindings[i].help.full : bindings[i].help.brief));
    }
    prompt_draw(canvas, (struct phrase){
                            N_("Paused. {Any key|x} goes back, but {q} quits"),
                            N_("{Any key|x} goes back, but {q} quits")});
}
