"""The loading screen's words. Given the installed game's folder and a file, it writes them there in every language."""

import json
import re
import sys
from pathlib import Path


def english() -> list[str]:
    page = (Path(__file__).parent / "page" / "index.html").read_text("utf-8")
    return re.findall("<[a-z]+ [^<>]*data-words[^<>]*>([^<]+)<", page)


def main() -> None:
    _, installed, file = sys.argv
    sys.path.insert(0, installed)
    from game.languages import languages

    catalogues = {language.code: language.catalogue() for language in languages()}
    words = {code: {each: catalogue.gettext(each) for each in english()} for code, catalogue in catalogues.items()}
    Path(file).write_text(json.dumps(words), "utf-8")


if __name__ == "__main__":
    main()
