#include "profile/draft.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/translate.h"
#include "files/user_file.h"
#include "formats/shot_edit.h"
#include "formats/trial_text.h"

void
draft_open_file(struct draft *draft, const char *path,
                const struct trial *written)
{
    *draft = (struct draft){true, written->arrows > 0 ? *written : shot_empty(),
                            .path = path, .written = *written};
}

const char *
draft_name(const struct draft *draft)
{
    return draft->path != NULL ? "unwritten.trial" : "draft.trial";
}

void
draft_open(struct draft *draft, const struct home *home)
{
    struct file file;

    if (draft->is_open)
        return;
    draft->is_open = true;

    int error = home_read(home, draft_name(draft), &file);

    if (error == 0 &&
        trial_parse(file.text, file.length, &draft->shot, IGNORE_FAULT))
        return;
    draft->is_damaged = error != ENOENT;
    draft->shot = shot_empty();
}

void
draft_change(struct draft *draft, const struct trial *shot, bool is_new_step)
{
    if (trial_equal(&draft->shot, shot))
        return;
    if (is_new_step && draft->undos == DRAFT_MOST_UNDOS)
        memmove(draft->earlier, draft->earlier + 1,
                (size_t)--draft->undos * sizeof *shot);
    if (is_new_step)
        (void)ARRAY_APPEND(draft->earlier, draft->undos, draft->shot);
    draft->shot = *shot;
    draft->is_unkept = draft->has_changed = true;
}

bool
draft_undo(struct draft *draft)
{
    if (draft->undos == 0)
        return false;
    draft->shot = draft->earlier[--draft->undos];
    draft->is_unkept = draft->has_changed = true;
    return true;
}

void
draft_keep(struct draft *draft, const struct storage *storage,
           struct notice *notice)
{
    char text[TRIAL_TEXT_SIZE];
    struct fault fault;

    if (!draft->is_unkept || storage->keeps_nothing)
        return;
    draft->is_unkept = false;
    if (draft->is_damaged)
        draft->is_damaged =
            !home_set_aside(&storage->home, draft_name(draft), &fault);
    trial_format_file(&draft->shot, text);
    if (draft->is_damaged ||
        !home_write(&storage->home, draft_name(draft), text, &fault) ||
        !home_sync(&storage->home, draft_name(draft), &fault))
        notice_show(notice, _("Cannot save: %s"), fault.text);
}

bool
draft_write(struct draft *draft, struct fault *fault)
{
    char text[TRIAL_TEXT_SIZE], backup[FOLDER_PATH_SIZE] = "";
    struct file old;

    trial_format_file(&draft->written, text);
    text_append(backup, sizeof backup, "%s~", draft->path);
    if (file_read_plain(draft->path, &old) == 0 &&
        strcmp(old.text, text) != 0 &&
        !user_file_write(backup, old.text, fault))
        return false;
    trial_format_file(&draft->shot, text);
    if (!user_file_write(draft->path, text, fault))
        return false;
    draft->written = draft->shot;
    return true;
}

bool
draft_is_unwritten(const struct draft *draft)
{
    return draft->path != NULL && draft->has_changed &&
           !trial_equal(&draft->shot, &draft->written);
}

void
draft_free(struct draft *draft)
{
    free(draft->earlier);
    *draft = (struct draft){0};
}
