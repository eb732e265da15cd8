#include "boards/accounts.h"

#include <pwd.h>

#include "base/text.h"

struct account_name
account_name(int64_t uid)
{
    const struct passwd *account = getpwuid((uid_t)uid);
    struct account_name name = {""};

    if (account == NULL)
        text_append(name.text, sizeof name.text, "#%" PRId64, uid);
    else
        text_append(name.text, sizeof name.text, "%s", account->pw_name);
    return name;
}
