#include "painting/bodies/bodies.h"

#include "painting/bodies/painters.h"
#include "painting/bodies/relief.h"

#define AS_PAINTER(constant, name) [constant] = &name##_painter,
static const struct body_painter *const painters[BODY_KINDS] = {
    EACH_BODY_KIND(AS_PAINTER)};

/* A body swings by whole pixels, so that most frames send nothing for it. */
static struct subject
subject_of(const struct easel *easel, const struct body *body,
           struct body_state state)
{
    double pixel = brush_pixel(easel->brush).x;

    state.shift = round(state.shift / pixel) * pixel;
    return (struct subject){
        easel, body, state,
        brush_as(brush_at(easel->brush, state.shift, 0), ROLE_SOLID),
        relief_ground_is_dark(easel, body)};
}

void
bodies_prepare_background(const struct easel *easel)
{
    const struct field *field = &easel->tableau->field;

    for (int i = 0; i < field->count; i++)
        relief_clear_ground(easel, &field->bodies[i]);
    for (int i = 0; i < field->count; i++) {
        const struct body *body = &field->bodies[i];
        struct subject subject =
            subject_of(easel, body, (struct body_state){0});

        subject.brush = easel->brush;
        if (painters[body->kind]->paint_setting != NULL)
            painters[body->kind]->paint_setting(&subject);
    }
}

void
body_paint(const struct easel *easel, const struct body *body,
           struct body_state state)
{
    struct subject subject = subject_of(easel, body, state);

    painters[body->kind]->paint(&subject);
}
