"""Thinking in a Web Worker, which runs a second Python with no pygame."""

import gc
import pickle
from collections.abc import Callable
from typing import TypeVar, cast

from game.host.browser.page import Errand, ErrandJob, WebPage
from game.host.jobs import BackgroundJob

_T = TypeVar("_T")


class PageThinker:
    def __init__(self, page: WebPage) -> None:
        self._page = page

    def think(self, function: Callable[..., _T], *args: object) -> BackgroundJob[_T]:
        def outcome(errand: Errand) -> _T:
            if errand.error:  # no worker could be kept running, and a pause is better than a match that cannot go on
                return function(*args)
            value, error = pickle.loads(errand.value)
            if error:
                raise error
            return cast(_T, value)

        return ErrandJob(self._page.think(pickle.dumps((function, args))), outcome)


def answer(question: bytes) -> bytes:
    """The worker's half."""
    gc.set_threshold(50_000)  # a search makes many small objects, and few cycles
    function, args = pickle.loads(question)
    try:
        return pickle.dumps((function(*args), None))
    except Exception as error:
        return pickle.dumps((None, error))
