/* The admin's commands that change something. Each says what it did. */
#ifndef ADMIN_ACTS_H
#define ADMIN_ACTS_H

#include "admin/order.h"

admin_action act_ban, act_unban, act_rename, act_code, act_revoke, act_strike,
    act_unstrike, act_forget;
admin_action act_announce, act_retract, act_tidy;

#endif
