/* The admin's commands that only look. Scripts may rely on what they print, so
 * it is always in English. */
#ifndef ADMIN_REPORTS_H
#define ADMIN_REPORTS_H

#include "admin/order.h"

admin_action report_players, report_who, report_stats, report_config;

#endif
