"""What a build tells the person who curates a language."""

from collections import Counter
from collections.abc import Iterator

from puzzles.shipped.manifest import Manifest
from tools.wordlists.checks import Lists
from tools.wordlists.choosing import candidates
from tools.wordlists.lexicon import Entry, Token

SAMPLE = 2_000
SUGGESTIONS = 400


class Report:
    def __init__(self, manifest: Manifest, lists: Lists, tokens: list[Token]) -> None:
        self.manifest, self.tokens = manifest, tokens
        normalise = manifest.alphabet.normalise
        self.answers = set(map(normalise, lists["answers"]))
        self.accepted = self.answers | set(map(normalise, lists["guesses"]))
        self.blocked = set(map(normalise, lists["blocked"]))

    def figures(self) -> Iterator[str]:
        counts = sorted(Counter(map(len, self.answers)).items())
        yield "answers by length: " + ", ".join(f"{length}: {count:,}" for length, count in counts)
        real = [token for token in self.tokens if token.is_real]
        yield self._coverage(real, "words that a second dictionary knows")
        yield self._coverage(self.tokens, "items, names and foreign words included")

    def suggestions(self, words: list[Entry]) -> Iterator[str]:
        known = self.accepted | self.blocked
        refused = [token for token in self.tokens if token.letters not in known]
        marked = [token.written + "*" * token.is_real for token in refused[:SUGGESTIONS]]
        yield f"refused, commonest first (* a second dictionary knows it): {' '.join(marked)}"
        settled = self.answers | self.blocked
        for length, size in self.manifest.answer_window.items():
            beyond = candidates(words, int(length))[size:]
            unused = [word.written for word in beyond if word.letters not in settled]
            yield f"next candidates of {length} letters: {' '.join(unused[:SUGGESTIONS])}"

    def _coverage(self, tokens: list[Token], what: str) -> str:
        """A blocked word counts as refused."""
        sample = list(dict.fromkeys(token.letters for token in tokens))[:SAMPLE]
        share = len(self.accepted.intersection(sample)) / max(len(sample), 1)
        return f"accepts {share:.2%} of the {len(sample):,} commonest five-letter {what}"
