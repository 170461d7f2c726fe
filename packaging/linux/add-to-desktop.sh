#!/bin/sh
# Puts Beachhead in your own applications menu, and makes a double click open a .beachhead file.
# Run it again after moving the program. --remove undoes it.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/beachhead.desktop
plain_files="mime/packages/beachhead.xml metainfo/app.beachhead.Beachhead.metainfo.xml"

if [ -d "$here/_internal" ]; then
    share=$here/_internal/share
    icons=$here/_internal/beachhead/resources/icons
    program=$here/beachhead
else
    share=$here/share
    icons=$here/../../resources/icons
    program=$(command -v beachhead || echo "$here/../../.venv/bin/beachhead")
fi

add() {
    if [ ! -x "$program" ]; then
        echo "The beachhead command was not found. Install it first, then run this again." >&2
        exit 1
    fi
    for file in $plain_files; do
        install -D -m 644 "$share/$file" "$data/$file"
    done
    for picture in "$icons"/beachhead-*.png; do
        size=$(basename "${picture##*-}" .png)
        install -D -m 644 "$picture" "$data/icons/hicolor/${size}x$size/apps/beachhead.png"
    done
    install -D -m 644 "$icons/beachhead.svg" "$data/icons/hicolor/scalable/apps/beachhead.svg"
    # A desktop entry escapes its command twice: as an argument, then as a value.
    quoted=$(printf '%s' "$program" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    mkdir -p "$data/applications"
    { grep -v '^Exec=' "$share/$entry"; printf 'Exec="%s" %%f\n' "$quoted"; } >"$data/$entry"
    echo "Beachhead is in your applications menu, and opens .beachhead files."
}

remove() {
    for file in $entry $plain_files; do
        rm -f "$data/$file"
    done
    rm -f "$data"/icons/hicolor/*/apps/beachhead.png "$data/icons/hicolor/scalable/apps/beachhead.svg"
    echo "Beachhead is out of your applications menu. Your battles and game data are untouched."
}

refresh() {
    if command -v "$1" >/dev/null && [ -d "$2" ]; then "$1" "$2"; fi
}

case "${1:-}" in
"") add ;;
--remove) remove ;;
*) echo "Usage: $0 [--remove]" >&2; exit 2 ;;
esac
refresh update-mime-database "$data/mime"
refresh update-desktop-database "$data/applications"
# Desktops look for new icons when this folder's time changes.
touch -c "$data/icons/hicolor"
