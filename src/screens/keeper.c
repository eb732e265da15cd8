#include "screens/keeper.h"

#include <string.h>

#include "base/date.h"
#include "base/text.h"
#include "screens/words.h"
#include "store/guests.h"

void
keeper_tell_damage(struct session *session, const struct fault *damage)
{
    if (damage->text[0] != '\0')
        session_notify(session, "Left alone: %.150s", damage->text);
}

static bool
is_first_attempt(const struct home *home, const struct game *daily)
{
    struct game first;
    struct match match;
    struct fault ignored;

    return !home_find_daily(home, date_day(daily->record.began), &first, &match,
                            &ignored) ||
           strcmp(first.file, daily->file) == 0;
}

void
keeper_save(struct session *session, struct game *game)
{
    char before[FILE_NAME_SIZE];
    struct fault fault;

    memcpy(before, game->file, sizeof before);
    if (!home_save(&session->home, game, &fault)) {
        if (!session->said_cannot_save)
            session_notify(session, "Cannot save: %.100s", fault.text);
        session->said_cannot_save = true;
    }
    if (strcmp(before, game->file) == 0)
        return;
    if (game->record.mode == MODE_DAILY &&
        !is_first_attempt(&session->home, game))
        session_notify(session, "Another window began this daily first, so "
                                "this game does not count");
    if (session->home.guest[0] != '\0')
        guest_trim(&session->home, session_today(session));
}

void
keeper_open_standings(struct session *session, struct standings *standings)
{
    struct fault fault;

    if (!standings_open(standings, &session->home, session->shared_path,
                        session_today(session), &fault))
        session_notify(session, "No shared boards: %.150s", fault.text);
    else if (!standings_publish(standings, &fault))
        session_notify(session, "Cannot post: %.150s", fault.text);
}

static void
write_parting(struct session *session, const struct record *record, int streak)
{
    char *text = session->parting;
    const size_t size = sizeof session->parting;
    struct match match;
    const struct player *player = &match.player[0];

    record_replay(record, &match);
    text[0] = '\0';
    text_append(text, size, "touhu daily %s\n",
                date_format_day(date_day(record->began)).text);
    for (int arrow = 0; arrow < ARROWS; arrow++)
        text_append(text, size, "%s%s",
                    arrow > 0 && arrow % ARROWS_PER_ROUND == 0 ? " " : "",
                    arrow_symbol(player_arrow(player, arrow),
                                 session->canvas.display.unicode));
    text_append(text, size, "\nScore %d, %d/%d in, %d %s in a row\n",
                player->score, player->hits, ARROWS, streak,
                streak == 1 ? "day" : "days");
}

int
keeper_finish_daily(struct session *session, const struct game *game)
{
    int day = date_day(game->record.began);
    struct standings standings;

    if (!is_first_attempt(&session->home, game))
        return 0;
    keeper_open_standings(session, &standings);

    /* Counted from the eve, since this one may not have been saved. */
    const struct history *history = &standings.history;
    int streak =
        1 + (history_daily(history, day - 1) ? history_streak(history, day - 1)
                                             : 0);

    standings_close(&standings);
    write_parting(session, &game->record, streak);
    return streak;
}
