"""A web page with no browser behind it. Its errands end when the test says so."""

from dataclasses import dataclass

from game.host.browser.store import MemoryStorage
from game.host.browser.thinker import answer


@dataclass
class FakeErrand:
    asked: object
    done: bool = False
    value: object = None
    error: str = ""
    cancelled: bool = False

    def cancel(self):
        self.cancelled = True

    def end(self, value=None, error=""):
        self.done, self.value, self.error = True, value, error


class FakeStorage(MemoryStorage):
    full = False

    def put(self, name, text):
        return not self.full and super().put(name, text)


class FakePage:
    languages = "en-GB,en"

    def __init__(self, storage):
        self.storage = storage
        self.fetches, self.questions, self.choices, self.downloads = [], [], [], []
        self.full_screen = self.typing = self.unsaved = False
        self.fault = None

    def fetch(self, path):
        self.fetches.append(FakeErrand(path))
        return self.fetches[-1]

    def think(self, question):
        self.questions.append(FakeErrand(question))
        return self.questions[-1]

    def let_worker_answer(self):
        while self.questions:
            errand = self.questions.pop(0)
            errand.end(memoryview(answer(errand.asked)))

    def download(self, name, content):
        self.downloads.append((name, content))

    def choose_file(self, suffix, limit):
        self.choices.append(FakeErrand(suffix))
        return self.choices[-1]

    def set_full_screen(self, wanted):
        self.full_screen = wanted

    def set_typing(self, typing):
        self.typing = typing

    def set_unsaved(self, unsaved):
        self.unsaved = unsaved

    def show_fault(self, words, report):
        self.fault = words, report
