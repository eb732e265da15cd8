#include "widgets/entry.h"

#include "base/utf8.h"
#include "widgets/wrap.h"

#define ENTRY_ROW 2

/* The cursor goes in the entry, where an input method opens its window. */
void
entry_draw(struct canvas *canvas, struct box box, const char *typed)
{
    while (canvas_text_width(canvas, typed) >= box.cols)
        utf8_next(&typed);

    struct sentence entry = sentence("%s_", typed);
    int col = (canvas->grid.cols - canvas_text_width(canvas, entry.text)) / 2;
    int end =
        canvas_text(canvas, col, box.row + ENTRY_ROW, INK_GOLD, entry.text);

    canvas->grid.cursor =
        (struct cursor){CURSOR_SHOWN, end - 1, box.row + ENTRY_ROW};
}

void
entry_draw_remark(struct canvas *canvas, struct box box, const char *remark,
                  const char *complaint)
{
    bool complains = *complaint != '\0';
    struct paragraph words =
        wrap_paragraph(canvas, complains ? complaint : remark, box.cols,
                       box.rows - ENTRY_ROW - 1);

    for (int i = 0; i < words.rows; i++)
        canvas_centred(canvas, box.row + box.rows - words.rows + i,
                       complains ? INK_BAD : INK_LABEL, words.row[i].text);
}
