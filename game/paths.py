"""Where the shipped data lies: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"
