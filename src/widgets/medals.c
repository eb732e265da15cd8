#include "widgets/medals.h"

#include "base/text.h"
#include "base/translate.h"
#include "widgets/stamp.h"

/* Each symbol has a substitute in term/charset.c, or is always narrow. */
static const struct {
    const char *name, *symbol, *ascii;
    enum ink ink;
} medals[MEDALS] = {
    [MEDAL_NONE] = {N_("No medal"), "·", ".", INK_QUIET},
    [MEDAL_BRONZE] = {N_("Bronze"), "○", "o", INK_BRONZE_MEDAL},
    [MEDAL_SILVER] = {N_("Silver"), "◎", "@", INK_SILVER_MEDAL},
    [MEDAL_GOLD] = {N_("Gold"), "●", "*", INK_GOLD_MEDAL},
    [MEDAL_JADE] = {N_("Jade"), "▮", "#", INK_JADE_MEDAL},
};

const char *
medal_name(enum medal medal)
{
    return _(medals[medal].name);
}

const char *
medal_symbol(enum medal medal, bool unicode)
{
    return unicode ? medals[medal].symbol : medals[medal].ascii;
}

enum ink
medal_ink(enum medal medal)
{
    return medals[medal].ink;
}

static void
draw_in_lines(struct canvas *canvas, int col, int row, enum medal medal)
{
    const char *symbol = medal_symbol(medal, canvas->display.unicode);
    enum ink ink = medal_ink(medal);

    canvas_text(canvas, col + 1, row, INK_LANTERN, "\\ /");
    canvas_text(canvas, col + 1, row + 1, ink, ".-.");
    canvas_text(canvas, col, row + 2, ink, sentence("( %s )", symbol).text);
    canvas_text(canvas, col + 1, row + 3, ink, "'-'");
}

void
medal_press(struct canvas *canvas, int col, int row, enum medal medal,
            nanos age)
{
    static const struct {
        const char *motto;
        enum ink ink;
    } seals[MEDALS] = {
        {N_("行者常至"), INK_VERMILION}, /* whoever walks, arrives */
        {N_("初露锋芒"), INK_ROLLER},    /* the edge begins to show */
        {N_("熟能生巧"), INK_TILE},      /* practice brings skill */
        {N_("百步穿杨"), INK_BRONZE},    /* a leaf at a hundred paces */
        {N_("青出于蓝"), INK_BAMBOO},    /* the pupil outdoes the master */
    };

    if (canvas_is_painted(canvas))
        stamp_press_in(canvas, col, row, _(seals[medal].motto), age,
                       seals[medal].ink);
    else if (medal != MEDAL_NONE)
        draw_in_lines(canvas, col, row, medal);
}
