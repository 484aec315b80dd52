"""The house player who gives the lessons."""

from game.ai import LEVELS
from game.scenes.common.decor import Sitter, portrait_of
from game.text import Message

VOICE = LEVELS[4].face
VERA = Sitter(LEVELS[4].person, portrait_of(VOICE), Message("Your teacher"))
