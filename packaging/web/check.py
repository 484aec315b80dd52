"""Test dist/web by playing it in Chromium and Firefox. Any arguments go to pytest. See docs/browser.md."""

import os
import subprocess
import sys
from pathlib import Path

from build import OUTPUT
from downloads import BuildError, packages, toolchain

_TESTS = Path(__file__).parent / "checks"
_PLAYWRIGHT = "playwright==1.66.1", "pyee==13.0.0", "greenlet==3.2.4", "typing-extensions==4.16.0"
_FOR_FIREFOX = "websockets==17.4"
_PYTEST = "pytest==9.2.0", "pluggy==1.7.0", "iniconfig==2.3.1", "packaging==26.4", "pygments==2.21.1"


def main() -> int:
    if not (OUTPUT / "index.html").exists():
        raise SystemExit(f"There is nothing in {OUTPUT}. Run packaging/web/build.py first.")
    try:
        tools, python = packages(*_PLAYWRIGHT, *_PYTEST, _FOR_FIREFOX), toolchain() / "bin" / "python"
    except BuildError as error:
        raise SystemExit(f"The tools for the tests could not be installed. {error}") from None
    command = [str(python), "-m", "pytest", "-c", "pytest.ini", *sys.argv[1:]]
    return subprocess.call(command, cwd=_TESTS, env={**os.environ, "PYTHONPATH": str(tools)})


if __name__ == "__main__":
    sys.exit(main())
