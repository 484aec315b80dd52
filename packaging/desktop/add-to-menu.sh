#!/bin/sh
# Lists the game, with its icon, among the desktop's applications. Run it again after moving this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
cat > "$menu/cassino.desktop" <<END
[Desktop Entry]
Type=Application
Name=Cassino: The Grand Tour
Path=$here
Exec=env ./Cassino
Icon=$here/cassino.png
Categories=Game;CardGame;
StartupWMClass=Cassino
END
