#include "paint/fit.h"

#include <assert.h>
#include <string.h>

#include "base/macros.h"

/* These are the bytes that set one 24-bit colour, and that send one block. */
#define COLOUR_BYTES 18
#define BLOCK_BYTES 3
/* In the ink look, a colour with less difference between its parts is grey. */
#define LEAST_CHROMA 28
/* This distance is 8 levels of each of red, green and blue. */
#define NEARLY_SAME (3 * 8 * 8)

/* The total of some samples' red, green and blue. */
struct total {
    int count, red, green, blue;
};

/* A block, and the colours that it and the rest of its cell should have. */
struct split {
    const struct block *block;
    colour fg, bg;
};

static void
add_to(struct total *total, sample s)
{
    total->count++;
    total->red += red_of(s);
    total->green += green_of(s);
    total->blue += blue_of(s);
}

static colour
mean_of(struct total total)
{
    int count = GREATER(total.count, 1), half = count / 2;

    return colour_from((total.red + half) / count, (total.green + half) / count,
                       (total.blue + half) / count);
}

/* Red and blue are added in one word, since neither sum needs over 16 bits. */
static colour
mean_of_all(const sample *samples, int count)
{
    uint32_t red_and_blue = 0, green = 0;

    for (const sample *row = samples; row < samples + count;
         row += SAMPLES_ACROSS) {
        for (int x = 0; x < SAMPLES_ACROSS; x++) {
            red_and_blue += row[x] & 0xff00ff;
            green += row[x] & 0xff00;
        }
    }
    return mean_of((struct total){count, (int)(red_and_blue >> 16),
                                  (int)(green >> 8),
                                  (int)(red_and_blue & 0xffff)});
}

static int
count_of(const struct fitting *fitting)
{
    return SAMPLES_ACROSS * fitting->blocks.samples_down;
}

static colour
grey_of(colour c)
{
    int level = (54 * red_of(c) + 183 * green_of(c) + 19 * blue_of(c)) / 256;

    return colour_from(level, level, level);
}

colour
fit_shown(const struct fitting *fitting, colour c)
{
    if (!fitting->in_ink)
        return c;

    int most = GREATER(red_of(c), GREATER(green_of(c), blue_of(c)));
    int least = LESSER(red_of(c), LESSER(green_of(c), blue_of(c)));

    return colour_shown(most - least < LEAST_CHROMA ? grey_of(c) : c, 256);
}

/* Makes sums[y][pattern] the sum of the weights that lie under that pattern of
 * bits, in all the rows above y. */
static void
sum_patterns(const int *weights, int rows, int sums[][1 << SAMPLES_ACROSS])
{
    static_assert(SAMPLES_ACROSS == 4, "a row is summed as two pairs");
    memset(sums[0], 0, sizeof sums[0]);
    for (int y = 0; y < rows; y++, weights += SAMPLES_ACROSS) {
        const int left[] = {0, weights[0], weights[1], weights[0] + weights[1]},
                  right[] = {0, weights[2], weights[3],
                             weights[2] + weights[3]};

        for (int high = 0; high < 4; high++)
            for (int low = 0; low < 4; low++)
                sums[y + 1][4 * high + low] =
                    sums[y][4 * high + low] + left[low] + right[high];
    }
}

/*
 * Finds the block that best parts the samples with high weights from those with
 * low ones. The weights must add up to about 0. Stores whether the block
 * covers the high ones.
 */
static const struct block *
best_block(const struct block_set *blocks, const int *weights,
           bool *covers_high)
{
    int count = SAMPLES_ACROSS * blocks->samples_down;
    int sums[MOST_SAMPLES_DOWN + 1][1 << SAMPLES_ACROSS];
    const struct block *best = blocks->list;
    float best_score = -1;

    sum_patterns(weights, blocks->samples_down, sums);
    for (int i = 0; i < blocks->count; i++) {
        const struct block *block = &blocks->list[i];
        int sum = 0;

        for (const struct band_of_rows *band = block->bands; band->pattern != 0;
             band++)
            sum += sums[band->end][band->pattern] -
                   sums[band->first][band->pattern];

        float score = (float)sum * (float)sum /
                      (float)(block->covered * (count - block->covered));

        if (score > best_score) {
            best = block;
            best_score = score;
            *covers_high = sum > 0;
        }
    }
    return best;
}

/* Returns the colour for one side of a block. `kinds` totals that side's
 * samples of low and of high weight. The rarer kind counts for little, or
 * samples from across an edge would tint the cell and give the edge a halo. */
static colour
colour_of_side(const struct total kinds[2])
{
    int high = kinds[1].count * kinds[1].count,
        low = kinds[0].count * kinds[0].count;

    return colour_blend(mean_of(kinds[0]), mean_of(kinds[1]),
                        (unsigned)(256 * high / GREATER(high + low, 1)));
}

