"""What a game's own players call things."""

from dataclasses import dataclass

from game.text import Message, Text, joined


@dataclass(frozen=True)
class SweepWords:
    """A game's word for a sweep. `one` has its article, so that it can fill a blank in any language."""

    name: Text  # a label or a button
    names: Text  # a heading
    word: Text  # after a number, or "no" or "each"
    one: Text
    many: Text

    @property
    def cry(self) -> Text:
        """For a banner: SWEEP!"""
        return Message("{sweep}!", sweep=self.name).upper()

    def count(self, number: int) -> Text:
        return joined(" ", (number, self.word if number == 1 else self.many))


SWEEP = SweepWords(Message("Sweep"), Message("Sweeps"), Message("sweep"), Message("a sweep"), Message("sweeps"))
MOKKI = SweepWords(Message("Mökki"), Message("Mökki"), Message("mökki"), Message("a mökki"), Message("mökki"))
TABBE = SweepWords(Message("Tabbe"), Message("Tabbar"), Message("tabbe"), Message("a tabbe"), Message("tabbar"))
VIRAO = SweepWords(Message("Virao"), Message("Viraos"), Message("virao"), Message("a virao"), Message("viraos"))
ZWICK = SweepWords(Message("Zwick"), Message("Zwicks"), Message("Zwick"), Message("a Zwick"), Message("Zwicks"))
SCOPA = SweepWords(Message("Scopa"), Message("Scope"), Message("scopa"), Message("a scopa"), Message("scope"))
ESCOBA = SweepWords(Message("Escoba"), Message("Escobas"), Message("escoba"), Message("an escoba"), Message("escobas"))
