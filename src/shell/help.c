#include "shell/help.h"

#include "base/translate.h"
#include "view/panel.h"

#define WIDE_COLS 62
/* The frame, and the prompt. */
#define ROWS_AROUND 3

static const struct help_line everywhere[] = {
    {N_("? Ctrl-L"),
     {N_("show this help; redraw the screen"), N_("this help; redraw")}},
    {N_("m q"), {N_("go to the menu; quit"), N_("menu; quit")}},
};

void
help_add(struct help *help, const struct help_line *lines, int count)
{
    if (help->parts < HELP_MOST_PARTS)
        help->part[help->parts++] = (struct help_part){lines, count};
}

/* The screen's own lines with keys, or those without. NULL past the last. */
static const struct help_line *
own_line(const struct help *help, bool with_keys, int *number)
{
    for (const struct help_part *part = help->part;
         part < help->part + help->parts; part++)
        for (int i = 0; i < part->count; i++)
            if ((part->lines[i].keys != NULL) == with_keys && (*number)-- == 0)
                return &part->lines[i];
    return NULL;
}

/* The keys, those for everywhere, a gap, and then the explanations. */
static const struct help_line *
line_at(const struct help *help, int number)
{
    static const struct help_line gap = {NULL, {"", ""}};
    const struct help_line *line = own_line(help, true, &number);

    if (line != NULL)
        return line;
    if (number < COUNT(everywhere))
        return &everywhere[number];
    number -= COUNT(everywhere);

    int explanation = GREATER(number - 1, 0);

    line = own_line(help, false, &explanation);
    return line != NULL && number == 0 ? &gap : line;
}

static int
line_count(const struct help *help)
{
    int count = 0;

    while (line_at(help, count) != NULL)
        count++;
    return count;
}

static int
lines_a_page(const struct canvas *canvas)
{
    return GREATER(canvas->grid.rows - ROWS_AROUND, 1);
}

int
help_pages(const struct help *help, const struct canvas *canvas)
{
    return (line_count(help) + lines_a_page(canvas) - 1) / lines_a_page(canvas);
}

void
help_draw(const struct help *help, int page, struct canvas *canvas,
          struct backdrop *backdrop)
{
    bool wide = canvas->grid.cols >= WIDE_COLS + PANEL_FRAME_COLS;
    int first =
        LESSER(page, help_pages(help, canvas) - 1) * lines_a_page(canvas);
    int end = LESSER(first + lines_a_page(canvas), line_count(help)),
        key_cols = 0;

    for (int i = first; i < end; i++)
        if (line_at(help, i)->keys != NULL)
            key_cols = GREATER(
                key_cols, canvas_text_width(canvas, _(line_at(help, i)->keys)) +
                              1 + wide);
    /* Over the bare scene, so that it never half covers another panel. */
    if (backdrop->stage.scenery != NULL)
        stage_draw_still(canvas, &backdrop->stage, backdrop);

    struct box box =
        panel_open(canvas, wide ? WIDE_COLS : LEAST_COLS - PANEL_FRAME_COLS,
                   end - first, canvas->grid.rows / 2, _("Help"));

    for (int i = first; i < end; i++, box.row++) {
        const struct help_line *line = line_at(help, i);

        if (line->keys != NULL)
            canvas_text(canvas, box.col, box.row, INK_GOLD, _(line->keys));
        canvas_text(canvas, box.col + (line->keys != NULL ? key_cols : 0),
                    box.row, INK_TEXT,
                    _(wide ? line->text.full : line->text.brief));
    }
    if (help->game_goes_on)
        prompt_draw(
            canvas,
            (struct phrase){N_("The banquet goes on. {?} shows any more, and "
                               "{any other key|x} goes back"),
                            N_("No pause! {?} more  {Any other key|x} back")});
    else if (end < line_count(help))
        prompt_draw(
            canvas,
            (struct phrase){
                N_("Paused. {?} shows more, and {any other key|x} goes back"),
                N_("{?} more  {Any other key|x} goes back")});
    else
        prompt_draw(
            canvas,
            (struct phrase){N_("Paused. {Any key|x} goes back, but {q} quits"),
                            N_("{Any key|x} goes back, but {q} quits")});
}
