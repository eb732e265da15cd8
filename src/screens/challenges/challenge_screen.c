/* The page of one challenge: how it stands, who has answered, and the tally
 * with its sender. Every try at a challenge ends here. */
#include "base/translate.h"
#include "screens/challenges/ranking.h"
#include "screens/challenges/scene.h"
#include "ui/challenges.h"
#include "wall/sending.h"
#include "widgets/challenge_words.h"
#include "widgets/list.h"

#define PANEL_COLS (LEAST_COLS - PANEL_FRAME_COLS)
#define HEADING_ROWS 2
#define MOST_LINES 8
#define WATCH_KEY 'w'
#define REMOVE_KEY 'x'

struct challenge_page {
    struct screen screen;
    uint64_t hash;
    bool is_open; /* `wall` is open, and the rest is set */
    struct wall wall;
    bool is_own;
    struct sentence sender; /* the sender's name */
    struct sentence verdict, remark;
    struct ranking ranking;
    int chosen;
    bool is_asked_to_confirm; /* the last key was for taking it down */
};

static const struct challenge *
challenge_of(const struct challenge_page *page)
{
    return &page->screen.ui->exchange.challenge;
}

static bool
has_answered(const struct challenge_page *page)
{
    return page->ranking.own_try == TRY_FINISHED;
}

static bool
is_from_another_here(const struct challenge_page *page)
{
    return !page->is_own && contact_is_on_server(&challenge_of(page)->sender) &&
           !visit_lacks_name(&page->screen.ui->visit);
}

static int
count_answers(const struct challenge_page *page)
{
    int answers = 0;

    for (int i = 0; i < page->ranking.count; i++)
        answers += page->ranking.rows[i].role == RANKED_OTHER;
    return answers;
}

static struct sentence
verdict_on(const struct challenge_page *page)
{
    const struct challenge *challenge = challenge_of(page);
    int answers = count_answers(page);

    if (page->is_own && answers == 0)
        return sentence("%s", _("Sent. No answer yet"));
    if (page->is_own)
        return sentence(translate_count("%d answer", "%d answers", answers),
                        answers);
    if (!has_answered(page))
        return sentence(_("%s challenges you"), page->sender.text);
    switch (result_meeting(challenge->record.mode, page->ranking.own_result,
                           challenge->result)) {
    case MEETING_WON:
        return sentence("%s", _("You win"));
    case MEETING_LOST:
        return sentence(_("%s wins"), page->sender.text);
    case MEETING_TIED:
        return sentence("%s", _("A tie"));
    default:
        return sentence("%s", _("Untimed cannot beat timed"));
    }
}

/* The tally is with the sender, or on the player's own page with a lone
 * answerer. */
static struct sentence
remark_on(const struct challenge_page *page)
{
    const struct challenge *challenge = challenge_of(page);
    const struct ranked *rows = page->ranking.rows;
    const struct contact *other =
        page->is_own && count_answers(page) == 1 && page->ranking.count == 2
            ? &rows[rows[0].role == RANKED_SENDER].answer.writer
            : &challenge->sender;
    const struct book_entry *entry = book_find(&page->wall.book, other);

    if (visit_lacks_name(&page->screen.ui->visit))
        return sentence("%s", _("Without a name, no try counts"));
    if (entry != NULL)
        return sentence(_("So far: you %d, %s %d"),
                        entry->meetings[MEETING_WON], contact_name(other).text,
                        entry->meetings[MEETING_LOST]);
    if (page->is_own)
        return sentence("%s", page->ranking.count == 1
                                  ? _("Any answer will be in your news")
                                  : "");
    return sentence("%s", has_answered(page) ? "" : _("Your first try counts"));
}

/* The sender's own copy outlasts the letter. */
static bool
find_challenge(struct challenge_page *page)
{
    struct challenge *challenge = &page->screen.ui->exchange.challenge;

    if (challenge->hash == page->hash ||
        copies_find_challenge(page->wall.home, page->hash, challenge) ||
        wall_find_hash(&page->wall, page->hash, challenge))
        return true;
    challenge->hash = 0;
    return false;
}

static void
open_page(struct screen *screen, const struct route *route)
{
    ((struct challenge_page *)screen)->hash = route->challenge;
    news_drop(&screen->ui->exchange.news, route->challenge, 0);
}

