#include "shell/shell.h"

#include <string.h>

#include "base/date.h"
#include "base/translate.h"
#include "shell/help.h"
#include "shell/keys.h"
#include "shell/report.h"
#include "view/hud.h"

#define LAG_TEST_KEY 't'

void
shell_go(struct shell *shell, struct route route)
{
    navigation_go(&shell->navigation, route);
}

void
shell_guard_input(struct shell *shell)
{
    input_guard_hand_over(&shell->input_guard, HANDOVER_UNASKED,
                          shell->clock.now);
}

void
shell_expect_stray_tap(struct shell *shell)
{
    input_guard_hand_over(&shell->input_guard, HANDOVER_MID_THROW,
                          shell->clock.now);
}

static enum throw_keys
throw_keys(const struct shell *shell)
{
    if (!shell->navigation.screen->type->throws)
        return THROWS_NOTHING;
    return preferences_untimed(&shell->preferences) ? THROWS_UNTIMED
                                                    : THROWS_TIMED;
}

/* The title is brushed in the language's own script, so it is drawn afresh. */
static void
fit_language(struct shell *shell)
{
    const struct language *language =
        shell->canvas.display.unicode
            ? preferences_language(&shell->preferences)
            : ENGLISH;

    if (language == language_in_use())
        return;
    language_use(language);
    backdrop_free(&shell->backdrop);
}

void
shell_set(struct shell *shell, enum setting setting, int value)
{
    struct fault fault;

    if (!preferences_set(&shell->preferences, setting, value, &fault) &&
        !shell->storage.keeps_nothing)
        notice_show(&shell->notice, _("Cannot save the setting: %s"),
                    fault.text);
    fit_language(shell);
}

/* What a guest chose before giving a name goes with them. */
void
shell_follow_visit(struct shell *shell)
{
    struct settings chosen = shell->preferences.stored;

    shell->storage.home = visit_home(&shell->visit);
    shell->storage.keeps_nothing = !shell->visit.has_name;
    if (!shell->visit.has_name)
        return;
    preferences_load(&shell->preferences, &shell->storage.home);
    for (int i = 0; i < SETTINGS; i++)
        if (chosen.value[i] != SETTING_UNSET)
            shell_set(shell, (enum setting)i, chosen.value[i]);
    fit_language(shell);
}

/* A guest with no name is known by their key, or else only for this visit. */
struct identity
shell_identity(const struct shell *shell)
{
    const struct visit *visit = &shell->visit;
    const struct home *home = &shell->storage.home;
    struct identity identity = {{home->uid, name_hash(home->guest)}, ""};

    if (!visit_lacks_name(visit)) {
        memcpy(identity.guest, home->guest, sizeof identity.guest);
        return identity;
    }
    identity.player = (struct player){visit->host.uid, visit->stand_in};
    text_append(identity.guest, sizeof identity.guest, "Guest %03d",
                (int)(visit->stand_in % 1000));
    return identity;
}

int
shell_today(const struct shell *shell)
{
    return date_day(shell->clock.unix_time);
}

struct record
shell_new_record(struct shell *shell, struct layout_name layout)
{
    if (layout.rules == NULL)
        layout = (struct layout_name){
            rules_newest(),
            (int64_t)(rng_next(&shell->seeds.rng) & LARGEST_SHORT_SEED)};
    return home_new_record(&shell->storage.home, layout.rules, layout.seed,
                           shell->clock.unix_time);
}

struct daily_standing
shell_finish_daily(struct shell *shell, const struct saved_game *daily)
{
    struct daily_standing standing = storage_post_daily(
        &shell->storage, daily, shell_today(shell), &shell->notice);

    if (standing.streak > 0)
        parting_share_daily(&shell->parting, &daily->record, standing.streak,
                            shell->canvas.display.unicode);
    return standing;
}

static void
change_screen(struct shell *shell)
{
    if (!navigation_is_leaving(&shell->navigation))
        return;
    if (shell->navigation.screen != NULL)
        input_guard_hand_over(&shell->input_guard, HANDOVER_CHOSEN,
                              shell->clock.now);
    notice_clear(&shell->notice);
    navigation_arrive(&shell->navigation, shell);
}

static bool
is_too_small(const struct shell *shell)
{
    return shell->canvas.grid.cols < LEAST_COLS ||
           shell->canvas.grid.rows < LEAST_ROWS;
}

static bool
is_paused(const struct shell *shell)
{
    return shell->helping || is_too_small(shell);
}

static bool
stands_still(const struct shell *shell)
{
    return is_paused(shell) && (shell->navigation.screen == NULL ||
                                !shell->navigation.screen->type->is_live);
}

void
shell_start(struct shell *shell, const struct display *display,
            struct route first)
{
    shell->clock.now = SECONDS(1); /* a stamp of 0 means none */
    shell->drift.last_input = shell->clock.now;
    shell_fit(shell, display);
    shell_go(shell, first);
    change_screen(shell);
}

