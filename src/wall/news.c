#include "wall/news.h"

#include <stdlib.h>

#include "boards/winners.h"
#include "wall/hash.h"

#define DAILY_NEWS_DAYS 30

static bool
is_answer_to_reader(const struct letter *letter, const void *wall)
{
    return letter->kind == LETTER_ANSWER &&
           letter->to == ((const struct wall *)wall)->reader_id;
}

/* All the new answers to one challenge share a line. */
static void
take_answers(struct wall *wall, const struct challenge *challenge,
             struct news *news)
{
    struct news_item item = {NEWS_ANSWER, challenge->hash, challenge->subject,
                             .others = -1};
    struct answer answers[MOST_ANSWERS];
    int count = wall_answers(wall, challenge, answers);

    for (const struct answer *answer = answers; answer < answers + count;
         answer++) {
        if (book_has_note(&wall->book, challenge->hash, answer->letter.from))
            continue;
        item.meeting = wall_tally_answer(wall, challenge, answer);
        item.who = answer->writer;
        item.others++;
    }
    if (item.others >= 0)
        news->items[news->count++] = item;
}

/* Answers are checked against the reader's own copy of the challenge. */
static void
gather_answers(struct wall *wall, struct news *news, int most)
{
    struct letters letters =
        mail_select(&wall->mail, is_answer_to_reader, wall);
    struct hashmap looked_at = {0};
    struct challenge challenge;

    for (const struct letter *letter = letters.items;
         letter < letters.items + letters.count && news->count < most;
         letter++) {
        struct hashmap_key key = {letter->hash, 0};

        if (hashmap_value(&looked_at, key) > 0 ||
            mail_distrusts(&wall->mail, letter) ||
            book_has_note(&wall->book, letter->hash, letter->from))
            continue;
        hashmap_increment(&looked_at, key);
        if (copies_find_challenge(wall->home, letter->hash, &challenge))
            take_answers(wall, &challenge, news);
        else
            mail_reject(&wall->mail, letter, VERDICT_FALSE);
    }
    hashmap_free(&looked_at);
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

static bool
has_line_for_account(const struct news *news, int64_t uid)
{
    for (int i = 0; i < news->count; i++)
        if (news->items[i].kind == NEWS_CHALLENGE &&
            news->items[i].who.uid == uid)
            return true;
    return false;
}

static void
take_challenge(struct wall *wall, const struct wall_row *row, struct news *news,
               bool may_add_line)
{
    struct news_item *answer = answer_by(news, row->letter.from);

    if (row->own_try != TRY_NONE || (answer == NULL && !may_add_line) ||
        !book_note(&wall->book,
                   (struct note){row->letter.hash, row->letter.from,
                                 date_local_day(wall->mail.now)}))
        return;
    if (answer != NULL)
        answer->sent_back = row->letter.hash;
    else
        news->items[news->count++] = (struct news_item){
            NEWS_CHALLENGE, row->letter.hash, row->subject, .who = row->sender};
}

/* Every account gets a line before any gets a second. */
static void
gather_challenges(struct wall *wall, struct news *news, int most)
{
    wall_gather(wall, WALL_FOR_YOU);
    for (int i = 0; i < wall->count; i++)
        take_challenge(
            wall, &wall->rows[i], news,
            news->count < most &&
                !has_line_for_account(news, wall->rows[i].sender.uid));
    for (int i = 0; i < wall->count; i++)
        take_challenge(wall, &wall->rows[i], news, news->count < most);
}

/* Returns the last day before today on which a daily was begun, or ANY_DAY. */
static int
last_daily(const struct home *home, int today)
{
    struct home_entry *entries;
    int count = home_list(home, ANY_DAY, &entries), day = ANY_DAY;

    for (int i = 0; i < count; i++)
        if (mode_has_main_board(entries[i].mode) && entries[i].day < today &&
            entries[i].day > today - DAILY_NEWS_DAYS)
            day = entries[i].day;
    free(entries);
    return day;
}

/* To be first of one is no news. */
static void
gather_daily(struct wall *wall, const char *shared_path, struct news *news)
{
    int today = date_local_day(wall->mail.now),
        day = last_daily(wall->home, today);
    struct news_item item = {NEWS_DAILY, .day = day};
    struct standings standings;

    if (day == ANY_DAY ||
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

/* Adds an item that is told once. `about` says in any words what it is. */
static void
tell_once(struct wall *wall, struct news *news, struct news_item item,
          const char *about)
{
    item.hash = hash_of_text(about);
    if (book_note(&wall->book,
                  (struct note){item.hash, 0, date_local_day(wall->mail.now)}))
        news->items[news->count++] = item;
}

static bool
concerns_reader(const struct wall *wall, const struct ruling *ruling)
{
    const struct contact *reader = &wall->reader;

    return ruling->kind == RULING_ANNOUNCE ||
           ((ruling->kind == RULING_BAN || ruling->kind == RULING_STRIKE ||
             (ruling->kind == RULING_RENAME && reader->guest[0] != '\0')) &&
            site_ruling(ruling->kind, reader->uid, NULL,
                        name_hash(reader->guest), ruling->what) == ruling);
}

/* The latest comes first. */
static void
gather_rulings(struct wall *wall, struct news *news, int most)
{
    const struct rulings *rulings = site_rulings();

    for (int i = rulings->count - 1; i >= 0 && news->count < most; i--) {
        const struct ruling *ruling = &rulings->items[i];

        if (wall->mail.now - ruling->made <
                (int64_t)RULING_NEWS_DAYS * SECONDS_PER_DAY &&
            concerns_reader(wall, ruling))
            tell_once(
                wall, news, (struct news_item){NEWS_RULING, .ruling = *ruling},
                sentence("%" PRId64 " %s", ruling->made, ruling->what).text);
    }
}

/* Only the last season is news. */
static void
gather_winners(struct wall *wall, const char *shared_path, struct news *news,
               int most)
{
    int month = date_month(date_month(date_local_day(wall->mail.now)) - 1);
    struct board winners = winners_load(shared_path);

    for (int i = 0; i < winners.count && news->count < most; i++) {
        const struct row *row = &winners.rows[i];
        struct news_item item = {
            NEWS_WINNER, .day = month, .winner = row_player(row),
            .league = row->league, .is_reader = row_is_of(row, wall->home)};

        if (date_month(row->day) == month)
            tell_once(wall, news, item,
                      sentence("%d %" PRId64 " %s %d %d", month, row->uid,
                               row->guest, row->league.rules->version,
                               row->league.untimed)
                          .text);
    }
    board_free(&winners);
}

void
news_gather(struct wall *wall, const char *shared_path, struct news *news,
            int most)
{
    if (!mail_is_shared(&wall->mail))
        return;
    gather_rulings(wall, news, most);
    gather_answers(wall, news, most);
    gather_challenges(wall, news, most);
    gather_winners(wall, shared_path, news, most);
    if (news->count < most)
        gather_daily(wall, shared_path, news);
}

void
news_drop(struct news *news, uint64_t hash, int day)
{
    int kept = 0;

    for (int i = 0; i < news->count; i++)
        if (news_item_hash(&news->items[i]) != hash ||
            (hash == 0 && news->items[i].day != day))
            news->items[kept++] = news->items[i];
    news->count = kept;
}
