/* What a player remembers of challenges, after the letters have gone: the
 * running tally with each contact, whom they have muted, and which news they
 * have had. docs/challenges.md has the format. */
#ifndef WALL_ADDRESS_BOOK_H
#define WALL_ADDRESS_BOOK_H

#include "wall/challenge.h"

#define ADDRESS_BOOK_FILE "contacts"
#define BOOK_MOST_ENTRIES 100
#define BOOK_MOST_NOTES 1000

struct book_entry {
    struct contact contact;
    uint64_t id; /* the contact_id() that they had when the entry was made */
    int meetings[MEETING_KINDS]; /* as they went for the book's owner */
    bool is_muted;
};

/* One thing that the player has been told. For a challenge or an answer,
 * `about` is the hash and `by` the writer's contact_id(). For a daily, they are
 * its day and 0, and for other news a hash of its own and 0. */
struct note {
    uint64_t about, by;
    int day; /* when it was noted */
};

struct address_book {
    int entry_count, note_count;
    struct book_entry entries[BOOK_MOST_ENTRIES]; /* the latest comes first */
    struct note notes[BOOK_MOST_NOTES];           /* the oldest comes first */
    bool has_changed;
    bool is_damaged; /* the file is to be set aside before it is written */
    struct fault unreadable; /* if set, the file must be left alone */
};

/* Reads as much of a text as is sound, into a zeroed book. */
void book_parse(struct address_book *book, const char *text, size_t length);
/* Leaves out the contacts whose uid or name has passed to someone else. */
void book_load(struct address_book *book, const struct home *home);
/* Writes the book if it has changed, without the notes that are too old to
 * matter. */
bool book_save(struct address_book *book, const struct home *home, int today,
               struct fault *fault);

/* Returns NULL for a stranger. */
const struct book_entry *book_find(const struct address_book *book,
                                   const struct contact *contact);
/* To mute an account is also to mute its guests, whose names it can invent. */
bool book_mutes(const struct address_book *book, const struct contact *contact);
void book_set_muted(struct address_book *book, const struct contact *contact,
                    bool is_muted);

bool book_has_note(const struct address_book *book, uint64_t about,
                   uint64_t by);
/* Returns false if it was noted already. */
bool book_note(struct address_book *book, struct note note);
/* Notes an answer, and if it is new adds it to the tally with `other`. */
void book_count(struct address_book *book, struct note answer,
                const struct contact *other, enum meeting meeting);

#endif