void
shell_interrupt(struct shell *shell)
{
    struct screen *screen = shell->navigation.screen;

    if (screen != NULL)
        screen->type->handle(screen, &(struct event){.type = EVENT_CANCEL});
}

void
shell_fit(struct shell *shell, const struct display *display)
{
    /* It may be in a script that can no longer be shown. */
    if (shell->canvas.display.any_script && !display->any_script &&
        language_in_use() != ENGLISH)
        notice_clear(&shell->notice);
    if (!canvas_fit(&shell->canvas, display))
        navigation_fail(&shell->navigation, _("out of memory"));
    else if (is_too_small(shell))
        shell_interrupt(shell);
    fit_language(shell);
}

void
shell_pass_time(struct shell *shell, nanos elapsed)
{
    if (stands_still(shell))
        return;
    shell->clock.now += elapsed;
    shell->notice.age += elapsed;
}

/* A press on a key's name in the prompt is that key. */
static struct event
as_meant(const struct shell *shell, const struct event *event)
{
    int key = canvas_key_pressed(&shell->canvas, event);

    return key != 0 ? (struct event){EVENT_KEY, key, .seen = event->seen}
                    : *event;
}

static struct help
help_for(const struct screen *screen)
{
    struct help help = {.game_goes_on = screen->type->is_live};

    if (screen->type->explain != NULL)
        screen->type->explain(screen, &help);
    return help;
}

static void
press_in_help(struct shell *shell, enum action action)
{
    struct help help = help_for(shell->navigation.screen);

    if (action == ACTION_HELP &&
        ++shell->help_page < help_pages(&help, &shell->canvas))
        return;
    shell->helping = false;
    input_guard_hand_over(&shell->input_guard, HANDOVER_CHOSEN,
                          shell->clock.now);
}

static void
leave_for(struct shell *shell, enum screen_name screen)
{
    shell_interrupt(shell);
    shell_go(shell, (struct route){.screen = screen});
}

static void
dispatch(struct shell *shell, const struct event *event, bool typing)
{
    struct screen *screen = shell->navigation.screen;
    enum action action = typing ? ACTION_NONE : key_action(event);
    bool takes_offer = shell->notice.offers_lag_test && event_is_press(event) &&
                       event->key == LAG_TEST_KEY;

    if (event_is_press(event))
        notice_dismiss_if_read(&shell->notice);
    if (action == ACTION_QUIT) {
        leave_for(shell, SCREEN_QUIT);
    } else if (is_paused(shell)) {
        if (shell->helping && event_is_press(event))
            press_in_help(shell, action);
    } else if (action == ACTION_HELP) {
        shell_interrupt(shell);
        shell->helping = true;
        shell->help_page = 0;
    } else if (action == ACTION_MENU || takes_offer) {
        leave_for(shell, takes_offer ? SCREEN_TAP_ALONG : SCREEN_TITLE);
    } else {
        screen->type->handle(screen, event);
    }
}

void
shell_handle(struct shell *shell, const struct event *event)
{
    bool typing =
        shell->navigation.screen->type->takes_text && !is_too_small(shell);
    struct event meant = as_meant(shell, event);

    if (event->type == EVENT_TEXT && !typing)
        return;

    shell->drift.last_input = shell->clock.now;
    /* In a pause the clock stands still, and no run of presses could end. */
    if (is_paused(shell))
        shell->input_guard.handover = HANDOVER_NONE;
    if (input_guard_drops(&shell->input_guard,
                          action_repeats(key_action(&meant)) ? &meant : event,
                          throw_keys(shell), shell->clock.now))
        return;
    dispatch(shell, &meant, typing);
    change_screen(shell);
}

static nanos
screen_deadline(const struct shell *shell)
{
    const struct screen *screen = shell->navigation.screen;

    return screen->type->deadline != NULL ? screen->type->deadline(screen)
                                          : NEVER;
}

static bool
wind_shows(const struct shell *shell)
{
    return shell->backdrop.stage.field.wind != 0 && !shell->canvas.display.calm;
}

/* While something else moves, the wind keeps step with it, and adds no frames.
 */
nanos
shell_deadline(const struct shell *shell)
{
    if (stands_still(shell))
        return NEVER;

    nanos due = screen_deadline(shell);
    nanos guard_due = input_guard_deadline(&shell->input_guard,
                                           throw_keys(shell), shell->clock.now);

    if (due == NEVER && wind_shows(shell))
        due = GREATER(drift_deadline(&shell->drift), shell->clock.now);
    return LESSER(due, guard_due);
}

int
shell_descriptor(const struct shell *shell)
{
    const struct screen *screen = shell->navigation.screen;

    return !is_paused(shell) && screen->type->descriptor != NULL
               ? screen->type->descriptor(screen)
               : -1;
}

