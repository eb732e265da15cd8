#include "shell/shell.h"

#include "base/date.h"
#include "base/translate.h"
#include "shell/help.h"
#include "shell/keys.h"
#include "view/hud.h"

void
shell_go(struct shell *shell, struct route route)
{
    navigation_go(&shell->navigation, route);
}

int
shell_today(const struct shell *shell)
{
    return date_day(shell->clock.unix_time);
}

struct record
shell_new_record(struct shell *shell, int64_t seed)
{
    if (seed == RANDOM_SEED)
        seed = (int64_t)(rng_next(&shell->seeds.rng) & LARGEST_SEED);
    return home_new_record(&shell->storage.home, rules_newest(), seed,
                           shell->clock.unix_time);
}

int
shell_finish_daily(struct shell *shell, const struct saved_game *daily)
{
    int streak = storage_post_daily(&shell->storage, daily, shell_today(shell),
                                    &shell->notice);

    if (streak > 0)
        parting_share_daily(&shell->parting, &daily->record, streak,
                            shell->canvas.display.unicode);
    return streak;
}

static void
change_screen(struct shell *shell)
{
    if (!navigation_is_leaving(&shell->navigation))
        return;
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

void
shell_start(struct shell *shell, const struct display *display,
            struct route first)
{
    shell->clock.now = SECONDS(1); /* a stamp of 0 means none */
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
    if (!canvas_fit(&shell->canvas, display))
        navigation_fail(&shell->navigation, _("out of memory"));
    else if (is_too_small(shell))
        shell_interrupt(shell);
}

void
shell_pass_time(struct shell *shell, nanos elapsed)
{
    if (is_paused(shell))
        return;
    shell->clock.now += elapsed;
    shell->notice.age += elapsed;
}

void
shell_handle(struct shell *shell, const struct event *event)
{
    struct screen *screen = shell->navigation.screen;
    bool pressed = (event->type == EVENT_KEY && !event->repeat) ||
                   event->type == EVENT_PRESS;
    bool typing = screen->type->takes_text && !is_too_small(shell);
    enum action action = typing ? ACTION_NONE : key_action(event);

    if (pressed)
        notice_dismiss_if_read(&shell->notice);

    if (action == ACTION_QUIT) {
        shell_go(shell, (struct route){.screen = SCREEN_QUIT});
    } else if (is_paused(shell)) {
        shell->helping = shell->helping && !pressed;
    } else if (action == ACTION_HELP) {
        shell_interrupt(shell);
        shell->helping = true;
    } else if (action == ACTION_MENU) {
        shell_go(shell, (struct route){.screen = SCREEN_TITLE});
    } else {
        screen->type->handle(screen, event);
    }
    change_screen(shell);
}

nanos
shell_deadline(const struct shell *shell)
{
    const struct screen *screen = shell->navigation.screen;

    if (is_paused(shell) || screen->type->deadline == NULL)
        return NEVER;
    return screen->type->deadline(screen);
}

void
shell_advance(struct shell *shell, nanos seen)
{
    struct screen *screen = shell->navigation.screen;

    if (!is_paused(shell) && screen->type->advance != NULL)
        screen->type->advance(screen, seen);
    change_screen(shell);
}

void
shell_prepare(struct shell *shell)
{
    struct screen *screen = shell->navigation.screen;

    if (screen->type->prepare != NULL)
        screen->type->prepare(screen);
    if (shell_deadline(shell) == NEVER)
        shell_catch_up(shell);
}

nanos
shell_draw(struct shell *shell)
{
    const struct screen *screen = shell->navigation.screen;

    if (is_too_small(shell)) {
        hud_too_small(&shell->canvas);
        return 0;
    }

    nanos stamp = screen->type->draw(screen, &shell->canvas, &shell->backdrop);

    if (shell->notice.text[0] != '\0')
        hud_notice(&shell->canvas, shell->notice.text);
    if (shell->helping)
        help_draw(&shell->canvas, &shell->backdrop);
    return stamp;
}

void
shell_catch_up(struct shell *shell)
{
    if (shell->storage.daily_is_owed)
        shell_finish_daily(shell, &shell->storage.owed_daily);
}

void
shell_close(struct shell *shell)
{
    navigation_close(&shell->navigation);
    canvas_free(&shell->canvas);
    backdrop_free(&shell->backdrop);
}
