AC_INIT([touhu], [3.0])
AC_CONFIG_SRCDIR([src/app/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AH_VERBATIM([_TIME_BITS], [/* Dates past 2038, on 32-bit glibc too. */
#ifndef _TIME_BITS
# ifndef _FILE_OFFSET_BITS
#  define _FILE_OFFSET_BITS 64
# endif
# define _TIME_BITS 64
#endif])
AC_PROG_SED
: "${ARFLAGS=cr}" "${AR_FLAGS=cr}"
AC_SUBST([ARFLAGS])
AM_PROG_AR
AC_PROG_RANLIB
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is needed: pkg.m4 is missing])])
PKG_PROG_PKG_CONFIG

AC_MSG_CHECKING([whether $CC speaks C11])
AC_COMPILE_IFELSE(
  [AC_LANG_PROGRAM([], [[_Static_assert(U'a' == 97, "Unicode literals");]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([a C11 compiler is needed])])
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([clock_gettime], [rt])
AC_CHECK_HEADERS([sys/inotify.h])
AC_CHECK_MEMBER([struct stat.st_mtim], [],
  [AC_DEFINE([st_mtim], [st_mtimespec], [The name that macOS has for it.])
   AC_DEFINE([st_ctim], [st_ctimespec], [The name that macOS has for it.])],
  [[#include <sys/stat.h>]])

PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1], [],
  [AC_MSG_ERROR([ncursesw 6.1 or later is needed (on Debian: libncurses-dev)])])
saved_CPPFLAGS=$CPPFLAGS
CPPFLAGS="$CPPFLAGS $CURSES_CFLAGS"
AC_CHECK_HEADERS([ncursesw/curses.h])
CPPFLAGS=$saved_CPPFLAGS

PKG_CHECK_MODULES([UNICODE], [libutf8proc >= 2.2], [],
  [AC_MSG_ERROR([utf8proc 2.2 or later is needed (on Debian: libutf8proc-dev)])])
# The BSDs have SHA-256 in their base system, with no file for pkg-config.
PKG_CHECK_MODULES([HASH], [libmd], [],
  [AC_SEARCH_LIBS([SHA256_Init], [md], [],
    [AC_MSG_ERROR([libmd is needed (on Debian: libmd-dev)])])])
PKG_CHECK_MODULES([JSON], [jansson >= 2.8], [],
  [AC_MSG_ERROR([Jansson 2.8 or later is needed (on Debian: libjansson-dev)])])
CPPFLAGS="$CPPFLAGS $UNICODE_CFLAGS $HASH_CFLAGS $JSON_CFLAGS"
LIBS="$UNICODE_LIBS $HASH_LIBS $JSON_LIBS $LIBS"
AC_CHECK_HEADERS([sha256.h])

AC_ARG_WITH([bash-completion-dir],
  [AS_HELP_STRING([--with-bash-completion-dir=DIR],
    [@<:@DATADIR/bash-completion/completions@:>@])])
AS_CASE([$with_bash_completion_dir],
  [''|yes], [bashcompletiondir='${datadir}/bash-completion/completions'],
  [no], [bashcompletiondir=],
  [bashcompletiondir=$with_bash_completion_dir])
AC_SUBST([bashcompletiondir])
AC_ARG_WITH([zsh-completion-dir],
  [AS_HELP_STRING([--with-zsh-completion-dir=DIR],
    [@<:@DATADIR/zsh/site-functions@:>@])])
AS_CASE([$with_zsh_completion_dir],
  [''|yes], [zshcompletiondir='${datadir}/zsh/site-functions'],
  [no], [zshcompletiondir=],
  [zshcompletiondir=$with_zsh_completion_dir])
AC_SUBST([zshcompletiondir])

# Only the tests need these two.
PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
PKG_CHECK_MODULES([VTERM], [vterm], [have_vterm=yes], [have_vterm=no])
AM_CONDITIONAL([HAVE_VTERM], [test "$have_vterm" = yes])

# Fused arithmetic would move a dot here and there in the picture tests.
AS_IF([test "$GCC" = yes], [WARNINGS="-Wall -Wextra -ffp-contract=off"])
AC_ARG_ENABLE([strict],
  [AS_HELP_STRING([--enable-strict], [warn about more in src/, and stop on a warning])])
AS_IF([test "$enable_strict" = yes],
  [STRICT="-std=c11 -Werror -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef"
   STRICT="$STRICT -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wvla"
   STRICT="$STRICT -Wwrite-strings"])
AC_SUBST([WARNINGS])
AC_SUBST([STRICT])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
