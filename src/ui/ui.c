#include "ui/ui.h"

#include <string.h>

#include "base/date.h"
#include "base/translate.h"
#include "boards/winners.h"
#include "scenery/wind.h"
#include "ui/report.h"
#include "widgets/hud.h"
#include "widgets/keys.h"

#define LAG_TEST_KEY 't'
#define NOTICE_READING_TIME SECONDS(2)

void
ui_go(struct ui *ui, struct route route)
{
    navigation_go(&ui->navigation, route);
}

void
ui_guard_input(struct ui *ui)
{
    input_guard_hand_over(&ui->input_guard, HANDOVER_UNASKED, ui->clock.now);
}

static enum throw_keys
throw_keys(const struct ui *ui)
{
    if (!ui->navigation.screen->type->throws)
        return THROWS_NOTHING;
    return preferences_untimed(&ui->preferences) ? THROWS_UNTIMED
                                                 : THROWS_TIMED;
}

/* A change of language frees the backdrop, whose title is in that language. */
static void
fit_language(struct ui *ui)
{
    const struct language *language =
        ui->canvas.display.unicode ? preferences_language(&ui->preferences)
                                   : ENGLISH;

    if (language == language_in_use())
        return;
    language_use(language);
    backdrop_free(&ui->backdrop);
}

void
ui_set(struct ui *ui, enum setting setting, int value)
{
    struct fault fault;

    if (!preferences_set(&ui->preferences, setting, value, &fault) &&
        !ui->storage.keeps_nothing)
        notice_show(&ui->notice, _("Cannot save the setting: %s"), fault.text);
    fit_language(ui);
}

/* Settings that a guest chose before giving a name are kept under that name. */
void
ui_follow_visit(struct ui *ui)
{
    struct settings chosen = ui->preferences.stored;

    ui->storage.home =
        ui->visit.has_name ? ui->visit.guest.home : (struct home){.uid = -1};
    ui->storage.keeps_nothing = !ui->visit.has_name;
    ui->storage.has_counted = false;
    ui->wardrobe = (struct wardrobe){0};
    ui->exchange = (struct exchange){0};
    if (!ui->visit.has_name)
        return;
    preferences_load(&ui->preferences, &ui->storage.home);
    for (int i = 0; i < SETTINGS; i++)
        if (chosen.value[i] != SETTING_UNSET)
            ui_set(ui, (enum setting)i, chosen.value[i]);
    fit_language(ui);
}

/* A guest with no name is known by their key, or else only for this visit. */
struct identity
ui_identity(const struct ui *ui)
{
    const struct visit *visit = &ui->visit;
    const struct home *home = &ui->storage.home;
    struct identity identity = {
        {home->uid, name_hash(home->guest)}, "", ui_outfit(ui)};

    if (!visit_lacks_name(visit)) {
        memcpy(identity.guest, home->guest, sizeof identity.guest);
        return identity;
    }
    identity.player = (struct player){visit->host.uid, visit->anonymous_id};
    text_append(identity.guest, sizeof identity.guest, "Guest %03d",
                (int)(visit->anonymous_id % 1000));
    return identity;
}

void
ui_load_progress(struct ui *ui, struct progress *progress)
{
    progress_load(&ui->storage.home, progress);
    wardrobe_load(&ui->wardrobe, &ui->storage.home, progress->total);
    ui->wardrobe.has_won_season =
        winners_include(ui->storage.shared_path, &ui->storage.home);
}

struct outfit
ui_outfit(const struct ui *ui)
{
    return wardrobe_outfit(&ui->wardrobe, &ui->preferences);
}

int
ui_today(const struct ui *ui)
{
    return date_local_day(ui->clock.unix_time);
}

struct record
ui_new_record(struct ui *ui, struct layout_name layout)
{
    if (layout.rules == NULL)
        layout = (struct layout_name){
            rules_newest(),
            (int64_t)(rng_next(&ui->seeds.rng) & LARGEST_SHORT_SEED)};
    return home_new_record(&ui->storage.home, layout.rules, layout.seed,
                           ui->clock.unix_time);
}

static bool
owed_daily_is_saved(const struct ui *ui)
{
    const struct save *failed =
        storage_find_failed(&ui->storage, &ui->owed_daily);

    return failed == NULL || failed->done;
}

struct daily_standing
ui_finish_daily(struct ui *ui, const struct saved_game *daily)
{
    struct daily_standing standing =
        daily_post(&ui->storage, daily, ui_today(ui), &ui->notice);

    ui->daily_is_owed &= !owed_daily_is_saved(ui);
    if (standing.streak > 0)
        exit_message_share_daily(&ui->exit_message, &daily->record, standing,
                                 ui->canvas.display.unicode);
    return standing;
}

