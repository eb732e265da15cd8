/* The editor, in which a player makes a shot (rules/shot.h). */
#include <math.h>

#include "base/translate.h"
#include "formats/shot_edit.h"
#include "formats/trial_text.h"
#include "physics/body_text.h"
#include "screens/editor/editor_view.h"
#include "screens/editor/starts.h"
#include "widgets/list.h"

#define KEY_STEP 20     /* how far an arrow key moves a thing, in world units */
#define POINTER_STEP 10 /* the pointer puts it at a multiple of this */
#define PICKER_COLS (LEAST_COLS - PANEL_FRAME_COLS)
#define THINGS_ACROSS 3
#define START_LINES 6

enum {
    ADD_KEY = 'a',
    REMOVE_KEY = 'x',
    DIAL_KEY = 'd',
    GOAL_KEY = 'g',
    UNDO_KEY = 'u',
    START_KEY = 'o',
    WRITE_KEY = 'w'
};

struct editor {
    struct screen screen;
    struct editor_view view;
    struct trial searched; /* the shot that `view.search` is for */
    /* A list may cover the scene: of things to add, or of scenes to start from.
     */
    enum { PICKING_NOTHING, PICKING_THING, PICKING_START } picking;
    int picked, starts;
    struct trial
        start; /* the highlighted scene, which is shown behind its list */
    bool is_dragging;
    int undos_at_press;
    struct point grip; /* from the pointer to the dragged thing's place */
};

static struct draft *
draft_of(const struct editor *editor)
{
    return &editor->screen.ui->draft;
}

static void
choose(struct editor *editor, int thing)
{
    struct draft *draft = draft_of(editor);

    if (thing != draft->thing)
        editor->view.dial = 0;
    draft->thing = thing;
}

/* Keeps the chosen thing and dial among those that the shot now has. */
static void
follow_shot(struct editor *editor)
{
    struct draft *draft = draft_of(editor);
    int dials[DIALS];

    if (draft->thing != WHOLE_SCENE)
        choose(editor, LESSER(draft->thing, draft->shot.scene.field.count - 1));
    if (editor->view.dial >= shot_dials(&draft->shot, draft->thing, dials))
        editor->view.dial = 0;
    if (trial_equal(&editor->searched, &draft->shot))
        return;
    editor->searched = draft->shot;
    editor->view.search = (struct window_search){0};
    editor->view.trail.count = 0;
}

static void
draw_thing(const void *owner, int kind, struct canvas *canvas, struct box place)
{
    (void)owner;
    panel_text_centred(canvas, place, place.row, INK_TEXT,
                       shot_thing_name((enum body_kind)kind));
}

static void
draw_start(const void *owner, int start, struct canvas *canvas,
           struct box place)
{
    (void)owner;
    panel_text_centred(canvas, place, place.row, INK_TEXT,
                       starts_label(start).text);
}

static struct list
list_of(const struct editor *editor)
{
    if (editor->picking == PICKING_START)
        return (struct list){editor, editor->starts, editor->picked,
                             START_LINES, .draw_item = draw_start};
    return (struct list){editor,
                         BODY_KINDS,
                         editor->picked,
                         (BODY_KINDS + THINGS_ACROSS - 1) / THINGS_ACROSS,
                         THINGS_ACROSS,
                         .opens_at_once = true,
                         .draw_item = draw_thing};
}

static void
begin_picking(struct editor *editor, int key)
{
    struct ui *ui = editor->screen.ui;
    struct journey_progress journey;

    editor->picking = key == ADD_KEY ? PICKING_THING : PICKING_START;
    editor->picked = 0;
    if (editor->picking == PICKING_THING)
        return;
    stages_load(&ui->storage.home, &journey, IGNORE_FAULT);
    editor->starts = starts_count(journey.reached);
    editor->start = starts_shot(0, &ui->seeds.rng);
}

static void
pick(struct editor *editor, const struct event *event, struct trial *shot)
{
    struct ui *ui = editor->screen.ui;
    struct list list = list_of(editor);
    enum action action = list_handle(&list, &ui->canvas, event);

    if (editor->picking == PICKING_START && list.chosen != editor->picked)
        editor->start = starts_shot(list.chosen, &ui->seeds.rng);
    editor->picked = list.chosen;
    if (action == ACTION_ENTER && editor->picking == PICKING_START)
        *shot = editor->start;
    else if (action == ACTION_ENTER &&
             shot_add(shot, (enum body_kind)list.chosen,
                      &editor->view.complaint))
        choose(editor, shot->scene.field.count - 1);
    if (action == ACTION_ENTER || action == ACTION_BACK)
        editor->picking = PICKING_NOTHING;
}

