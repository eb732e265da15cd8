#include "widgets/prompt.h"

#include <string.h>

#include "base/text.h"
#include "base/translate.h"

#define ALL_ARROWS "Arrows"

/* Returns 0 for a name that is not a key, such as {click}. */
static int
key_named(const char *name)
{
    static const struct {
        const char *name;
        int key;
    } keys[] = {
        {"Enter", KEY_CODE_ENTER}, {"Esc", KEY_CODE_ESCAPE},
        {"Tab", KEY_CODE_TAB},     {"Up", KEY_CODE_UP},
        {"Down", KEY_CODE_DOWN},   {"Left", KEY_CODE_LEFT},
        {"Right", KEY_CODE_RIGHT}, {"Throw", KEY_CODE_THROW},
        {"Space", KEY_CODE_THROW},
    };

    for (int i = 0; i < COUNT(keys); i++)
        if (strcmp(name, keys[i].name) == 0)
            return keys[i].key;
    return name[0] > ' ' && name[1] == '\0' ? name[0] : 0;
}

/* Returns the column after the text. With a negative row it only measures. */
static int
put(struct canvas *canvas, int col, int row, enum ink ink, const char *text)
{
    return row >= 0 ? canvas_text(canvas, col, row, ink, text)
                    : col + canvas_text_width(canvas, text);
}

/* Draws the four arrow keys apart, so that a finger can tap each. */
static int
put_arrows(struct canvas *canvas, int col, int row)
{
    static const int keys[] = {KEY_CODE_LEFT, KEY_CODE_UP, KEY_CODE_DOWN,
                               KEY_CODE_RIGHT};

    for (int i = 0; i < COUNT(keys); i++)
        canvas_key(canvas, col + 2 * i, row, 2, keys[i]);
    return put(canvas, col, row, INK_GOLD,
               canvas->display.unicode ? "◂ ▴ ▾ ▸" : "< ^ v >");
}

/* `text` is what follows the brace. The words after a key are part of its
 * button. */
static int
put_key(struct canvas *canvas, int col, int row, const char *text)
{
    size_t length = strcspn(text, "}"), label_length = strcspn(text, "|}");
    size_t name_start = label_length < length ? label_length + 1 : 0;
    struct sentence name = text_start(text + name_start, length - name_start);
    const char *after = text + length + (text[length] != '\0'),
               *gap = strstr(after, "  ");
    size_t words_length = strcspn(after, "{");

    if (canvas->display.touch && strcmp(name.text, ALL_ARROWS) == 0)
        return put_arrows(canvas, col, row);
    if (gap != NULL)
        words_length = LESSER(words_length, (size_t)(gap - after));

    int end =
        put(canvas, col, row, INK_GOLD, text_start(text, label_length).text);

    if (row < 0)
        return end;
    int words_cols =
        canvas_text_width(canvas, text_start(after, words_length).text);

    canvas_key(canvas, col, row, end - col + words_cols, key_named(name.text));
    return end;
}

int
prompt_put(struct canvas *canvas, int col, int row, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, *text == '{' ? "}" : "{");

        if (*text == '{')
            col = put_key(canvas, col, row, text + 1);
        else
            col =
                put(canvas, col, row, INK_TEXT, text_start(text, length).text);
        text += length + (text[length] == '}');
    }
    return col;
}

int
prompt_width(struct canvas *canvas, const char *text)
{
    return prompt_put(canvas, 0, -1, text);
}

void
prompt_draw_on_row(struct canvas *canvas, int row, struct phrase phrase)
{
    int cols = canvas->grid.cols;
    const char *text = _(phrase.full);
    int spare = cols - prompt_width(canvas, text);

    if (spare < 0) {
        text = _(phrase.brief);
        spare = cols - prompt_width(canvas, text);
    }
    canvas_cover(canvas, 0, row, cols, 1, INK_BAR);
    prompt_put(canvas, GREATER(spare / 2, 0), row, text);
}

void
prompt_draw(struct canvas *canvas, const char *full, const char *brief)
{
    prompt_draw_on_row(canvas, canvas->grid.rows - 1,
                       (struct phrase){full, brief});
}
