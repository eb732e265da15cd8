#include "profile/board_feed.h"

#include <string.h>

#include "banquet/live_folder.h"
#include "base/translate.h"

#define FIRST_ROWS 100
#define ROWS_GROWTH 4
#define LOOK_EVERY SECONDS(1)
/* While a long history is read, its index is saved after this many games. */
#define INDEX_EVERY 5000

void
feed_open(struct board_feed *feed, const struct home *home,
          const char *shared_path, int today, nanos now, struct notice *notice)
{
    struct fault fault;

    feed->is_open = true;
    feed->shared_path = shared_path;
    feed->watch = folder_watch_open(shared_path, now / SECONDS(1));
    if (!standings_begin(&feed->standings, home, shared_path, today, &fault))
        notice_show(notice, _("No shared boards: %s"), fault.text);
    feed->is_shared = feed->standings.shared.folder >= 0;
    feed_turn_to(feed, feed->page);
}

void
feed_close(struct board_feed *feed)
{
    if (!feed->is_open)
        return;
    board_free(&feed->board);
    maker_free(&feed->maker);
    folder_watch_close(&feed->watch);
    standings_close(&feed->standings);
}

void
feed_turn_to(struct board_feed *feed, enum board_page page)
{
    board_free(&feed->board);
    feed->page = page;
    feed->most_rows = FIRST_ROWS;
    feed->has_board = feed->has_more = false;
    feed->stale = true;
}

void
feed_ask_for_more(struct board_feed *feed)
{
    if (!feed->has_more || feed->most_rows > INT32_MAX / ROWS_GROWTH)
        return;
    feed->most_rows *= ROWS_GROWTH;
    feed->has_more = false;
    feed->stale = true;
}

static bool
is_making_board(const struct board_feed *feed)
{
    return feed->standings.shared.listing != NULL || feed->stale ||
           feed->searching;
}

/* Half-written files and a banquet's live files do not change a board. */
static void
take_change(const char *name, bool exists, void *context)
{
    struct board_feed *feed = context;

    (void)exists;
    feed->changed |=
        name[0] != '.' && strncmp(name, LIVE_PREFIX, strlen(LIVE_PREFIX)) != 0;
}

/* Lists a changed folder again. It waits for the board that is being made, or a
 * folder that is always changing would never show one. */
static void
look_for_news(struct board_feed *feed, nanos now)
{
    struct shared *shared = &feed->standings.shared;

    if (!folder_watch_read(&feed->watch, now / SECONDS(1), take_change, feed))
        feed->changed = true;
    if (now < feed->last_look + LOOK_EVERY || is_making_board(feed))
        return;
    feed->last_look = now;
    if (!feed->changed)
        return;
    shared_close(shared);
    shared_open(shared, feed->shared_path, feed->standings.home, IGNORE_FAULT);
    feed->changed = false;
    feed->stale = true;
}

static struct board_request
request_of(const struct board_feed *feed)
{
    int today = feed->standings.today;

    if (feed->page == PAGE_BEST)
        return (struct board_request){BOARD_BEST, today, today,
                                      feed->most_rows};
    if (feed->page == PAGE_SEASON)
        return (struct board_request){BOARD_SEASON, feed->month, today,
                                      feed->most_rows};
    return (struct board_request){BOARD_DAY, feed->day, today, feed->most_rows};
}

static bool
make_board(struct board_feed *feed, struct fault *fault)
{
    struct standings *standings = &feed->standings;

    if (feed->page == PAGE_OWN) {
        board_free(&feed->board);
        feed->has_more = standings->history.finished > feed->most_rows;
        feed->has_board = true;
        feed->stale = feed->searching = false;
        return history_list(&standings->history, feed->most_rows,
                            &feed->board) ||
               fault_set(fault, _("out of memory"));
    }
    if (feed->stale) {
        maker_free(&feed->maker);
        maker_begin(&feed->maker, &standings->shared,
                    &standings->history.dailies, request_of(feed));
    }

    bool ok = maker_continue(&feed->maker, fault);

    feed->stale = false;
    feed->searching = !feed->maker.done;
    if (feed->searching)
        return ok;
    board_free(&feed->board);
    feed->board = maker_take_board(&feed->maker);
    feed->has_board = true;
    feed->has_more = feed->maker.has_more;
    return ok;
}

/* An old game may prove to be the best, which is then still to be posted. */
static void
read_history(struct board_feed *feed)
{
    struct history *history = &feed->standings.history;

    history_read_more(history);
    if (history->unread == 0 || history->unindexed >= INDEX_EVERY)
        history_keep_index(history);
    feed->published &= history->unread > 0;
    feed->stale = history->unread == 0 || feed->page == PAGE_OWN;
}

void
feed_work(struct board_feed *feed, nanos now, struct notice *notice)
{
    struct standings *standings = &feed->standings;
    struct fault fault;

    look_for_news(feed, now);
    if (!is_making_board(feed) && standings->history.unread > 0)
        read_history(feed);
    if (standings->shared.listing != NULL &&
        !shared_list_more(&standings->shared))
        notice_show(notice, "%s", _("out of memory"));
    if (standings->shared.listing != NULL)
        return;
    if (!feed->published && !standings_publish(standings, &fault))
        notice_show(notice, _("Cannot post: %s"), fault.text);
    feed->published = true;
    if (is_making_board(feed) && !make_board(feed, &fault))
        notice_show(notice, "%s", fault.text);
}

nanos
feed_deadline(const struct board_feed *feed, nanos now)
{
    nanos next_look = feed->last_look + LOOK_EVERY;

    if (is_making_board(feed) || feed->standings.history.unread > 0)
        return now;
    if (feed->changed || (feed->is_shared && !feed->watch.hears_all))
        return GREATER(next_look, now);
    return NEVER;
}

int
feed_descriptor(const struct board_feed *feed)
{
    return feed->is_open && !feed->changed ? feed->watch.descriptor : -1;
}
