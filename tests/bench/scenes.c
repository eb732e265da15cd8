/* What a new scene costs. The trials show every venue, at various hours. */
#include <math.h>

#include "base/text.h"
#include "bench/bench.h"
#include "bench/chafa.h"
#include "formats/trial_book.h"
#include "home/settings.h"
#include "support/program.h"
#include "term/encoder.h"
#include "term/options.h"
#include "widgets/backdrop.h"

/* The simulated link counts ten bits to a byte. */
#define MEGABIT_BAUD (1000000 / 8 * 10)

struct costs {
    struct samples cpu_ms, kilobytes, error;
};

struct tour {
    struct costs game;   /* the real game's, with its text */
    struct costs fitted; /* of the painting alone */
    struct costs chafa;
    struct samples share_of_chafa, memory_kb;
    double map_memory_kb;
};

struct scene_watch {
    size_t last_length, bytes;
    nanos arrived;
};

/* Only a new scene takes as much as a byte for each cell. */
static void
notice_scene(struct terminal *terminal, void *context)
{
    struct scene_watch *watch = context;
    size_t bytes = terminal->log.length - watch->last_length;

    watch->last_length = terminal->log.length;
    if (bytes > (size_t)terminal->setup.cols * (size_t)terminal->setup.rows) {
        watch->bytes += bytes;
        watch->arrived = terminal->arrived;
    }
}

/* Waits until a scene has arrived that can be played. */
static struct scene_watch
await_scene(struct terminal *terminal)
{
    struct scene_watch watch = {.last_length = terminal->log.length};

    terminal->on_frame = notice_scene;
    terminal->context = &watch;
    WAIT_UNTIL(terminal, watch.bytes > 0);
    wait_until_ready(terminal);
    terminal->on_frame = NULL;
    terminal->context = NULL;
    return watch;
}

static struct cell
cell_shown(VTermScreen *screen, int col, int row)
{
    VTermScreenCell cell;

    vterm_screen_get_cell(screen, (VTermPos){row, col}, &cell);

    const VTermColor *fg = cell.attrs.reverse ? &cell.bg : &cell.fg,
                     *bg = cell.attrs.reverse ? &cell.fg : &cell.bg;

    return (struct cell){
        cell.chars[0],
        .fg = colour_from(fg->rgb.red, fg->rgb.green, fg->rgb.blue) & RGB_BITS,
        .bg = colour_from(bg->rgb.red, bg->rgb.green, bg->rgb.blue) & RGB_BITS};
}

/* The root mean square difference from the samples, in levels out of 255. */
static double
error_against(const struct surface *painting, VTermScreen *screen)
{
    int down = painting->fitting.blocks.samples_down;
    double sum = 0;

    for (int y = 0; y < painting->height; y++) {
        for (int x = 0; x < painting->width; x++) {
            struct cell cell = cell_shown(screen, x / SAMPLES_ACROSS, y / down);
            bool covered = block_covers(
                cell.glyph, (x % SAMPLES_ACROSS + 0.5) / SAMPLES_ACROSS,
                (y % down + 0.5) / down);

            sum += colour_distance(painting->samples[y * painting->width + x],
                                   covered ? cell.fg : cell.bg);
        }
    }
    return sqrt(sum / 3 / painting->width / painting->height);
}

/* Plays some output in a terminal, notes its size and error, and frees it. */
static void
judge_output(struct costs *costs, const struct surface *painting,
             struct buffer *out)
{
    static const char newline_returns[] = "\033[20h";
    struct terminal *terminal = terminal_new(
        (struct setup){painting->grid.cols, .rows = painting->grid.rows + 1});

    vterm_input_write(terminal->vterm, newline_returns,
                      strlen(newline_returns));
    vterm_input_write(terminal->vterm, out->bytes, out->length);
    samples_add(&costs->kilobytes, (double)out->length / 1e3);
    samples_add(&costs->error,
                error_against(painting, vterm_obtain_screen(terminal->vterm)));
    terminal_delete(terminal);
    buffer_free(out);
}

static void
encode(const struct grid *grid, struct buffer *out)
{
    struct display richest;
    struct fault fault = {""};
    struct encoder *encoder = encoder_open(&richest, &fault);

    REQUIRE(encoder != NULL, "%s", fault.text);
    encoder_use_colours(encoder, ALL_COLOURS);
    encoder_add_changes(encoder, grid, out);
    encoder_end_frame(encoder, (struct request_cell){0, 0}, out);
    encoder_close(encoder);
}

