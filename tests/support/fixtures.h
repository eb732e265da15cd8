/* Scratch folders and ready-made games, for the tests and the benchmark. */
#ifndef TESTS_FIXTURES_H
#define TESTS_FIXTURES_H

#include "home/home.h"
#include "rules/rules1.h"

/* 2026-12-25. */
#define SOME_DAY 20812
/* As far as one key moves things on, in untimed play. */
#define NUDGE_STEPS 5

struct path {
    char text[FOLDER_PATH_SIZE];
};

/* Makes a folder for all that follows, and pins the environment. */
void fixtures_begin(void);
void fixtures_end(void);
_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1, 2);
/* For what a test takes for granted: prints the cause and exits if false. */
#define REQUIRE(holds, ...) ((holds) ? (void)0 : give_up(__VA_ARGS__))

struct path fresh_folder(void);
/* Makes a fresh folder the one that the game shares between players. */
struct path fresh_shared_folder(void);
struct path path_in(const char *folder, const char *name);
/* A file of the source tree, which may lie elsewhere than the build. */
struct path source_path(const char *name);
/* Points HOME at a fresh folder. */
struct home fresh_home(void);
struct home fresh_guest_home(const char *name);
void write_text(const char *path, const char *text);
void remove_tree(const char *path);
/* Without the names that start with a dot. */
int count_files(const char *folder);

/* Today, once it has a minute left to run: just before midnight, it waits. */
int settled_today(void);
/* By rules 1, as is any game made here with no rules named. */
struct layout first_layout(int64_t seed);
/* With no attempts yet. */
struct record new_record_by(const struct rules *rules, enum mode mode, int day,
                            const struct home *home);
struct record new_record(enum mode mode, int day, const struct home *home);
/*
 * A throw that ends as asked, at the angle with the widest window. With
 * CALL_FINE, FATE_EAR stands for the field's fine way. Where things move, its
 * charge begins at the field's step, or as soon after as will do.
 */
struct attempt attempt_for(const struct field *field, const struct meter *meter,
                           enum call call, enum fate fate);
/* The same, for an arrow of the match that new_record() makes. */
struct launch seed_7_throw(int arrow, enum call call, enum fate fate);
void record_play(struct record *record, struct match *match,
                 struct attempt attempt);
/* Plays on, a letter an arrow: O for a plain hit, @ for a fine hit, and x for
 * a miss. */
void play_arrows(struct record *record, const char *arrows);
struct saved_game save_game(const struct home *home, enum mode mode, int day,
                            const char *arrows);
/* A daily, into the folder that TOUHU_SCORES names. */
void post_as_guest(const char *name, int day, const char *arrows, bool untimed);
/* Written by hand, under a true name, and owned by the record's uid. */
struct path post_record(const char *folder, struct record record,
                        const char *guest);
/* Writes and names the file in which sshd tells of a guest's key. */
struct path come_with_key(const char *key);
/* Zoë 小明, as the first release left her. */
void copy_released_guest(const struct home *host);

/* Writes a trial's file: a title, a goal, and then these lines. */
struct path write_trial(const char *lines, struct trial *trial);
/* The best try that HOME keeps, numbered as for progress_trial_name(). */
struct record kept_try(int number, const struct trial *trial);

#endif