static void
prepare(struct screen *screen)
{
    struct challenge_page *page = (struct challenge_page *)screen;
    struct ui *ui = screen->ui;
    struct fault fault;

    if (page->is_open)
        return;
    page->is_open = true;
    exchange_deliver(&ui->exchange, &ui->storage, ui->clock.unix_time,
                     &ui->notice);
    wall_read(&page->wall, &ui->storage.home, ui->storage.shared_path,
              ui->clock.unix_time);
    if (!find_challenge(page)) {
        ui_go(ui, (struct route){.screen = SCREEN_WALL});
        return;
    }
    page->is_own = wall_is_readers(&page->wall, challenge_of(page));
    page->sender = contact_label(&challenge_of(page)->sender);
    ranking_make(&page->ranking, &page->wall, &ui->exchange);
    ui->exchange.try_is_practice = false;
    for (int i = 0; i < page->ranking.count && page->is_own; i++)
        if (page->ranking.rows[i].role == RANKED_OTHER)
            wall_tally_answer(&page->wall, challenge_of(page),
                              &page->ranking.rows[i].answer);
    if (!book_save(&page->wall.book, page->wall.home, ui_today(ui), &fault))
        notice_show(&ui->notice, _("Cannot save: %s"), fault.text);
    page->verdict = verdict_on(page);
    page->remark = remark_on(page);
    for (int i = 0; i < page->ranking.count; i++)
        if (page->ranking.rows[i].role >= RANKED_READER ||
            (page->ranking.rows[i].role == RANKED_SENDER && page->is_own))
            page->chosen = i;
}

/* A new match is played for the sender, and sent when it ends. To a friend
 * elsewhere goes the answer itself. */
static void
send_one_back(struct challenge_page *page)
{
    struct ui *ui = page->screen.ui;
    struct saved_game game = {.record =
                                  ui_new_record(ui, (struct layout_name){0})};

    if (is_from_another_here(page)) {
        game.record.is_addressed = true;
        game.record.addressee = challenge_of(page)->sender;
        ui_go(ui, (struct route){SCREEN_MATCH, .game = &game});
    } else if (copies_find_answer(page->wall.home, page->hash, &game.record,
                                  &(struct result){0}) == TRY_FINISHED) {
        challenges_offer(
            ui, &game,
            (struct route){SCREEN_CHALLENGE, .challenge = page->hash});
    }
}

/* Returns the chosen answerer, or else the sender, or NULL if neither can be
 * muted. */
static const struct contact *
player_to_mute(const struct challenge_page *page)
{
    const struct ranked *row = &page->ranking.rows[page->chosen];

    if (row->role == RANKED_OTHER &&
        row->answer.letter.from != page->wall.reader_id &&
        !visit_lacks_name(&page->screen.ui->visit))
        return &row->answer.writer;
    return is_from_another_here(page) ? &challenge_of(page)->sender : NULL;
}

static bool
mute(struct challenge_page *page, struct fault *fault)
{
    struct wall *wall = &page->wall;

    book_set_muted(&wall->book, player_to_mute(page), true);
    if (!book_save(&wall->book, wall->home, ui_today(page->screen.ui), fault))
        return false;
    ui_go(page->screen.ui, (struct route){.screen = SCREEN_WALL});
    return true;
}

static bool
take_down(struct challenge_page *page, struct fault *fault)
{
    if (!sending_take_down(&page->wall, page->hash, fault))
        return false;
    ui_go(page->screen.ui, (struct route){.screen = SCREEN_WALL});
    return true;
}

static bool
press(struct challenge_page *page, int key, struct fault *fault)
{
    struct ui *ui = page->screen.ui;
    bool was_asked = page->is_asked_to_confirm;

    page->is_asked_to_confirm =
        key == REMOVE_KEY && page->is_own && player_to_mute(page) == NULL;
    if (key == KEY_CODE_ENTER)
        return challenges_take_up(ui, fault);
    if (key == REMOVE_KEY && player_to_mute(page) != NULL)
        return mute(page, fault);
    if (key == REMOVE_KEY && was_asked)
        return take_down(page, fault);
    if (key == KEY_CODE_ESCAPE)
        ui_go(ui, (struct route){SCREEN_WALL, .challenge = page->hash});
    else if (key == CHALLENGE_KEY && has_answered(page))
        send_one_back(page);
    else if (key == WATCH_KEY && (page->is_own || has_answered(page)))
        ui_go(ui,
              (struct route){SCREEN_VOLLEY, .game = &(struct saved_game){
                                                .record = ranking_seat_all(
                                                    &page->ranking, &page->wall,
                                                    challenge_of(page))}});
    return true;
}