/* Returns 1 if the block covers sample `i` of its cell, and otherwise 0. */
static int
side_of(const struct block *block, int i)
{
    return block->rows[i / SAMPLES_ACROSS] >> i % SAMPLES_ACROSS & 1;
}

/* Chooses a block and its two colours. A sample's weight is how far its
 * colour lies from `mean` towards `farthest`, the sample least like the
 * mean. */
static struct split
split_by_colour(const struct fitting *fitting, const sample *samples,
                colour mean, sample farthest)
{
    int count = count_of(fitting), weights[MOST_SAMPLES] = {0}, sum = 0;
    int red = red_of(farthest) - red_of(mean),
        green = green_of(farthest) - green_of(mean),
        blue = blue_of(farthest) - blue_of(mean);
    /* The samples are totalled by their side of the block, then by weight. */
    struct total totals[2][2] = {{{0}, {0}}, {{0}, {0}}};
    int lightest = INT32_MAX, heaviest = INT32_MIN;
    bool covers_high;

    for (int i = 0; i < count; i++) {
        weights[i] = red * red_of(samples[i]) + green * green_of(samples[i]) +
                     blue * blue_of(samples[i]);
        sum += weights[i];
    }
    sum /= count;
    for (int i = 0; i < count; i++) {
        weights[i] -= sum;
        lightest = LESSER(lightest, weights[i]);
        heaviest = GREATER(heaviest, weights[i]);
    }

    const struct block *block =
        best_block(&fitting->blocks, weights, &covers_high);

    for (int i = 0; i < count; i++)
        add_to(&totals[side_of(block, i)][2 * weights[i] > lightest + heaviest],
               samples[i]);
    return (struct split){block, colour_of_side(totals[1]),
                          colour_of_side(totals[0])};
}

static struct cell
cell_of(uint32_t glyph, colour fg, colour bg)
{
    return (struct cell){glyph, .fg = fg & RGB_BITS, .bg = bg & RGB_BITS};
}

static struct cell
blank(colour ground)
{
    return cell_of(' ', ground, ground);
}

int
fit_bytes(const struct cell *cell, const struct cell *left)
{
    bool same_ground = left != NULL && left->bg == cell->bg;

    if (cell->glyph == ' ')
        return same_ground ? 1 : 1 + COLOUR_BYTES;
    return BLOCK_BYTES +
           (same_ground && left->fg == cell->fg ? 0 : 2 * COLOUR_BYTES);
}

/* Picks the cell that costs least, counting both its error and its bytes. */
static struct cell
cheapest(const struct fitting *fitting, struct split split,
         const struct cell *left, int thrift)
{
    int count = count_of(fitting);
    int covered = split.block != NULL ? split.block->covered : 0;
    uint32_t glyph = split.block != NULL ? split.block->glyph : ' ';
    colour mean = colour_mix(split.bg, split.fg, (double)covered / count);
    colour fg = fit_shown(fitting, split.fg), bg = fit_shown(fitting, split.bg);
    struct cell last = left != NULL ? *left : blank(bg);
    const struct cell choices[] = {
        blank(fit_shown(fitting, mean)), blank(last.bg), cell_of(glyph, fg, bg),
        cell_of(glyph, fg, last.bg), cell_of(glyph, last.fg, last.bg)};
    int best = 0, least_cost = INT32_MAX;

    for (int i = 0; i < (covered > 0 ? COUNT(choices) : 2); i++) {
        int cost =
            covered * colour_distance(split.fg, choices[i].fg) +
            (count - covered) * colour_distance(split.bg, choices[i].bg) +
            count * thrift * fit_bytes(&choices[i], left);

        /* Of two equal costs, the later choice keeps the ground unchanged. */
        if (cost <= least_cost) {
            best = i;
            least_cost = cost;
        }
    }
    return choices[best];
}

static struct cell
fit_softly(const struct fitting *fitting, const sample *samples,
           const struct cell *left, int thrift)
{
    int count = count_of(fitting), farthest = 0, most = 0;
    colour mean = mean_of_all(samples, count);
    int distances[MOST_SAMPLES], errors[SAMPLES_ACROSS] = {0};

    /* A loop over one row with no branch becomes vector instructions. */
    for (int first = 0; first < count; first += SAMPLES_ACROSS) {
        for (int x = 0; x < SAMPLES_ACROSS; x++) {
            distances[first + x] = colour_distance(samples[first + x], mean);
            errors[x] += distances[first + x];
        }
    }
    /* In so even a cell, no block would cut the error enough to be worth its
     * bytes. */
    if (errors[0] + errors[1] + errors[2] + errors[3] <=
        count * thrift * COLOUR_BYTES / 2)
        return cheapest(fitting, (struct split){NULL, mean, mean}, left,
                        thrift);
    for (int i = 0; i < count; i++) {
        farthest = distances[i] > most ? i : farthest;
        most = GREATER(most, distances[i]);
    }
    return cheapest(fitting,
                    split_by_colour(fitting, samples, mean, samples[farthest]),
                    left, thrift);
}

