#include "site/site.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/date.h"
#include "files/file.h"
#include "files/folder.h"

static struct {
    char path[FOLDER_PATH_SIZE];
    struct site_config config;
    struct rulings rulings;
    struct stat config_status, rulings_status; /* all zero for no file */
} site;

/* Also notes the file's status, for the next time. */
static bool
has_changed(int folder, const char *name, struct stat *known)
{
    struct stat before = *known;

    if (fstatat(folder, name, known, AT_SYMLINK_NOFOLLOW) != 0)
        *known = (struct stat){0};
    return known->st_ino != before.st_ino || known->st_size != before.st_size ||
           known->st_mode != before.st_mode ||
           known->st_ctim.tv_sec != before.st_ctim.tv_sec ||
           known->st_ctim.tv_nsec != before.st_ctim.tv_nsec;
}

void
site_refresh(void)
{
    int folder = folder_open(site.path);

    if (has_changed(folder, CONFIG_FILE, &site.config_status)) {
        config_load(folder, &site.config, NULL);
        date_use_zone(site.config.label[SITE_ZONE].text);
    }
    if (has_changed(folder, RULINGS_FILE, &site.rulings_status)) {
        rulings_free(&site.rulings);
        rulings_load(folder, &site.rulings, IGNORE_FAULT);
    }
    if (folder >= 0)
        close(folder);
}

void
site_follow(const char *shared_path)
{
    if (shared_path != site.path)
        snprintf(site.path, sizeof site.path, "%s",
                 shared_path != NULL ? shared_path : "");
    site_refresh();
}

const char *
site_path(void)
{
    return site.path;
}

const struct site_config *
site_config(void)
{
    if (site.config.language == NULL)
        config_parse("", 0, &site.config, NULL);
    return &site.config;
}

const struct rulings *
site_rulings(void)
{
    return &site.rulings;
}
