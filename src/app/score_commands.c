#include "app/score_commands.h"

#include <jansson.h>
#include <limits.h>
#include <string.h>

#include "app/wait.h"
#include "base/date.h"
#include "base/translate.h"
#include "base/unicode.h"
#include "base/utf8.h"
#include "boards/standings.h"
#include "guests/name_policy.h"
#include "site/names.h"

static bool
read_date(const char *word, int today, int *day, struct fault *fault)
{
    *day = strcmp(word, "today") == 0       ? today
           : strcmp(word, "yesterday") == 0 ? today - 1
                                            : date_parse_day(word);
    return *day > 0 || fault_set(fault, _("'%s' is not a date like 2026-12-25"),
                                 text_excerpt(word).text);
}

/* Any day of a month stands for its season. */
static bool
read_season(const char *word, int today, int *day, struct fault *fault)
{
    *day = strcmp(word, "this") == 0   ? today
           : strcmp(word, "last") == 0 ? date_month(today) - 1
                                       : date_parse_month(word);
    return *day > 0 || fault_set(fault, _("'%s' is not a month like 2026-12"),
                                 text_excerpt(word).text);
}

bool
read_scores(struct invocation *invocation, struct fault *fault)
{
    const char *date = invocation->option[OPTION_DATE],
               *season = invocation->option[OPTION_SEASON];
    bool is_best = invocation->option[OPTION_BEST] != NULL;
    int today = date_local_day(wait_unix_time());
    struct route *route = &invocation->route;

    route->board = season != NULL ? BOARD_SEASON
                   : is_best      ? BOARD_BEST
                                  : BOARD_DAY;
    invocation->as_json = invocation->option[OPTION_JSON] != NULL;
    /* The screen shows only the best up to today. */
    invocation->must_print = invocation->as_json || (is_best && date != NULL);
    if (season != NULL && (date != NULL || is_best))
        return fault_set(fault,
                         _("--season goes with neither --date nor --best"));
    if (season != NULL)
        return read_season(season, today, &route->day, fault);
    return date == NULL || read_date(date, today, &route->day, fault);
}

/* Scripts rely on these formats, so they are always in English. */
static void
print_table(const struct board *board)
{
    fputs("rank\tplayer\tguest\tscore\thits\tdate\n", stdout);
    for (int i = 0; i < board->count; i++) {
        const struct row *row = &board->rows[i];

        if (!mode_has_main_board(row->league.mode))
            continue;
        printf("%d\t", row->place);
        utf8_print_safely(stdout, row->account.text);
        fputc('\t', stdout);
        utf8_print_safely(stdout, name_of_guest(row->uid, row->guest).text);
        printf("\t%d\t%d\t%s\n", row_score(row), row_hits(row),
               (row->season.days > 0 ? date_format_month
                                     : date_format_day)(row->day)
                   .text);
    }
}

static json_t *
row_as_json(const struct row *row)
{
    struct site_player player = row_player(row);
    struct league league = row->league;

    if (!unicode_check_text(player.account.text, IGNORE_FAULT))
        snprintf(player.account.text, sizeof player.account.text, "#%" PRId64,
                 player.uid);

    json_t *object =
        json_pack("{s:i, s:s, s:s, s:s, s:i, s:i, s:i, s:b, s:s}", "rank",
                  row->place, "player", player.account.text, "guest",
                  name_of_guest(row->uid, row->guest).text, "name",
                  name_in_full(&player).text, "score", row_score(row), "hits",
                  row_hits(row), "rules", league.rules->version, "timed",
                  !league.untimed, "league",
                  sentence("rules %d, %s", league.rules->version,
                           league.untimed ? "untimed" : "timed")
                      .text);

    if (row->season.days > 0)
        json_object_set_new(object, "days", json_integer(row->season.days));
    else
        json_object_set_new(object, "date",
                            json_string(date_format_day(row->day).text));
    return object;
}

static json_t *
banquet_as_json(const struct row *winner)
{
    return json_pack(
        "{s:s, s:s, s:s, s:[]}", "id",
        strike_word(winner->league.mode, winner->day, winner->seed).text,
        "table", name_of_table(winner->table), "began",
        date_format_time(winner->began).text, "rows");
}

/* Jansson fails cleanly when it is given the NULL of an earlier failure. */
static bool
add_rows(json_t *top, const struct board *board)
{
    json_t *rows = json_object_get(top, "rows");

    for (int i = 0; i < board->count; i++) {
        const struct row *row = &board->rows[i];
        bool is_banquet = modes[row->league.mode].is_live;

        if (is_banquet && (i == 0 || !rows_are_rivals(row - 1, row))) {
            json_t *banquet = banquet_as_json(row);

            if (json_array_append_new(json_object_get(top, "banquets"),
                                      banquet) != 0)
                return false;
            rows = json_object_get(banquet, "rows");
        }
        if ((is_banquet || mode_has_main_board(row->league.mode)) &&
            json_array_append_new(rows, row_as_json(row)) != 0)
            return false;
    }
    return true;
}

static bool
print_json(const struct board *board, struct board_request request,
           int last_closed, struct fault *fault)
{
    static const char *const kinds[] = {
        [BOARD_DAY] = "day", [BOARD_BEST] = "best", [BOARD_SEASON] = "season"};
    const struct sentence *label = site_config()->label;
    bool is_season = request.kind == BOARD_SEASON;
    json_t *top = json_pack(
        "{s:s, s:s, s:s, s:s, s:b, s:[]}", "site", label[SITE_NAME].text,
        "timezone",
        label[SITE_ZONE].text[0] != '\0' ? label[SITE_ZONE].text : "UTC",
        "board", kinds[request.kind], is_season ? "season" : "date",
        (is_season ? date_format_month : date_format_day)(request.day).text,
        "closed",
        (is_season ? date_next_month(request.day) - 1 : request.day) <=
            last_closed,
        "rows");

    if (request.kind == BOARD_DAY)
        json_object_set_new(top, "banquets", json_array());

    bool ok = top != NULL && add_rows(top, board);

    if (ok) {
        json_dumpf(top, stdout, 0);
        fputc('\n', stdout);
    }
    json_decref(top);
    return ok || fault_set(fault, _("out of memory"));
}

bool
print_scores(const struct invocation *invocation, struct fault *fault)
{
    const struct route *route = &invocation->route;
    int today = date_local_day(wait_unix_time());
    struct board_request request = {
        route->board, route->day > 0 ? route->day : today, today, INT_MAX};
    struct standings standings;
    struct board board = {0};
    struct home home;

    home_locate(&home);

    bool ok = standings_open(&standings, &home, invocation->shared_path, today,
                             fault) &&
              maker_make(&standings.shared, &standings.history.dailies, request,
                         &board, fault);

    /* Scripts need a rank in every row, so rank just the printed rows. */
    board_assign_places(&board);
    if (ok)
        language_use(ENGLISH);
    if (ok && invocation->as_json)
        ok = print_json(&board, request,
                        results_last_closed(&standings.shared.results, today),
                        fault);
    else if (ok)
        print_table(&board);
    board_free(&board);
    standings_close(&standings);
    return ok;
}
