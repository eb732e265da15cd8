#include "widgets/help.h"

#include "base/translate.h"
#include "widgets/panel.h"
#include "widgets/wrap.h"

#define WIDE_COLS 62
/* The frame and the prompt take three rows. */
#define ROWS_AROUND 3

static const struct help_line everywhere[] = {
    {N_("? Ctrl-L"),
     {N_("show this help; redraw the screen"), N_("this help; redraw")}},
    {N_("m q"), {N_("go to the menu; quit"), N_("menu; quit")}},
};

void
help_add(struct help *help, const struct help_line *lines, int count)
{
    for (int i = 0; i < count && help->keys < HELP_MOST_KEYS; i++)
        help->key[help->keys++] = &lines[i];
}

void
help_add_note(struct help *help, const char *note)
{
    if (help->notes < HELP_MOST_NOTES)
        help->note[help->notes++] = note;
}

static bool
is_wide(const struct canvas *canvas)
{
    return canvas->grid.cols >= WIDE_COLS + PANEL_FRAME_COLS;
}

static int
text_cols(const struct canvas *canvas)
{
    return is_wide(canvas) ? WIDE_COLS : LEAST_COLS - PANEL_FRAME_COLS;
}

/* The screen's own keys come before those that work everywhere. */
static const struct help_line *
key_line(const struct help *help, int number)
{
    return number < help->keys ? help->key[number]
                               : &everywhere[number - help->keys];
}

/* Returns one line of the wrapped notes, or an empty text past the last. */
static struct sentence
note_line(const struct help *help, const struct canvas *canvas, int number)
{
    for (int i = 0; i < help->notes; i++) {
        for (const char *rest = _(help->note[i]); *rest != '\0';) {
            struct sentence line = wrap_line(canvas, &rest, text_cols(canvas));

            if (number-- == 0)
                return line;
        }
    }
    return (struct sentence){""};
}

/* Counts the lines of the keys, the notes, and the gap between them. */
static int
line_count(const struct help *help, const struct canvas *canvas)
{
    int notes = 0;

    while (note_line(help, canvas, notes).text[0] != '\0')
        notes++;
    return help->keys + COUNT(everywhere) + (notes > 0) + notes;
}

static int
lines_a_page(const struct canvas *canvas)
{
    return GREATER(canvas->grid.rows - ROWS_AROUND, 1);
}

int
help_pages(const struct help *help, const struct canvas *canvas)
{
    return (line_count(help, canvas) + lines_a_page(canvas) - 1) /
           lines_a_page(canvas);
}

/* Notes are wrapped to the full width, but keys alone may need less. */
static int
panel_cols(const struct help *help, const struct canvas *canvas, int key_cols)
{
    int cols = 0;

    if (help->notes > 0 || !is_wide(canvas))
        return text_cols(canvas);
    for (int i = 0; i < help->keys + COUNT(everywhere); i++)
        cols = GREATER(
            cols, canvas_text_width(canvas, _(key_line(help, i)->text.full)));
    return key_cols + cols;
}

void
help_draw(const struct help *help, int page, struct canvas *canvas,
          struct backdrop *backdrop)
{
    bool wide = is_wide(canvas);
    int count = line_count(help, canvas), keys = help->keys + COUNT(everywhere);
    int first =
        LESSER(page, help_pages(help, canvas) - 1) * lines_a_page(canvas);
    int end = LESSER(first + lines_a_page(canvas), count), key_cols = 0;

    for (int i = first; i < LESSER(end, keys); i++)
        key_cols = GREATER(
            key_cols,
            canvas_text_width(canvas, _(key_line(help, i)->keys)) + 1 + wide);
    /* The scene is redrawn bare, so the help never half covers a panel. */
    if (backdrop->display.cols > 0)
        backdrop_draw(backdrop, canvas, &backdrop->tableau, NULL);

    /* On a menu the help stands lower, under the game's brushed name. */
    int middle = backdrop->tableau.has_title ? canvas->grid.rows * 2 / 3
                                             : canvas->grid.rows / 2;
    struct box box = panel_open(canvas, panel_cols(help, canvas, key_cols),
                                end - first, middle, _("Help"));

    for (int i = first; i < LESSER(end, keys); i++) {
        const struct help_line *line = key_line(help, i);

        canvas_text(canvas, box.col, box.row + i - first, INK_GOLD,
                    _(line->keys));
        canvas_text(canvas, box.col + key_cols, box.row + i - first, INK_TEXT,
                    _(wide ? line->text.full : line->text.brief));
    }
    for (int i = GREATER(first, keys + 1); i < end; i++)
        canvas_text(canvas, box.col, box.row + i - first, INK_TEXT,
                    note_line(help, canvas, i - keys - 1).text);
    if (help->game_goes_on)
        prompt_draw(canvas,
                    N_("The banquet goes on. {?} shows any more, and "
                       "{any other key|x} goes back"),
                    N_("No pause! {?} more  {Any other key|x} back"));
    else if (end < count)
        prompt_draw(
            canvas,
            N_("Paused. {?} shows more, and {any other key|x} goes back"),
            N_("{?} more  {Any other key|x} goes back"));
    else
        prompt_draw(canvas, N_("Paused. {Any key|x} goes back, but {q} quits"),
                    N_("{Any key|x} goes back, but {q} quits"));
}