/* Of the samples with the role `front` or a later one, gives the colour that
 * most have, or else the colour of any one. */
static colour
commonest_colour(const sample *samples, int count, enum role front)
{
    sample leader = 0;
    int lead = 0;

    for (int i = 0; i < count; i++) {
        if (sample_role(samples[i]) < front)
            continue;
        if (lead == 0)
            leader = samples[i];
        lead += samples[i] == leader ? 1 : -1;
    }
    return leader & RGB_BITS;
}

/*
 * Gives one colour to the samples that have the role `front` or a later one,
 * and the other to the rest, so that the outline between them is not blurred.
 * An arrow leaves a blank cell's ground as it was, since that saves bytes.
 */
static struct cell
fit_crisply(const struct fitting *fitting, const sample *samples,
            enum role front, const struct cell *before)
{
    int count = count_of(fitting), weights[MOST_SAMPLES] = {0};
    struct total sides[2] = {{0}, {0}};
    bool covers_front = true, is_arrow = front == ROLE_ARROW;

    for (int i = 0; i < count; i++)
        add_to(&sides[sample_role(samples[i]) >= front], samples[i]);
    for (int i = 0; i < count; i++)
        weights[i] =
            sample_role(samples[i]) >= front ? sides[0].count : -sides[1].count;

    colour ground = fit_shown(
        fitting, is_arrow && (before->glyph == ' ' || sides[0].count == 0)
                     ? block_mean_colour(before)
                     : mean_of(sides[0]));
    /* Among the 256 colours, a mean of two pigments may be a third hue. */
    colour thing =
        fit_shown(fitting, is_arrow || fitting->in_ink
                               ? commonest_colour(samples, count, front)
                               : mean_of(sides[1]));

    if (sides[0].count == 0)
        return blank(thing);

    const struct block *block =
        best_block(&fitting->blocks, weights, &covers_front);
    /* For each side of the block, how far the front's samples outnumber the
     * rest. */
    int leads[2] = {0, 0};

    for (int i = 0; i < count; i++)
        leads[side_of(block, i)] += weights[i] > 0 ? 1 : -1;
    if ((leads[0] > 0) == (leads[1] > 0))
        return blank(leads[0] > 0 ? thing : ground);
    return covers_front ? cell_of(block->glyph, thing, ground)
                        : cell_of(block->glyph, ground, thing);
}

/* A cell takes the colours of the one before it if they are nearly its own. */
static struct cell
sharing_colours(struct cell cell, const struct cell *left)
{
    if (left == NULL || colour_distance(cell.bg, left->bg) > NEARLY_SAME)
        return cell;
    if (cell.glyph == ' ')
        return blank(left->bg);
    if (left->glyph == ' ')
        return cell_of(cell.glyph, cell.fg, left->bg);
    return colour_distance(cell.fg, left->fg) <= NEARLY_SAME
               ? cell_of(cell.glyph, left->fg, left->bg)
               : cell;
}

struct cell
fit_cell(const struct fitting *fitting, const sample *samples,
         const struct cell *left, const struct cell *before)
{
    int count = count_of(fitting), solid = 0, arrow = 0;
    /* A sliver of a thing is too thin for any block to show. */
    int sliver = count / 12;
    sample washed[MOST_SAMPLES];

    for (const sample *row = samples; row < samples + count;
         row += SAMPLES_ACROSS) {
        for (int x = 0; x < SAMPLES_ACROSS; x++) {
            solid += sample_role(row[x]) >= ROLE_SOLID;
            arrow += sample_role(row[x]) == ROLE_ARROW;
        }
    }
    if (fitting->in_ink) {
        /* clang-tidy cannot tell that `count` is a whole number of rows. */
        memset(washed, 0, sizeof washed);
        for (int i = 0; i < count; i++)
            washed[i] = sample_role(samples[i]) == ROLE_SCENERY
                            ? grey_of(samples[i])
                            : samples[i];
        samples = washed;
    }
    if (arrow > sliver)
        return sharing_colours(
            fit_crisply(fitting, samples, ROLE_ARROW, before), left);
    if (arrow > 0)
        return *before;
    if (solid > sliver && solid < count - sliver)
        return sharing_colours(
            fit_crisply(fitting, samples, ROLE_SOLID, before), left);
    return fit_softly(fitting, samples, left,
                      solid > sliver
                          ? GREATER(fitting->thrift, fitting->solid_thrift)
                          : fitting->thrift);
}