/* Paints the scene that the game has just shown, and gives it to chafa. */
static void
compare_with_chafa(struct tour *tour, const struct display *display, int number)
{
    struct trial trial;
    struct canvas canvas = {0};
    struct backdrop backdrop = {0};
    struct buffer out = {0};
    nanos cpu;

    trial_book_open(number, &trial);

    struct tableau tableau =
        tableau_plain(view_of_field(trial.scene.venue, &trial.scene.field), 0);

    tableau_set_field(&tableau, &trial.scene.field);
    REQUIRE(canvas_fit(&canvas, display), "out of memory");
    backdrop_draw(&backdrop, &canvas, &tableau, NULL);
    encode(&canvas.grid, &out);
    judge_output(&tour->fitted, &backdrop.painting, &out);
    if (chafa_show(&backdrop.painting, display, &out, &cpu)) {
        judge_output(&tour->chafa, &backdrop.painting, &out);
        samples_add(&tour->chafa.cpu_ms, as_ms(cpu));
        samples_add(&tour->share_of_chafa,
                    tour->game.cpu_ms.value[number - 1] / as_ms(cpu));
    }
    backdrop_free(&backdrop);
    grid_free(&canvas.grid);
}

/* The first scene's CPU time includes starting the game. */
static void
tour_trials(struct tour *tour, const struct display *display)
{
    struct terminal *terminal = touhu_start_without_waiting(
        (struct setup){display->cols, .rows = display->rows}, "trial 1");
    nanos before = 0;

    for (int number = 1; number <= TRIALS; number++) {
        samples_add(&tour->game.kilobytes,
                    (double)await_scene(terminal).bytes / 1e3);
        samples_add(&tour->game.cpu_ms, as_ms(cpu_of(terminal) - before));
        samples_add(&tour->memory_kb, private_kilobytes(terminal));
        compare_with_chafa(tour, display, number);
        /* A scene with things that swing has sent more frames meanwhile. */
        terminal_run_for(terminal, MILLISECONDS(100));
        before = cpu_of(terminal);
        terminal_send(terminal, "n");
    }
    /* The last trial leads to the map. */
    terminal_run_for(terminal, SECONDS(1));
    tour->map_memory_kb = private_kilobytes(terminal);
    terminal_free(terminal);
}

static void
report_tour(struct tour *tour, const struct window *window, const char *blocks)
{
    printf("        the trials' scenes at %d x %d, in %s blocks:\n",
           window->cols, window->rows, blocks);
    if (tour->share_of_chafa.count > 0) {
        report(samples_quantile(&tour->share_of_chafa, 1) <= 0.5,
               "CPU as a share of chafa's: %s",
               spread(&tour->share_of_chafa, 2).text);
        printf("        chafa: CPU %s ms; %s kB; error %s\n",
               spread(&tour->chafa.cpu_ms, 1).text,
               spread(&tour->chafa.kilobytes, 1).text,
               spread(&tour->chafa.error, 1).text);
    } else {
        puts("skipped the comparison with chafa, which is not installed");
    }
    printf("        touhu: CPU %s ms; %s kB; error %s\n",
           spread(&tour->game.cpu_ms, 1).text,
           spread(&tour->fitted.kilobytes, 1).text,
           spread(&tour->fitted.error, 1).text);
    report(samples_quantile(&tour->game.kilobytes, 1) <= window->scene_kb,
           "a scene in the game, with its text: %s kB",
           spread(&tour->game.kilobytes, 1).text);
    report(samples_quantile(&tour->memory_kb, 1) <= window->memory_kb &&
               tour->map_memory_kb <= window->memory_kb,
           "private memory: %s kB; then %.0f on the map",
           spread(&tour->memory_kb, 0).text, tour->map_memory_kb);
}

void
bench_scene(void)
{
    static struct tour tour;

    for (int i = 0; i < 2 * WINDOWS; i++) {
        const struct window *window = &windows[i / 2];
        bool fine = i % 2;
        struct home home = fresh_home();
        struct fault fault = {""};

        tour = (struct tour){0};
        home_locate_settings(&home);
        REQUIRE(settings_store(&home, SETTING_BLOCKS,
                               fine ? BLOCKS_SEXTANTS : BLOCKS_QUADRANTS,
                               &fault),
                "%s", fault.text);
        tour_trials(&tour, &(struct display){window->cols, window->rows,
                                             ALL_COLOURS, .unicode = true,
                                             .sextants = fine, .wedges = fine});
        report_tour(&tour, window, fine ? "fine" : "plain");
    }
}

void
bench_megabit(void)
{
    struct samples waits_ms = {0};
    struct samples kilobytes = {0};

    fresh_home();

    struct terminal *terminal = touhu_start_without_waiting(
        (struct setup){.baud = MEGABIT_BAUD, .round_trip = MILLISECONDS(50)},
        "trial 1");
    nanos asked = terminal->started;

    for (int number = 1; number <= TRIALS; number++) {
        struct scene_watch scene = await_scene(terminal);

        samples_add(&waits_ms, as_ms(scene.arrived - asked));
        samples_add(&kilobytes, (double)scene.bytes / 1e3);
        terminal_run_for(terminal, MILLISECONDS(300));
        asked = terminal_clock();
        terminal_send(terminal, "n");
    }
    report(samples_quantile(&waits_ms, 1) <= 500,
           "a new scene over a 1 Mbit link: %s ms, for %s kB",
           spread(&waits_ms, 0).text, spread(&kilobytes, 1).text);
    terminal_free(terminal);
}
