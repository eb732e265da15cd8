#include "painting/bodies/bodies.h"

#include "painting/bodies/cords.h"
#include "painting/bodies/painters.h"
#include "painting/bodies/relief.h"

#define AS_PAINTER(constant, name) [constant] = &name##_painter,
static const struct body_painter *const painters[BODY_KINDS] = {
    EACH_BODY_KIND(AS_PAINTER)};

/* A body swings by whole pixels, so that most frames send nothing for it. */
double
body_shown_shift(const struct easel *easel, double shift)
{
    double pixel = brush_pixel(easel->brush).x;

    return round(shift / pixel) * pixel;
}

static struct subject
subject_of(const struct easel *easel, const struct body *body,
           struct body_state state)
{
    state.shift = body_shown_shift(easel, state.shift);
    return (struct subject){
        easel, body, state,
        brush_as(brush_at(easel->brush, state.shift, 0), ROLE_SOLID),
        relief_background_is_dark(easel, body)};
}

void
bodies_prepare_background(const struct easel *easel)
{
    const struct field *field = &easel->tableau->field;

    for (int i = 0; i < field->count; i++)
        cords_add_bough(easel, &field->bodies[i]);
    for (int i = 0; i < field->count; i++)
        relief_veil_background(easel, &field->bodies[i]);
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