static void
change_screen(struct ui *ui)
{
    if (ui->navigation.next.screen == SCREEN_NONE)
        return;
    if (ui->navigation.screen != NULL)
        input_guard_hand_over(&ui->input_guard, HANDOVER_CHOSEN, ui->clock.now);
    notice_clear(&ui->notice);
    /* The title loads the seals itself, and need not wait for them twice. */
    if (!ui->wardrobe.is_loaded && ui->navigation.next.screen != SCREEN_TITLE)
        ui_load_progress(ui, &(struct progress){0});
    navigation_arrive(&ui->navigation, ui);
}

static bool
is_too_small(const struct ui *ui)
{
    return ui->canvas.grid.cols < LEAST_COLS ||
           ui->canvas.grid.rows < LEAST_ROWS;
}

static bool
is_paused(const struct ui *ui)
{
    return ui->helping || is_too_small(ui);
}

static bool
clock_is_stopped(const struct ui *ui)
{
    return is_paused(ui) && (ui->navigation.screen == NULL ||
                             !ui->navigation.screen->type->is_live);
}

void
ui_start(struct ui *ui, const struct display *display, struct route first)
{
    ui->clock.now = SECONDS(1); /* a stamp of 0 means none */
    ui->last_input = ui->clock.now;
    ui_fit(ui, display);
    ui_go(ui, first);
    change_screen(ui);
}

void
ui_interrupt(struct ui *ui)
{
    struct screen *screen = ui->navigation.screen;

    if (screen != NULL)
        screen->type->handle(screen, &(struct event){.type = EVENT_CANCEL});
}

void
ui_fit(struct ui *ui, const struct display *display)
{
    /* The notice may be in a script that can no longer be shown. */
    if (ui->canvas.display.any_script && !display->any_script &&
        language_in_use() != ENGLISH)
        notice_clear(&ui->notice);
    if (!canvas_fit(&ui->canvas, display))
        navigation_fail(&ui->navigation, _("out of memory"));
    else if (is_too_small(ui))
        ui_interrupt(ui);
    fit_language(ui);
}

void
ui_pass_time(struct ui *ui, nanos elapsed)
{
    if (clock_is_stopped(ui))
        return;
    ui->clock.now += elapsed;
    ui->notice.age += elapsed;
}

/* A press on a key's name in the prompt is that key. */
static struct event
click_as_key(const struct ui *ui, const struct event *event)
{
    int key = canvas_key_pressed(&ui->canvas, event);

    return key != 0 ? (struct event){EVENT_KEY, key, .seen = event->seen}
                    : *event;
}

static struct help
help_for(const struct screen *screen)
{
    const struct screen_type *type = screen->type;
    struct help help = {.game_goes_on = type->is_live};

    for (int i = 0; i < SCREEN_MOST_KEYS && type->keys[i].keys != NULL; i++)
        help_add(&help, &type->keys[i], 1);
    if (type->note != NULL)
        help_add_note(&help, type->note);
    if (type->explain != NULL)
        type->explain(screen, &help);
    return help;
}

static void
press_in_help(struct ui *ui, enum action action)
{
    struct help help = help_for(ui->navigation.screen);

    if (action == ACTION_HELP &&
        ++ui->help_page < help_pages(&help, &ui->canvas))
        return;
    ui->helping = false;
    input_guard_hand_over(&ui->input_guard, HANDOVER_CHOSEN, ui->clock.now);
}

static void
leave_for(struct ui *ui, enum screen_name screen)
{
    struct screen *shown = ui->navigation.screen;

    ui_interrupt(ui);
    if (screen == SCREEN_TITLE && shown->type->detain != NULL &&
        shown->type->detain(shown))
        return;
    ui_go(ui, (struct route){screen, .then = SCREEN_TITLE});
}

static void
dispatch(struct ui *ui, const struct event *event, bool typing)
{
    struct screen *screen = ui->navigation.screen;
    enum action action = typing ? ACTION_NONE : key_action(event);
    bool takes_offer = ui->notice.offers_lag_test && event_is_press(event) &&
                       event->key == LAG_TEST_KEY;

    if (event_is_press(event) && ui->notice.age >= NOTICE_READING_TIME)
        notice_clear(&ui->notice);
    if (action == ACTION_QUIT) {
        leave_for(ui, SCREEN_QUIT);
    } else if (is_paused(ui)) {
        if (ui->helping && event_is_press(event))
            press_in_help(ui, action);
    } else if (action == ACTION_HELP) {
        ui_interrupt(ui);
        ui->helping = true;
        ui->help_page = 0;
    } else if (action == ACTION_MENU || takes_offer) {
        leave_for(ui, takes_offer ? SCREEN_TAP_ALONG : SCREEN_TITLE);
    } else {
        screen->type->handle(screen, event);
    }
}

