#include "admin/reports.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "admin/player_search.h"
#include "base/date.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "boards/results.h"
#include "guests/name_policy.h"
#include "site/attendance.h"
#include "site/names.h"
#include "site/site_file.h"
#include "site/verdicts.h"

static void
print_player(const struct desk *desk, const struct site_player *who)
{
    utf8_print_safely(desk->out, who->account.text);
    fputc('\t', desk->out);
    utf8_print_safely(desk->out, name_of_guest(who->uid, who->guest).text);
    fputc('\t', desk->out);
}

static bool
is_banned(const struct site_player *who)
{
    return site_ruling(RULING_BAN, who->uid, who->account.text, who->guest_hash,
                       NULL) != NULL;
}

static const char *
state_of(const struct desk *desk, const struct listed_player *entry)
{
    const struct site_player *who = &entry->who;

    if (is_banned(who))
        return "banned";
    if (who->guest[0] == '\0')
        return strcmp(who->account.text, account_name(who->uid).text) == 0
                   ? "member"
                   : "gone";
    if (name_holds_forbidden_word(name_of_guest(who->uid, who->guest).text))
        return "bad-name";
    return entry->has_folder || who->uid != desk->guests_uid ||
                   !errand_reaches_guests(desk)
               ? "guest"
               : "gone";
}

static int
last_seen_first(const void *first, const void *second)
{
    const struct listed_player *a = first, *b = second;
    int order = a->seen != b->seen
                    ? COMPARE(b->seen, a->seen)
                    : strcmp(a->who.account.text, b->who.account.text);

    return order != 0 ? order : strcasecmp(a->who.guest, b->who.guest);
}

bool
report_players(struct desk *desk, const struct order *order,
               struct fault *fault)
{
    struct player_list players = {0};
    bool ok = player_search_all(desk, false, &players, fault);

    (void)order;
    if (ok)
        fputs("player\tguest\tseen\tstate\tkeys\n", desk->out);
    if (players.count > 0)
        qsort(players.entries, (size_t)players.count, sizeof *players.entries,
              last_seen_first);
    for (int i = 0; ok && i < players.count; i++) {
        const struct listed_player *entry = &players.entries[i];

        print_player(desk, &entry->who);
        fprintf(desk->out, "%s\t%s\t",
                entry->seen != NEVER_SEEN ? date_format_day(entry->seen).text
                                          : "-",
                state_of(desk, entry));
        utf8_print_safely(desk->out, entry->keys);
        fputc('\n', desk->out);
    }
    player_list_free(&players);
    return ok;
}

static int
earliest_first(const void *a, const void *b)
{
    return COMPARE(((const struct attendee *)a)->time,
                   ((const struct attendee *)b)->time);
}

static bool
list_playing(const struct errand *errand, struct fault *fault)
{
    struct attendee *attendees;
    int count = attendance_list(ERRAND_SHARED_PATH, &attendees);

    (void)fault;
    if (count > 0)
        qsort(attendees, (size_t)count, sizeof *attendees, earliest_first);
    for (int i = 0; i < count; i++)
        if (attendees[i].is_playing)
            errand_answer(errand, &attendees[i]);
    free(attendees);
    return true;
}

bool
report_who(struct desk *desk, const struct order *order, struct fault *fault)
{
    struct errand errand = {list_playing, .item_size = sizeof(struct attendee)};
    bool ok = errand_run(desk, &errand, fault);
    struct attendee *playing = errand.items;

    (void)order;
    if (ok)
        fputs("player\tguest\tsince\n", desk->out);
    for (int i = 0; ok && i < errand.count; i++) {
        struct attendee *one = &playing[i];
        int64_t since = CLAMP(one->time, 0, desk->now);

        if (!player_check_answer(&one->who))
            continue;
        if (one->is_guest && one->who.guest[0] == '\0')
            text_append(one->who.guest, sizeof one->who.guest, "(no name)");
        print_player(desk, &one->who);
        fprintf(desk->out, "%s %s\n",
                date_format_day(date_local_day(since)).text,
                date_local_clock(since).text);
    }
    free(playing);
    return ok;
}

static void
print_stats(const struct desk *desk, const struct player_list *players,
            int playing)
{
    int today = 0, week = 0, guests = 0, banned = 0;
    struct results results;

    for (int i = 0; i < players->count; i++) {
        const struct listed_player *entry = &players->entries[i];

        today += entry->seen == desk->today;
        week += entry->seen > desk->today - DAYS_A_WEEK;
        guests += entry->who.guest[0] != '\0';
        banned += is_banned(&entry->who);
    }
    results_open(&results, desk->folder);

    int closed = results_last_closed(&results, desk->today);

    results_close(&results);
    fprintf(desk->out,
            "playing now\t%d\nplayed today\t%d\nplayed this week\t%d\n"
            "members\t%d\nguests\t%d\nbanned\t%d\nclosed up to\t%s\n",
            playing, today, week, players->count - guests, guests, banned,
            closed != NO_CLOSED_DAY ? date_format_day(closed).text : "-");
}

bool
report_stats(struct desk *desk, const struct order *order, struct fault *fault)
{
    struct errand playing = {list_playing,
                             .item_size = sizeof(struct attendee)};
    struct player_list players = {0};
    bool ok = errand_run(desk, &playing, fault) &&
              player_search_all(desk, false, &players, fault);

    (void)order;
    if (ok)
        print_stats(desk, &players, playing.count);
    free(playing.items);
    player_list_free(&players);
    return ok;
}

bool
report_config(struct desk *desk, const struct order *order, struct fault *fault)
{
    (void)order;
    config_print(site_config(), desk->out);
    if (!site_file_check_mode(desk->folder, RULINGS_FILE, S_IFREG, fault) ||
        !site_file_check_mode(desk->folder, RESULTS_FOLDER, S_IFDIR, fault))
        return false;
    return desk->config_is_sound ||
           fault_set(fault, _("%.700s/%s needs mending"), desk->shared_path,
                     CONFIG_FILE);
}