static struct point
place_of(const struct body *body)
{
    return (struct point){body_trait(body, TRAIT_X),
                          body_trait(body, shot_upward_trait(body->kind))};
}

static int
snapped(double units)
{
    return (int)lround(units / POINTER_STEP) * POINTER_STEP;
}

/* A press on a thing takes hold of it. A press beside it brings it there, as a
 * finger cannot drag. */
static void
point(struct editor *editor, const struct event *event, struct trial *shot)
{
    const struct canvas *canvas = &editor->screen.ui->canvas;
    const struct draft *draft = draft_of(editor);
    struct point at =
        point_of(viewport_cell(&canvas->viewport, event->col, event->row));
    int pressed = event->type == EVENT_PRESS
                      ? editor_thing_at(&shot->scene.field, canvas, event->col,
                                        event->row)
                      : NO_BODY;

    if (pressed != NO_BODY)
        choose(editor, pressed);
    if (draft->thing == WHOLE_SCENE)
        return;

    const struct body *body = &shot->scene.field.bodies[draft->thing];

    if (event->type == EVENT_PRESS) {
        editor->is_dragging = true;
        editor->undos_at_press = draft->undos;
        editor->grip =
            pressed != NO_BODY
                ? (struct point){place_of(body).x - at.x,
                                 place_of(body).y - at.y}
                : (struct point){0, body->kind == BODY_POT ? -POT_SHOULDER : 0};
    }
    if (pressed == NO_BODY)
        shot_move(shot, draft->thing, snapped(at.x + editor->grip.x),
                  snapped(at.y + editor->grip.y), &editor->view.complaint);
}

static void
nudge(struct editor *editor, enum action action, struct trial *shot)
{
    int thing = draft_of(editor)->thing;
    struct point place = place_of(&shot->scene.field.bodies[thing]);

    shot_move(shot, thing,
              (int)place.x + KEY_STEP * ((action == ACTION_RIGHT) -
                                         (action == ACTION_LEFT)),
              (int)place.y +
                  KEY_STEP * ((action == ACTION_UP) - (action == ACTION_DOWN)),
              &editor->view.complaint);
}

static void
write_file(struct ui *ui)
{
    struct fault fault;

    if (draft_write(&ui->draft, &fault))
        notice_show(&ui->notice, _("Written to %s"), ui->draft.path);
    else
        notice_show(&ui->notice, _("Cannot save: %s"), fault.text);
}

static void
press_letter(struct editor *editor, int key, struct trial *shot)
{
    struct draft *draft = draft_of(editor);

    if (key == ADD_KEY || key == START_KEY)
        begin_picking(editor, key);
    else if ((key == REMOVE_KEY || key == KEY_CODE_BACKSPACE) &&
             draft->thing != WHOLE_SCENE)
        shot_remove(shot, draft->thing, &editor->view.complaint);
    else if (key == DIAL_KEY)
        editor->view.dial++;
    else if (key == GOAL_KEY)
        shot_next_goal(shot);
    else if (key == UNDO_KEY && draft_undo(draft))
        *shot = draft->shot;
    else if (key == WRITE_KEY && draft->path != NULL)
        write_file(editor->screen.ui);
}

static void
press_key(struct editor *editor, const struct event *event, struct trial *shot)
{
    struct ui *ui = editor->screen.ui;
    enum action action = key_action(event);
    int thing = ui->draft.thing, dials[DIALS];

    if (action == ACTION_ENTER || action == ACTION_CHARGE)
        ui_go(ui, (struct route){SCREEN_TRIAL, .is_draft = true});
    else if (action == ACTION_BACK)
        ui_go(ui, (struct route){.screen = SCREEN_WALL});
    else if (action == ACTION_SWITCH)
        choose(editor, thing == WHOLE_SCENE                   ? 0
                       : thing + 1 == shot->scene.field.count ? WHOLE_SCENE
                                                              : thing + 1);
    else if (action >= ACTION_UP && action <= ACTION_RIGHT &&
             thing != WHOLE_SCENE)
        nudge(editor, action, shot);
    else if ((action == ACTION_MORE || action == ACTION_LESS) &&
             shot_dials(shot, thing, dials) > 0)
        shot_turn_dial(shot, thing, dials[editor->view.dial],
                       action == ACTION_MORE ? 1 : -1, &editor->view.complaint);
    else if (!event->repeat)
        press_letter(editor, event->key, shot);
}

