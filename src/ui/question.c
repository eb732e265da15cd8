#include "ui/question.h"

#include "base/translate.h"
#include "base/utf8.h"
#include "ui/menu.h"
#include "widgets/entry.h"
#include "widgets/panel.h"

#define QUESTION_COLS (LEAST_COLS - PANEL_FRAME_COLS)
#define QUESTION_ROWS 6

enum action
question_handle(struct question *question, const struct event *event)
{
    enum action action = key_action(event);
    char *typed = question->typed.text;

    if (event->type != EVENT_KEY && event->type != EVENT_TEXT)
        return ACTION_NONE;
    question->complaint.text[0] = '\0';
    if (action == ACTION_ENTER) {
        text_drop_final_spaces(typed);
        return *typed != '\0' ? ACTION_ENTER : ACTION_NONE;
    }
    if (action == ACTION_BACK || event->key == CONTROL('d'))
        return ACTION_BACK;
    if (event->key == KEY_CODE_BACKSPACE)
        utf8_drop_last(typed);
    else if (event->key == CONTROL('u'))
        *typed = '\0';
    else if (event->text != 0 && (*typed != '\0' || event->text > ' '))
        utf8_append(typed, sizeof question->typed.text,
                    GREATER(event->text, (uint32_t)' '));
    return ACTION_NONE;
}

void
question_draw(const struct question *question, struct canvas *canvas,
              const char *title, const char *above, const char *below)
{
    const char *prompt = N_("{Enter} goes on  {Esc} goes back");

    menu_draw_scene(canvas, &question->screen.ui->backdrop, OCCUPANT_NOBODY);

    struct box box = panel_open(canvas, QUESTION_COLS, QUESTION_ROWS,
                                viewport_row(&canvas->viewport, 250), title);

    canvas_centred(canvas, box.row, INK_TEXT, above);
    entry_draw(canvas, box, question->typed.text);
    entry_draw_remark(canvas, box, below, question->complaint.text);
    prompt_draw(canvas, prompt, prompt);
}
