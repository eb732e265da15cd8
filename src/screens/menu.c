/* The title menu, and the short menus that it leads to. */
#include <stdio.h>

#include "base/date.h"
#include "screens/keeper.h"
#include "screens/keys.h"
#include "screens/screens.h"
#include "view/arrow.h"
#include "view/hud.h"
#include "view/panel.h"

#define MOST_ITEMS 8
#define MENU_COLS 26
#define TITLE_POT_X 1300

struct menu;

struct item {
    const char *label, *about;
    void (*choose)(struct menu *menu);
    enum rival rival;
};

struct menu {
    struct screen screen;
    struct item items[MOST_ITEMS];
    int count, chosen;
    struct game unfinished;
    char progress[64];
    struct record instead;
};

static struct menu *open_menu(struct session *session, const struct item *items,
                              int count);

static void
choose_resume(struct menu *menu)
{
    contest_resume(menu->screen.session, &menu->unfinished);
}

static void
choose_match(struct menu *menu)
{
    struct record record = contest_record(
        menu->screen.session, menu->items[menu->chosen].rival, RANDOM_SEED);

    menu->screen.session->keep_seed = false;
    contest_start(menu->screen.session, &record);
}

static void
choose_instead(struct menu *menu)
{
    menu->instead.began = menu->screen.session->moment;
    contest_start(menu->screen.session, &menu->instead);
}

static void
choose_title(struct menu *menu)
{
    menu_open(menu->screen.session);
}

static void
choose_opponent(struct menu *menu)
{
    static const struct item items[] = {
        {"The novice", "Eager, and often wide", choose_match, RIVAL_NOVICE},
        {"The scholar", "Steady, and never calls an ear", choose_match,
         RIVAL_SCHOLAR},
        {"The master", "Seldom misses, and goes for the ears", choose_match,
         RIVAL_MASTER},
        {"A friend", "Two players at this keyboard", choose_match, RIVAL_HUMAN},
        {"Back", "", choose_title, RIVAL_NONE},
    };

    open_menu(menu->screen.session, items, COUNT(items));
}

static void
choose_daily(struct menu *menu)
{
    contest_daily(menu->screen.session);
}

static void
choose_classic(struct menu *menu)
{
    classic_open(menu->screen.session, MOVING_POT);
}

static void
choose_scores(struct menu *menu)
{
    scores_open(menu->screen.session);
}

static void
choose_quit(struct menu *menu)
{
    menu->screen.session->done = true;
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct menu *menu = (struct menu *)screen;
    enum action action = key_action(event);
    bool pointing = event->type == EVENT_POINT || event->type == EVENT_DRAG ||
                    event->type == EVENT_PRESS;
    int button = pointing ? canvas_button_at(&screen->session->canvas,
                                             event->col, event->row)
                          : -1;

    if (button >= 0 && button < menu->count) {
        menu->chosen = button;
        action = event->type == EVENT_PRESS ? ACTION_ENTER : ACTION_NONE;
    }
    if (action == ACTION_UP)
        menu->chosen = (menu->chosen + menu->count - 1) % menu->count;
    else if (action == ACTION_DOWN || action == ACTION_SWITCH)
        menu->chosen = (menu->chosen + 1) % menu->count;
    else if (action == ACTION_ENTER)
        menu->items[menu->chosen].choose(menu);
    else if (action == ACTION_BACK)
        menu_open(screen->session);
}

static void
draw_scene(struct session *session)
{
    const struct stage stage = {
        &title_scenery, {.pot.x = TITLE_POT_X}, LIT_NOTHING, 0};
    const struct flight hit = {.fate = FATE_POT};

    stage_draw(&session->canvas, &stage, &session->backdrop);
    arrow_draw(&session->canvas, pose_in_hand(550), 0, false);
    for (int i = 0; i < 2; i++)
        arrow_draw(&session->canvas, pose_at_rest(&hit, &stage.field, i), i,
                   false);
}

static nanos
draw(struct screen *screen)
{
    const struct menu *menu = (struct menu *)screen;
    struct canvas *canvas = &screen->session->canvas;
    /* Below the title, but clear of the line that describes the choice. */
    int middle = LESSER(viewport_row(&canvas->viewport, 250),
                        canvas->grid.rows - 3 - (menu->count + 1) / 2);

    draw_scene(screen->session);

    struct box box =
        panel_open(canvas, MENU_COLS, menu->count, middle, "touhu · pitch-pot");

    for (int i = 0; i < menu->count; i++) {
        canvas_centred(canvas, box.row + i, INK_TEXT, menu->items[i].label);
        canvas_button(canvas, box.col, box.row + i, box.cols, i,
                      i == menu->chosen);
    }
    hud_verdict(canvas, INK_TEXT, menu->items[menu->chosen].about);
    hud_prompt(canvas,
               (struct phrase){"{Up} and {Down} choose   {Enter} or {click} "
                               "starts   {?} keys   {q} quit",
                               "{Up} {Down} choose  {Enter} starts  {q} quit"});
    return 0;
}

static struct menu *
open_menu(struct session *session, const struct item *items, int count)
{
    static const struct screen_type type = {.handle = handle, .draw = draw};
    struct menu *menu = session_open(session, &type, sizeof *menu);

    for (int i = 0; menu != NULL && i < count; i++)
        menu->items[menu->count++] = items[i];
    return menu;
}

/* Puts the unfinished match, if there is one, at the top. */
static bool
offer_unfinished(struct menu *menu)
{
    struct session *session = menu->screen.session;
    struct match match;
    struct fault damage;
    bool found = home_find_unfinished(&session->home, &menu->unfinished, &match,
                                      &damage);

    keeper_tell_damage(session, &damage);
    if (!found)
        return false;
    snprintf(menu->progress, sizeof menu->progress,
             "Saved at arrow %d of %d, with %d points",
             match.player[match_turn(&match)].arrows + 1, ARROWS,
             match.player[0].score);
    for (int i = menu->count++; i > 0; i--)
        menu->items[i] = menu->items[i - 1];
    if (menu->unfinished.record.mode == MODE_DAILY)
        snprintf(menu->progress, sizeof menu->progress,
                 "The daily of %.10s, at arrow %d",
                 date_format_day(date_day(menu->unfinished.record.began)).text,
                 match.player[0].arrows + 1);
    menu->items[0] = (struct item){menu->unfinished.record.mode == MODE_DAILY
                                       ? "Go on with your daily"
                                       : "Go on with your match",
                                   menu->progress, choose_resume, RIVAL_NONE};
    return true;
}

void
menu_open(struct session *session)
{
    static const struct item items[] = {
        {"Play a match", "Twelve arrows, in three venues", choose_match,
         RIVAL_NONE},
        {"Today's daily", "The same match for all; one attempt", choose_daily,
         RIVAL_NONE},
        {"Play an opponent", "The computer, or a friend", choose_opponent,
         RIVAL_NONE},
        {"Classic", "Endless throws, and a quick meter", choose_classic,
         RIVAL_NONE},
        {"Scores", "The boards, replays and your history", choose_scores,
         RIVAL_NONE},
        {"Quit", "", choose_quit, RIVAL_NONE},
    };
    struct menu *menu = open_menu(session, items, COUNT(items));

    if (menu != NULL)
        offer_unfinished(menu);
}

void
menu_offer_resume(struct session *session, const struct record *instead)
{
    static const struct item fresh = {"Start a new match", "", choose_instead,
                                      RIVAL_NONE};
    struct menu *menu = open_menu(session, &fresh, 1);

    if (menu == NULL)
        return;
    menu->instead = *instead;
    if (!offer_unfinished(menu))
        contest_start(session, instead);
}
