/* Scratch folders and ready-made games, for the tests and the benchmark. */
#ifndef TESTS_FIXTURES_H
#define TESTS_FIXTURES_H

#include "store/home.h"

/* 2026-12-25. */
#define SOME_DAY 20812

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
struct path path_in(const char *folder, const char *name);
/* Points HOME at a fresh folder. */
struct home fresh_home(void);
void write_text(const char *path, const char *text);
/* Without the names that start with a dot. */
int count_files(const char *folder);

/* Today, once it has a minute left to run: just before midnight, it waits. */
int settled_today(void);
/* With no attempts yet. */
struct record new_record(enum mode mode, int day, const struct home *home);
/* A throw that ends as asked, at the angle with the widest window. */
struct attempt attempt_for(const struct field *field, enum call call,
                           enum fate fate);
/* Plays on, a letter an arrow: O for the mouth, @ for an ear, x for a miss. */
void play_arrows(struct record *record, const char *arrows);
struct game save_game(const struct home *home, enum mode mode, int day,
                      const char *arrows);

#endif