void
shell_advance(struct shell *shell, const struct sight *sight)
{
    struct screen *screen = shell->navigation.screen;

    if (wind_shows(shell))
        drift_advance(&shell->drift, shell->clock.now);
    if (!stands_still(shell) && screen->type->advance != NULL)
        screen->type->advance(screen, sight);
    if (input_guard_advance(&shell->input_guard, throw_keys(shell), sight->seen,
                            shell->clock.now) &&
        screen->type->throws)
        screen->type->handle(screen, &(struct event){.type = EVENT_STILL_HELD});
    change_screen(shell);
}

/* One at a time, and not over a notice that is still to be read. */
static void
tell_what_waits(struct shell *shell)
{
    struct preferences *preferences = &shell->preferences;

    if (shell->notice.text[0] != '\0' ||
        shell->navigation.screen->type->takes_text)
        return;
    if (preferences->has_complaint) {
        notice_show(&shell->notice, _("Skipped: %s"),
                    preferences_complaint(preferences).text);
        preferences->has_complaint = false;
    } else if (!shell->told_of_hidden_lag &&
               report_lag_is_hidden(&shell->terminal) &&
               !preferences_know_lag(preferences, shell->terminal.relay) &&
               !preferences_untimed(preferences)) {
        notice_show(&shell->notice, "%s", report_advice(&shell->terminal).text);
        shell->notice.offers_lag_test = shell->terminal.relay != RELAY_TMUX;
        shell->told_of_hidden_lag = true;
    }
}

static void
post_owed_daily(struct shell *shell)
{
    if (storage_can_post_owed_daily(&shell->storage))
        shell_finish_daily(shell, &shell->storage.owed_daily);
}

static bool
is_still(const struct shell *shell)
{
    return !is_paused(shell) && screen_deadline(shell) == NEVER;
}

void
shell_prepare(struct shell *shell)
{
    struct screen *screen = shell->navigation.screen;

    if (screen->type->prepare != NULL)
        screen->type->prepare(screen);
    if (navigation_is_leaving(&shell->navigation)) {
        change_screen(shell);
        screen = shell->navigation.screen;
        if (screen == NULL)
            return;
        if (screen->type->prepare != NULL)
            screen->type->prepare(screen);
    }
    if (is_still(shell))
        post_owed_daily(shell);
    tell_what_waits(shell);
}

struct stamp
shell_draw(struct shell *shell)
{
    const struct screen *screen = shell->navigation.screen;
    const struct notice *notice = &shell->notice;

    shell->canvas.grid.cursor = (struct cursor){0};
    if (is_too_small(shell)) {
        hud_too_small(&shell->canvas);
        return (struct stamp){.time = shell->clock.now};
    }

    const char *guard_words = input_guard_words(
        &shell->input_guard, throw_keys(shell), shell->clock.now);

    shell->canvas.drops_presses = guard_words != NULL;

    nanos timed = screen->type->draw(screen, &shell->canvas, &shell->backdrop);

    if (guard_words != NULL)
        prompt_draw(&shell->canvas, (struct phrase){guard_words, guard_words});
    if (notice->text[0] != '\0')
        hud_notice(&shell->canvas, notice->text,
                   notice->offers_lag_test ? LAG_TEST_KEY : 0);
    if (shell->helping) {
        struct help help = help_for(screen);

        shell->canvas.grid.cursor = (struct cursor){0};
        help_draw(&help, shell->help_page, &shell->canvas, &shell->backdrop);
    }
    if (timed == 0)
        return (struct stamp){.time = shell->clock.now};

    bool moves = screen_deadline(shell) <= step_time(shell->clock.now, 1);

    return (struct stamp){timed, true, moves ? step_time(0, 1) : 0};
}

static void
settle(struct shell *shell)
{
    saving_settle(&shell->storage.saving, &shell->storage.home,
                  shell_today(shell), &shell->notice);
}

bool
shell_after_frame(struct shell *shell)
{
    struct sentence told = shell->storage.saving.told;

    if (is_still(shell))
        settle(shell);
    return strcmp(told.text, shell->storage.saving.told.text) != 0;
}

void
shell_catch_up(struct shell *shell)
{
    struct saving *saving = &shell->storage.saving;

    shell_interrupt(shell);
    notice_clear(&shell->notice);
    saving->told.text[0] = '\0';
    settle(shell);
    if (saving->told.text[0] == '\0')
        notice_clear(&shell->notice);
    if (shell->storage.daily_is_owed)
        shell_finish_daily(shell, &shell->storage.owed_daily);
    shell->parting.trouble = text_start(shell->notice.text, SIZE_MAX);
}

void
shell_close(struct shell *shell)
{
    navigation_close(&shell->navigation);
    saving_free(&shell->storage.saving);
    visit_end(&shell->visit);
    canvas_free(&shell->canvas);
    backdrop_free(&shell->backdrop);
}
