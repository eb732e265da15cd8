/* The shot that is in the editor, and its earlier forms. It is kept in the
 * player's own folder as it changes, so it is there at the next visit. */
#ifndef PROFILE_DRAFT_H
#define PROFILE_DRAFT_H

#include "profile/storage.h"

#define DRAFT_MOST_UNDOS 200

/* A zeroed draft is not open yet. */
struct draft {
    bool is_open;
    struct trial shot;
    int thing;             /* the chosen one; see formats/shot_edit.h */
    struct trial *earlier; /* the oldest comes first */
    int undos;
    bool is_unkept;  /* it has changed since the kept copy was written */
    bool is_damaged; /* the kept copy is to be set aside before it is written */
    const char *path; /* the player's own file for it, or NULL; not copied */
    bool has_changed; /* since it was opened */
    struct trial written; /* what that file holds, or all zero */
};

/* Begins with the trial that the player's file holds. For a new file that is
 * all zero, and the shot is empty. */
void draft_open_file(struct draft *draft, const char *path,
                     const struct trial *written);
/* Unless the draft is open, begins with the last visit's or with an empty shot.
 */
void draft_open(struct draft *draft, const struct home *home);
/* With `is_new_step` false, one undo takes back this change and the last. */
void draft_change(struct draft *draft, const struct trial *shot,
                  bool is_new_step);
bool draft_undo(struct draft *draft);
/* Returns the name under which the draft is kept. Changes to a file have a name
 * of their own, and so never replace the usual draft. */
const char *draft_name(const struct draft *draft);
/* Writes the kept copy if it is behind, and waits for the disk. */
void draft_keep(struct draft *draft, const struct storage *storage,
                struct notice *notice);
/* Writes the player's file. If that would lose its comments or its layout, it
 * is first copied to PATH~. */
bool draft_write(struct draft *draft, struct fault *fault);
/* Whether the player's file lacks a change that they have made. */
bool draft_is_unwritten(const struct draft *draft);
void draft_free(struct draft *draft);

#endif