static void
draw_row(const void *owner, int number, struct canvas *canvas, struct box place)
{
    const struct challenge_page *page = owner;
    const struct ranked *row = &page->ranking.rows[number];
    struct sentence result = result_words(challenge_of(page)->record.mode,
                                          row->result, canvas->display.unicode);

    canvas_text(canvas, place.col + 1, place.row,
                row->role == RANKED_SENDER ? INK_GOLD : INK_TEXT,
                canvas_text_shorten(
                    canvas, row->label.text,
                    place.cols - canvas_text_width(canvas, result.text) - 3)
                    .text);
    panel_text_right(canvas, place.col + place.cols - 1, place.row, INK_VALUE,
                     result.text);
}

static struct list
list_of(const struct challenge_page *page)
{
    int room = LESSER(page->screen.ui->canvas.grid.rows - HEADING_ROWS - 5,
                      MOST_LINES);

    return (struct list){page, page->ranking.count, page->chosen,
                         .lines = LESSER(page->ranking.count, room),
                         .draw_item = draw_row};
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct challenge_page *page = (struct challenge_page *)screen;
    struct list list = list_of(page);
    struct fault fault;

    list_handle(&list, &screen->ui->canvas, event);
    page->chosen = list.chosen;
    if (page->ranking.count > 0 && event_is_press(event) &&
        !press(page, event->key, &fault))
        notice_show(&screen->ui->notice, _("Not now: %s"), fault.text);
}

static const char *
main_keys(const struct challenge_page *page)
{
    if (page->is_own)
        return N_("{Enter} play it  {w} watch all arrows");
    if (!has_answered(page))
        return page->ranking.own_try == TRY_BEGUN
                   ? N_("{Enter} go on with your answer")
                   : N_("{Enter} answer it");
    return is_from_another_here(page)
               ? N_("{c} play one to send back  {w} all arrows")
               : N_("{c} send your game  {w} all arrows");
}

static const char *
other_keys(const struct challenge_page *page)
{
    if (page->is_asked_to_confirm)
        return N_("{x} yes, take it down  {Esc} keep it");
    if (player_to_mute(page) != NULL)
        return has_answered(page)
                   ? N_("{Enter} practise  {x} mute  {Esc} the wall")
                   : N_("{x} mute  {Esc} the wall");
    if (page->is_own)
        return N_("{x} take it down  {Esc} the wall");
    return has_answered(page) ? N_("{Enter} practise  {Esc} the wall")
                              : N_("{Esc} the wall");
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct challenge_page *page = (const struct challenge_page *)screen;
    const struct challenge *challenge = challenge_of(page);
    struct list list = list_of(page);
    struct sentence title =
        canvas_text_shorten(canvas, subject_title(&challenge->subject).text,
                            PANEL_COLS - SHORT_CODE_DIGITS - 6);

    if (challenge->sender.uid != UID_ELSEWHERE)
        title =
            sentence(_("%s · %s"), title.text, challenge_code(page->hash).text);
    challenge_scene_draw(&challenge->record, canvas, &screen->ui->backdrop);

    struct box box = panel_open(canvas, PANEL_COLS, HEADING_ROWS + list.lines,
                                0, title.text);

    canvas_centred(
        canvas, box.row, INK_GOLD,
        canvas_text_shorten(canvas, page->verdict.text, box.cols).text);
    canvas_centred(
        canvas, box.row + 1, INK_LABEL,
        canvas_text_shorten(canvas, page->remark.text, box.cols).text);
    box.row += HEADING_ROWS;
    box.rows = list.lines;
    list_draw(&list, canvas, box);
    prompt_draw_on_row(canvas, canvas->grid.rows - 2,
                       (struct phrase){main_keys(page), main_keys(page)});
    prompt_draw(canvas, other_keys(page), other_keys(page));
    return 0;
}

static void
close_page(struct screen *screen)
{
    struct challenge_page *page = (struct challenge_page *)screen;

    if (page->is_open)
        wall_close(&page->wall);
}

const struct screen_type challenge_screen = {
    .size = sizeof(struct challenge_page),
    .open = open_page,
    .handle = handle,
    .prepare = prepare,
    .draw = draw,
    .close = close_page,
    .keys = {{N_("Enter"),
              {N_("answer it; after the first try, it is practice"),
               N_("answer, or practise")}},
             {"c",
              {N_("once you have answered, send a challenge in return"),
               N_("send one back")}},
             {"w",
              {N_("once you have thrown, watch all the arrows together"),
               N_("watch all arrows")}},
             {"x",
              {N_("mute a player, or take down your own challenge"),
               N_("mute, or take down")}}},
    .note = N_("A match goes to the higher score, a stage to the lower count, "
               "and a trial to more seals and then to fewer arrows."),
};
