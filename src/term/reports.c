#include "term/reports.h"

#include "base/text.h"
#include "term/charset.h"
#include "term/modes.h"

/* Only the request for the size can have put the cursor this far out. */
static bool
take_size(struct term *term, struct spot spot)
{
    if (!term->size_owed || (!term->greeting_owed && spot.col < LINK_SPOT_COLS))
        return false;
    term->size_owed = false;
    modes_set_size(term, GREATER(spot.col, 0) + 1, GREATER(spot.row, 0) + 1);
    return true;
}

static void
take_plain_reply(struct term *term, struct spot spot)
{
    if (spot.row == GREETING_SPOT.row) {
        if (!term->greeting_owed)
            return; /* a modified F3 looks the same */
        if (spot.col > GREETING_SPOT.col) {
            encoder_avoid_ambiguous(term->encoder);
            term->display.wide_ambiguous = term->redraw = true;
        }
        spot = GREETING_SPOT;
    }
    term->greeting_owed = false;
    link_reply(&term->link, spot, term->unheard_since, term->now);
    modes_choose_display(term);
    if (link_wants_bare_request(&term->link)) {
        spot =
            link_next_spot(&term->link, term->display.cols, term->display.rows);
        encoder_add_frame(term->encoder, spot, &term->out);
        buffer_add_text(&term->out, ASK_CURSOR);
        encoder_rest_cursor(term->encoder, &term->out);
        link_sent_bare_request(&term->link, spot, term->now);
        modes_flush(term);
    }
}

static void
take_cursor_report(struct term *term, struct spot spot)
{
    if (!take_size(term, spot) &&
        !relay_take_reply(&term->relay, spot, term->now))
        take_plain_reply(term, spot);
    modes_plan_leaving(term);
}

bool
reports_take(struct term *term, const struct event *event)
{
    switch (event->type) {
    case EVENT_CURSOR_REPORT:
        take_cursor_report(term, (struct spot){event->col, event->row});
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
        term->named_has_sextants = charset_draws_sextants(term->name);
        return true;
    default:
        return false;
    }
}