/* A member is told at exit where their work is, unless they have written it. */
static void
tell_where_it_is(struct ui *ui)
{
    const struct draft *draft = &ui->draft;
    struct home kept = home_within(&ui->storage.home, draft_name(draft));

    ui->exit_message.part[EXIT_SHOT][0] = '\0';
    if (draft_is_unwritten(draft))
        exit_message_set(&ui->exit_message, EXIT_SHOT,
                         _("Your changes to %s are only in %s"), draft->path,
                         kept.path);
    else if (draft->path == NULL && draft->has_changed && !ui->visit.is_guest)
        exit_message_set(&ui->exit_message, EXIT_SHOT, _("Your shot is in %s"),
                         kept.path);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct editor *editor = (struct editor *)screen;
    struct draft *draft = draft_of(editor);
    const struct canvas *canvas = &screen->ui->canvas;
    struct trial shot = draft->shot;
    int button = canvas_button_pressed(canvas, event);
    bool drags = event->type == EVENT_DRAG && editor->is_dragging;

    if (event_is_press(event) || drags)
        editor->view.complaint.text[0] = '\0';
    editor->is_dragging = drags;
    if (editor->picking != PICKING_NOTHING)
        pick(editor, event, &shot);
    else if (button >= 0 && button < DIALS)
        editor->view.dial = button + (button == editor->view.dial);
    else if (drags || (event->type == EVENT_PRESS &&
                       !canvas_is_covered(canvas, event->col, event->row)))
        point(editor, event, &shot);
    else if (event->type == EVENT_KEY)
        press_key(editor, event, &shot);
    draft_change(draft, &shot,
                 !drags || draft->undos == editor->undos_at_press);
    follow_shot(editor);
    tell_where_it_is(screen->ui);
}

static void
open_editor(struct screen *screen, const struct route *route)
{
    (void)route;
    draft_open(&screen->ui->draft, &screen->ui->storage.home);
    follow_shot((struct editor *)screen);
}

static nanos
deadline(const struct screen *screen)
{
    return ((const struct editor *)screen)->view.search.done
               ? NEVER
               : screen->ui->clock.now;
}

static void
advance(struct screen *screen, const struct link_status *link)
{
    struct editor *editor = (struct editor *)screen;
    struct window_search *search = &editor->view.search;
    struct trajectory trajectory;

    (void)link;
    if (search->done)
        return;
    window_search_more(search, &editor->searched);
    if (!search->done || search->steps == 0)
        return;

    struct field released =
        field_at(&editor->searched.scene.field, search->throw.step);

    trajectory_compute(&trajectory, search->throw.launch, &released);
    trail_follow(&editor->view.trail, &trajectory, trajectory.end.steps);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct editor *editor = (const struct editor *)screen;
    struct list list = list_of(editor);

    editor_draw_scene(editor->picking == PICKING_START
                          ? &editor->start
                          : &screen->ui->draft.shot,
                      canvas, &screen->ui->backdrop);
    if (editor->picking == PICKING_NOTHING) {
        editor_draw(&editor->view, &screen->ui->draft, canvas);
        return 0;
    }
    list_draw(&list, canvas,
              panel_open(canvas, PICKER_COLS, list.lines, 0,
                         editor->picking == PICKING_THING ? _("Add a thing")
                                                          : _("Start from")));
    prompt_draw(canvas,
                N_("{Arrows|Arrows} choose   {Enter} takes it   {Esc} back"),
                N_("{Arrows|Arrows}  {Enter} takes it  {Esc} back"));
    return 0;
}

static void
explain(const struct screen *screen, struct help *help)
{
    static const struct help_line lines[] = {
        {N_("Tab"),
         {N_("choose the next thing, as a click on one does"),
          N_("the next thing")}},
        {N_("Arrows"),
         {N_("move it, as a drag or a tap beside it does"), N_("move it")}},
        {"d + -",
         {N_("choose one of its numbers; turn that up or down"),
          N_("a number; up, down")}},
        {"a x", {N_("add a thing; remove the chosen one"), N_("add; remove")}},
        {"g",
         {N_("change to the next goal that the scene allows"),
          N_("the next goal")}},
        {"u", {N_("undo the last change"), N_("undo")}},
        {"o", {N_("start from another scene"), N_("another scene")}},
        {N_("Enter"), {N_("throw at it"), N_("throw at it")}}};
    static const struct help_line writing = {
        "w", {N_("write the file"), N_("write the file")}};

    help_add(help, lines, COUNT(lines));
    if (screen->ui->draft.path != NULL)
        help_add(help, &writing, 1);
}

const struct screen_type editor_screen = {
    .size = sizeof(struct editor),
    .open = open_editor,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .draw = draw,
    .explain = explain,
    .note = N_("The window is the longest time in which letting go meets the "
               "goal, and the dots show that throw. To pin a shot on the wall, "
               "its window must be 60 ms or more, and you must land it."),
};
