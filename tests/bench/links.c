/*
 * How fair the throw is on steady and on spiking links. It needs thousands of
 * arrows, so it runs on the made-up clock, as a program of its own.
 */
#include <stdio.h>

#include "base/text.h"
#include "simulated/rhythm.h"
#include "support/fixtures.h"

#define SPIKING_MATCHES 200
#define STEADY_MATCHES 20

static struct rhythm_count all;

static struct rhythm_count
play(struct rhythm_link link, int matches)
{
    struct rhythm_count count = {0};
    static uint64_t seed;

    for (int match = 0; match < matches; match++)
        rhythm_play_match(link, match % RHYTHM_WAYS, ++seed, &count);
    all.presses += count.presses;
    all.ignored += count.ignored;
    all.unexplained += count.unexplained;
    return count;
}

static const char *
verdict(bool met)
{
    return met ? "met    " : "MISSED ";
}

static void
report_steady(const char *name, struct rhythm_link link, int matches)
{
    struct rhythm_count count = play(link, matches);

    printf(
        "%s steady, %d ms%s: %d of %d arrows given back; %d over 4 steps off\n",
        verdict(100 * count.given_back <= count.presses),
        (int)(link.round_trip / MILLISECONDS(1)), name, count.given_back,
        count.presses, count.far_off);
}

int
main(void)
{
    static const int bauds[] = {9600, 28800, 56000, 115200, 256000, 1000000};

    fixtures_begin();

    struct rhythm_count count =
        play((struct rhythm_link){MILLISECONDS(80), .spikes = true},
             SPIKING_MATCHES);

    printf("%s spikes on 80 ms: %d of %d arrows over 4 steps off; %d more "
           "given back\n",
           verdict(200 * count.far_off <= count.thrown), count.far_off,
           count.thrown, count.given_back);
    for (int round_trip = 0; round_trip <= 400; round_trip += 100)
        report_steady("",
                      (struct rhythm_link){MILLISECONDS(round_trip),
                                           .jitter = MILLISECONDS(20)},
                      STEADY_MATCHES);

    struct rhythm_link usual = {MILLISECONDS(100), .jitter = MILLISECONDS(20)},
                       link = usual;

    link.jitter = MILLISECONDS(40);
    report_steady(", twice the jitter", link, STEADY_MATCHES);
    link = usual;
    link.fps = 5;
    report_steady(", --fps 5", link, STEADY_MATCHES);
    link = usual;
    link.is_large = true;
    for (int i = 0; i < COUNT(bauds); i++) {
        link.baud = bauds[i];
        report_steady(sentence(", %d baud, swinging pot", link.baud).text, link,
                      STEADY_MATCHES);
    }
    printf(
        "%s of %d presses at the prompt, %d did nothing, and %d threw nothing "
        "with no word of the link\n",
        verdict(all.ignored + all.unexplained == 0), all.presses, all.ignored,
        all.unexplained);
    fixtures_end();
    return 0;
}
