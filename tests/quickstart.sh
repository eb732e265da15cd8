#!/bin/sh
# What ./quickstart asks of each package manager. It runs on a PATH of
# stand-ins, which write down their commands, so nothing is really installed.
set -eu
script=${srcdir:-.}/quickstart
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
machine=$work/machine

# stand_in FOLDER/NAME: the body is on stdin. HOME is the machine's folder.
stand_in() {
    { echo '#!/bin/sh'; cat; } >"$machine/$1"
    chmod +x "$machine/$1"
}

# bare_machine UID PROGRAM...: it has those of sudo, doas and the managers.
bare_machine() {
    rm -rf "$machine"
    mkdir -p "$machine/bin" "$machine/stock" "$machine/lib" "$machine/source"
    cp "$script" "$machine/source"
    : >"$machine/log"
    for tool in cat cp dirname env grep mkdir rm touch tr; do
        ln -s "$(command -v "$tool")" "$machine/bin"
    done
    echo "echo $1" | stand_in bin/id
    shift
    for program; do
        case $program in
        sudo | doas) stand_in "bin/$program" <<'END' ;;
printf '%s ' "${0##*/}" >>~/log
exec "$@"
END
        *) stand_in "bin/$program" <<'END' ;;
[ "$1" != --prefix ] || { echo ~/brew; exit; }
echo "${0##*/} $*" >>~/log
for word; do [ ! -e ~/"refuses-$word" ] || exit 1; done
case $* in
update*) ;;
*vterm*) touch ~/lib/vterm ;;
*)  cp ~/stock/* ~/bin
    mkdir -p ~/brew/opt/ncurses
    touch ~/lib/ncursesw ~/lib/libutf8proc ~/lib/libmd ~/lib/jansson ~/lib/check ;;
esac
END
        esac
    done
    for tool in cc awk diff autoconf automake; do
        stand_in "stock/$tool" </dev/null
    done
    stand_in stock/pkg-config <<'END'
[ -e ~/lib/"$2" ]
END
    stand_in stock/make <<'END'
[ -n "${TOUHU_ALL_TESTS:-}" ] && which=all || which=some
case $* in *" check") echo "tested $which" >>~/log ;; esac
END
    stand_in source/configure <<'END'
echo "configured${PKG_CONFIG_PATH:+ with $PKG_CONFIG_PATH}" >>~/log
[ -e ~/lib/vterm ] && touch Makefile || echo 'VTERM_LIBS = ' >Makefile
cp ~/game touhu
END
    stand_in game <<'END'
echo played "$@" >>~/log
END
}

with_apples_tools() {
    for tool in cc make awk diff; do cp "$machine/stock/$tool" "$machine/bin"; done
}

# gives STATUS ARGUMENT...: the commands expected are on stdin.
gives() {
    wanted=$1 status=0
    shift
    env -i HOME="$machine" PATH="$machine/bin" /bin/sh "$machine/source/quickstart" \
        "$@" </dev/null >"$work/said" 2>&1 || status=$?
    if ! diff - "$machine/log" || [ "$status" != "$wanted" ]; then
        echo "quickstart $*: status $status, and:"
        cat "$work/said"
        exit 1
    fi
    : >"$machine/log"
}

said() {
    grep -qF "$1" "$work/said" || { echo "'$1' is not in:"; cat "$work/said"; exit 1; }
}

apt='apt-get install -y -qq --no-install-recommends'
bare_machine 1000 sudo apt-get brew
gives 0 check <<END
sudo apt-get update -qq
sudo $apt gcc libc6-dev make mawk diffutils autoconf automake pkg-config \
libncurses-dev libutf8proc-dev libmd-dev libjansson-dev check
sudo $apt libvterm-dev
configured
tested all
END
echo 'played daily --ascii' | gives 0 daily --ascii

# Only what is missing, nothing for the tests, and no sudo for root.
bare_machine 0 sudo apt-get
cp "$machine"/stock/* "$machine/bin"
touch "$machine/lib/ncursesw" "$machine/lib/libutf8proc" "$machine/lib/jansson" \
    "$machine/refuses-update"
gives 0 <<END
apt-get update -qq
$apt libmd-dev
configured
played
END

bare_machine 1000 sudo dnf
gives 0 check <<END
sudo dnf install -y gcc make gawk diffutils autoconf automake pkgconf-pkg-config \
ncurses-devel utf8proc-devel libmd-devel jansson-devel check-devel
sudo dnf install -y libvterm-devel
configured
tested all
END

bare_machine 1000 sudo pacman
gives 0 check <<END
sudo pacman -S --needed --noconfirm gcc make gawk diffutils autoconf automake \
pkgconf ncurses libutf8proc libmd jansson check
sudo pacman -S --needed --noconfirm libvterm
configured
tested all
END

bare_machine 1000 doas apk
gives 0 check <<END
doas apk add --update-cache gcc musl-dev make gawk diffutils autoconf automake \
pkgconf ncurses-dev utf8proc-dev libmd-dev jansson-dev check-dev
doas apk add --update-cache libvterm-dev
configured
tested all
END

# With no libvterm to be had, and then with one that came some other way.
zypper='zypper --non-interactive install --no-recommends'
bare_machine 1000 sudo zypper apt-get
touch "$machine/refuses-libvterm-devel"
gives 0 check <<END
sudo $zypper gcc make gawk diffutils autoconf automake pkg-config ncurses-devel \
utf8proc-devel libmd-devel libjansson-devel check-devel
sudo $zypper libvterm-devel
configured
tested some
END
said 'without libvterm'
touch "$machine/lib/vterm"
printf 'configured\ntested all\n' | gives 0 check

kegs="$machine/brew/opt/ncurses/lib/pkgconfig:$machine/brew/opt/libmd/lib/pkgconfig"
bare_machine 501 sudo brew
gives 1 </dev/null
said xcode-select
with_apples_tools
gives 0 check <<END
brew install autoconf automake pkgconf ncurses utf8proc libmd jansson check
brew install libvterm
configured with $kegs
tested all
END
# pkg-config may find the ncurses of macOS itself.
rmdir "$machine/brew/opt/ncurses"
printf 'brew install ncurses\nconfigured with %s\nplayed\n' "$kegs" | gives 0

bare_machine 0 brew
with_apples_tools
gives 1 </dev/null
said 'must not run as root'

bare_machine 1000 dnf
gives 1 </dev/null
said 'as root, run: dnf install -y gcc make'

bare_machine 1000 sudo
with_apples_tools
gives 1 </dev/null
said 'headers: autoconf automake pkg-config ncursesw utf8proc libmd jansson'

# A failed installation builds nothing.
bare_machine 0 dnf
with_apples_tools
touch "$machine/refuses-libmd-devel"
gives 1 <<END
dnf install -y autoconf automake pkgconf-pkg-config ncurses-devel utf8proc-devel libmd-devel jansson-devel
END