void
ui_handle(struct ui *ui, const struct event *event)
{
    bool typing = ui->navigation.screen->type->takes_text && !is_too_small(ui);
    struct event meant = click_as_key(ui, event);

    if (event->type == EVENT_TEXT && !typing)
        return;

    ui->last_input = ui->clock.now;
    /* In a pause the clock stands still, and no run of presses could end. */
    if (is_paused(ui))
        ui->input_guard.handover = HANDOVER_NONE;
    if (input_guard_drops(&ui->input_guard,
                          action_repeats(key_action(&meant)) ? &meant : event,
                          throw_keys(ui), ui->clock.now))
        return;
    dispatch(ui, &meant, typing);
    change_screen(ui);
}

static nanos
screen_deadline(const struct ui *ui)
{
    const struct screen *screen = ui->navigation.screen;

    return screen->type->deadline != NULL ? screen->type->deadline(screen)
                                          : NEVER;
}

/* Returns when the petals next move, or NEVER once the game should sleep. */
static nanos
petals_deadline(const struct ui *ui)
{
    nanos due = ui->last_petal_tick + PETAL_TICK;
    bool drift =
        ui->backdrop.tableau.field.wind != 0 && !ui->canvas.display.calm;

    return drift && due < ui->last_input + AWAKE_AFTER_INPUT ? due : NEVER;
}

/* The petals in the wind ask for frames only while all else is still. */
nanos
ui_deadline(const struct ui *ui)
{
    if (clock_is_stopped(ui))
        return NEVER;

    nanos due = screen_deadline(ui);
    nanos guard_due =
        input_guard_deadline(&ui->input_guard, throw_keys(ui), ui->clock.now);

    if (due == NEVER)
        due = GREATER(petals_deadline(ui), ui->clock.now);
    return LESSER(due, guard_due);
}

int
ui_descriptor(const struct ui *ui)
{
    const struct screen *screen = ui->navigation.screen;

    return !is_paused(ui) && screen->type->descriptor != NULL
               ? screen->type->descriptor(screen)
               : -1;
}

void
ui_advance(struct ui *ui, const struct link_status *link)
{
    struct screen *screen = ui->navigation.screen;

    if (ui->clock.now >= petals_deadline(ui)) {
        ui->petal_ticks++;
        ui->last_petal_tick = ui->clock.now;
    }
    if (!clock_is_stopped(ui) && screen->type->advance != NULL)
        screen->type->advance(screen, link);
    if (input_guard_advance(&ui->input_guard, throw_keys(ui), link->seen,
                            ui->clock.now) &&
        screen->type->throws)
        screen->type->handle(screen, &(struct event){.type = EVENT_STILL_HELD});
    change_screen(ui);
}

/* Shows one waiting notice, unless another is still to be read. */
static void
show_waiting_notice(struct ui *ui)
{
    struct preferences *preferences = &ui->preferences;

    if (ui->notice.text[0] != '\0' || ui->navigation.screen->type->takes_text)
        return;
    if (preferences->has_complaint) {
        notice_show(&ui->notice, _("Skipped: %s"),
                    preferences_complaint(preferences).text);
        preferences->has_complaint = false;
    } else if (!ui->told_of_hidden_lag && report_lag_is_hidden(&ui->terminal) &&
               !preferences_know_lag(preferences, ui->terminal.relay) &&
               !preferences_untimed(preferences)) {
        notice_show(&ui->notice, "%s", report_advice(&ui->terminal).text);
        ui->notice.offers_lag_test = ui->terminal.relay != RELAY_TMUX;
        ui->told_of_hidden_lag = true;
    }
}

static bool
nothing_moves(const struct ui *ui)
{
    return !is_paused(ui) && screen_deadline(ui) == NEVER;
}

/* A guest who is banned must leave, and a member may not join the others. The
 * site's files are not looked at while an arrow may be timed. */
