#include "wall/news.h"

#include <stdlib.h>

static bool
is_new_answer(const struct letter *letter, const void *context)
{
    const struct wall *wall = context;

    return letter->kind == LETTER_ANSWER && letter->to == wall->reader_id &&
           !book_has_note(&wall->book, letter->hash, letter->from);
}

/* All the answers to one challenge share a line. Returns NULL if there is no
 * room. */
static struct news_item *
item_for_answers(struct news *news, uint64_t hash)
{
    for (int i = 0; i < news->count; i++)
        if (news->items[i].kind == NEWS_ANSWER && news->items[i].hash == hash)
            return &news->items[i];
    return news->count < MOST_NEWS ? &news->items[news->count] : NULL;
}

/* An answer is checked against the reader's own copy of the challenge. */
static void
take_answer(struct wall *wall, const struct letter *letter, struct news *news)
{
    struct note note = {letter->hash, letter->from, date_day(wall->mail.now)};
    struct news_item *item = item_for_answers(news, letter->hash);
    struct challenge challenge;
    struct record answer;
    struct result result;

    if (item == NULL || !is_new_answer(letter, wall) ||
        book_count_notes(&wall->book, letter->hash) >= MOST_ANSWERS)
        return;
    if (!copies_find_challenge(wall->home, letter->hash, &challenge) ||
        !mail_load_answer(&wall->mail, letter, &challenge, &answer, &result))
        return;

    struct contact writer = contact_of(answer.uid, answer.guest);
    enum meeting meeting =
        result_meeting(answer.mode, challenge.result, result);

    if (book_mutes(&wall->book, &writer)) {
        book_note(&wall->book, note);
        return;
    }
    book_count(&wall->book, note, &writer, meeting);
    if (item < news->items + news->count)
        item->others++;
    else
        news->items[news->count++] =
            (struct news_item){NEWS_ANSWER, letter->hash, challenge.subject,
                               writer, .meeting = meeting};
}

static void
gather_answers(struct wall *wall, struct news *news)
{
    struct letters letters = mail_select(&wall->mail, is_new_answer, wall);

    for (int i = 0; i < letters.count; i++)
        take_answer(wall, &letters.items[i], news);
    free(letters.items);
}

/* Finds the line that tells of this sender's answer, if it can tell of their
 * challenge too. */
static struct news_item *
answer_by(struct news *news, uint64_t sender)
{
    for (struct news_item *item = news->items; item < news->items + news->count;
         item++)
        if (item->kind == NEWS_ANSWER && item->others == 0 &&
            item->sent_back == 0 && contact_id(&item->who) == sender)
            return item;
    return NULL;
}

static void
gather_challenges(struct wall *wall, struct news *news)
{
    wall_gather(wall, WALL_FOR_YOU);
    for (int i = 0; i < wall->count && news->count < MOST_NEWS; i++) {
        const struct wall_row *row = &wall->rows[i];
        struct news_item *answer = answer_by(news, row->letter.from);

        if (row->own_try != TRY_NONE ||
            !book_note(&wall->book,
                       (struct note){row->letter.hash, row->letter.from,
                                     date_day(wall->mail.now)}))
            continue;
        if (answer != NULL)
            answer->sent_back = row->letter.hash;
        else
            news->items[news->count++] =
                (struct news_item){NEWS_CHALLENGE, row->letter.hash,
                                   row->subject, .who = row->sender};
    }
}

/* Returns the last day before today on which a daily was begun, or ANY_DAY. */
static int
last_daily(const struct home *home, int today)
{
    struct home_entry *entries;
    int count = home_list(home, ANY_DAY, &entries), day = ANY_DAY;

    for (int i = 0; i < count; i++)
        if (mode_has_main_board(entries[i].mode) && entries[i].day < today &&
            entries[i].day > today - SHARED_KEPT_DAILIES)
            day = entries[i].day;
    free(entries);
    return day;
}

/* To be first of one is no news. */
static void
gather_daily(struct wall *wall, const char *shared_path, struct news *news)
{
    int today = date_day(wall->mail.now), day = last_daily(wall->home, today);
    struct news_item item = {NEWS_DAILY, .day = day};
    struct standings standings;

    if (day == ANY_DAY || news->count == MOST_NEWS ||
        !book_note(&wall->book, (struct note){(uint64_t)day, 0, today}))
        return;
    standings_open(&standings, wall->home, shared_path, today, IGNORE_FAULT);
    for (int i = 0; i < standings.history.dailies.count; i++) {
        const struct row *own = &standings.history.dailies.rows[i];

        if (own->day == day && mode_has_main_board(own->league.mode))
            item.placing = standings_placing(&standings, own);
    }
    standings_close(&standings);
    if (item.placing.players > 1)
        news->items[news->count++] = item;
}

void
news_gather(struct wall *wall, const char *shared_path, struct news *news)
{
    if (!mail_is_shared(&wall->mail))
        return;
    gather_answers(wall, news);
    gather_challenges(wall, news);
    gather_daily(wall, shared_path, news);
}

void
news_drop(struct news *news, uint64_t hash, int day)
{
    int kept = 0;

    for (int i = 0; i < news->count; i++)
        if (news_item_hash(&news->items[i]) != hash ||
            news->items[i].day != day)
            news->items[kept++] = news->items[i];
    news->count = kept;
}
