#include "term/reports.h"

#include "base/text.h"
#include "term/modes.h"

/* Only the request for the size can have put the cursor this far out. */
static bool
take_size(struct term *term, struct request_cell cell)
{
    if (!term->size_owed ||
        (!term->greeting_owed && cell.col < LINK_REQUEST_COLS))
        return false;
    term->size_owed = false;
    modes_set_size(term, GREATER(cell.col, 0) + 1, GREATER(cell.row, 0) + 1);
    return true;
}

static void
take_plain_reply(struct term *term, struct request_cell cell)
{
    if (cell.row == GREETING_CELL.row) {
        if (!term->greeting_owed)
            return; /* a modified F3 looks the same */
        if (cell.col > GREETING_CELL.col) {
            encoder_avoid_ambiguous(term->encoder);
            term->display.wide_ambiguous = term->redraw = true;
        }
        cell = GREETING_CELL;
    }
    term->greeting_owed = false;
    link_reply(&term->link, cell, term->unheard_since, term->now);
    modes_choose_display(term);
    if (link_wants_bare_request(&term->link)) {
        cell =
            link_next_cell(&term->link, term->display.cols, term->display.rows);
        encoder_add_frame(term->encoder, cell, &term->out);
        buffer_add_text(&term->out, ASK_CURSOR);
        encoder_rest_cursor(term->encoder, &term->out);
        link_sent_bare_request(&term->link, cell, term->now);
        modes_flush(term);
    }
}

static void
take_cursor_report(struct term *term, struct request_cell cell)
{
    if (!take_size(term, cell) &&
        !relay_take_reply(&term->relay, cell, term->now))
        take_plain_reply(term, cell);
    modes_prepare_exit(term);
}

bool
reports_take(struct term *term, const struct event *event)
{
    switch (event->type) {
    case EVENT_CURSOR_REPORT:
        take_cursor_report(term, (struct request_cell){event->col, event->row});
        return true;
    case EVENT_KEYBOARD_REPORT:
        if (term->keyboard_pushed)
            dialect_take_flags(&term->dialect, event->key);
        else
            modes_push_keyboard(term);
        return true;
    case EVENT_MODEL_REPORT:
        relay_take_model(&term->relay, event->col, event->row,
                         term->keyboard_pushed);
        return true;
    case EVENT_NAME_REPORT:
        term->name[0] = '\0';
        text_append(term->name, sizeof term->name, "%s",
                    decoder_name(&term->decoder));
        return true;
    default:
        return false;
    }
}