static void
obey_site(struct ui *ui)
{
    const struct screen_type *type = ui->navigation.screen->type;
    struct fault fault;

    if (ui->site_read_at != ui->clock.unix_time &&
        (!type->throws || nothing_moves(ui))) {
        ui->site_read_at = ui->clock.unix_time;
        site_refresh();
    }
    if (ui->visit.is_guest && !visit_check_welcome(&ui->visit, &fault))
        navigation_fail(&ui->navigation, fault.text);
    else if (!ui->visit.is_guest && type->is_live &&
             site_bans(ui->storage.home.uid, ""))
        navigation_fail(&ui->navigation, _("the admin has banned you"));
}

void
ui_prepare(struct ui *ui)
{
    struct screen *screen = ui->navigation.screen;

    obey_site(ui);
    if (screen->type->prepare != NULL && !ui->navigation.done)
        screen->type->prepare(screen);
    if (ui->navigation.next.screen != SCREEN_NONE) {
        change_screen(ui);
        screen = ui->navigation.screen;
        if (screen == NULL)
            return;
        if (screen->type->prepare != NULL)
            screen->type->prepare(screen);
    }
    if (ui->daily_is_owed && nothing_moves(ui) && owed_daily_is_saved(ui))
        ui_finish_daily(ui, &ui->owed_daily);
    if (nothing_moves(ui))
        exchange_deliver(&ui->exchange, &ui->storage, ui->clock.unix_time,
                         &ui->notice);
    show_waiting_notice(ui);
}

struct stamp
ui_draw(struct ui *ui)
{
    const struct screen *screen = ui->navigation.screen;
    const struct notice *notice = &ui->notice;

    ui->canvas.grid.cursor = (struct cursor){0};
    if (is_too_small(ui)) {
        hud_too_small(&ui->canvas);
        return (struct stamp){.time = ui->clock.now};
    }

    const char *guard_words =
        input_guard_words(&ui->input_guard, throw_keys(ui), ui->clock.now);

    ui->canvas.drops_presses = guard_words != NULL;
    ui->backdrop.outfit = ui_outfit(ui);

    nanos timed = screen->type->draw(screen, &ui->canvas);

    if (guard_words != NULL)
        prompt_draw(&ui->canvas, guard_words, guard_words);
    if (notice->text[0] != '\0')
        hud_notice(&ui->canvas, notice->text,
                   notice->offers_lag_test ? LAG_TEST_KEY : 0);
    if (ui->helping) {
        struct help help = help_for(screen);

        ui->canvas.grid.cursor = (struct cursor){0};
        help_draw(&help, ui->help_page, &ui->canvas, &ui->backdrop);
    }
    if (timed == 0)
        return (struct stamp){.time = ui->clock.now};

    bool moves = screen_deadline(ui) <= step_time(ui->clock.now, 1);

    return (struct stamp){timed, true, moves ? step_time(0, 1) : 0};
}

/* Adds one batch of games to the player's totals; the page of progress adds any
 * backlog. It waits while a notice shows, as it may have one of its own. */
static void
count_new_games(struct ui *ui)
{
    if (!ui->storage.has_counted && ui->notice.text[0] == '\0')
        storage_count(&ui->storage, ui_today(ui), &(struct totals){0},
                      &ui->notice);
}

bool
ui_after_frame(struct ui *ui)
{
    struct sentence told = ui->storage.failure;
    struct notice shown = ui->notice;

    if (!nothing_moves(ui))
        return false;
    storage_settle(&ui->storage, ui_today(ui), &ui->notice);
    draft_keep(&ui->draft, &ui->storage, &ui->notice);
    if (!ui->navigation.screen->type->throws)
        count_new_games(ui);
    return strcmp(told.text, ui->storage.failure.text) != 0 ||
           strcmp(shown.text, ui->notice.text) != 0;
}

void
ui_catch_up(struct ui *ui)
{
    ui_interrupt(ui);
    notice_clear(&ui->notice);
    ui->storage.failure.text[0] = '\0';
    storage_settle(&ui->storage, ui_today(ui), &ui->notice);
    if (ui->storage.failure.text[0] == '\0')
        notice_clear(&ui->notice);
    if (ui->daily_is_owed)
        ui_finish_daily(ui, &ui->owed_daily);
    exchange_deliver(&ui->exchange, &ui->storage, ui->clock.unix_time,
                     &ui->notice);
    draft_keep(&ui->draft, &ui->storage, &ui->notice);
    count_new_games(ui);
    ui->exit_message.trouble = text_start(ui->notice.text, SIZE_MAX);
}

void
ui_close(struct ui *ui)
{
    navigation_close(&ui->navigation);
    storage_free(&ui->storage);
    draft_free(&ui->draft);
    visit_end(&ui->visit);
    canvas_free(&ui->canvas);
    backdrop_free(&ui->backdrop);
}
