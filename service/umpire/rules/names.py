"""Names as people see them: which look alike, which one was meant, and how two of them differ."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nlargest

from umpire.rules.work import Work, count

_COMPARED = 60
"""How many characters of two names difflib compares. It is slow on long ones."""

# Letters and marks that are drawn as an ASCII one is, such as the Cyrillic Te of a "T-34".
_TWINS = {
    "CYRILLIC CAPITAL LETTER": "A=A VE=B IE=E KA=K EM=M EN=H O=O ER=P ES=C TE=T HA=X DZE=S JE=J",
    "CYRILLIC SMALL LETTER": "A=a IE=e O=o ER=p ES=c U=y HA=x DZE=s JE=j",
    "GREEK CAPITAL LETTER": "ALPHA=A BETA=B EPSILON=E ZETA=Z ETA=H IOTA=I KAPPA=K MU=M NU=N "
    "OMICRON=O RHO=P TAU=T UPSILON=Y CHI=X",
    "GREEK SMALL LETTER": "OMICRON=o",
}
_AS_ASCII = {
    ord(unicodedata.lookup(f"{script} {name}")): twin
    for script, pairs in _TWINS.items()
    for name, twin in re.findall(r"(\w+)=(\w)", pairs)
} | dict.fromkeys([*range(0x2010, 0x2014), 0x2212], "-")

# Invisible, though Unicode files them as letters or marks: fillers, a joiner, variation selectors.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def appearance(name: str) -> str:
    """What a name looks like. It is the same for names that look alike, and empty for a blank."""
    if not (name.isascii() and name.isprintable()):
        count(Work.LETTER_PAIR, len(name) // 4)
        letters = _INVISIBLE.sub("", unicodedata.normalize("NFKD", name)).translate(_AS_ASCII)
        name = "".join([each for each in letters if each.isspace() or not _is_control(each)])
    return " ".join(name.split())


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf")


def nearest(given: str, allowed: Iterable[str]) -> str | None:
    """The allowed name that was most likely meant, if any is near it and not its opposite."""
    whole = appearance(given[: 4 * _COMPARED]).lower()
    opposites = {f"un{whole}", f"in{whole}", whole[2:] if whole.startswith(("un", "in")) else ""}
    spelled = {appearance(each).lower(): each for each in allowed if each not in opposites}
    count(Work.LETTER_PAIR, len(spelled) * (2 + len(whole) // 4))
    if whole in spelled:
        return spelled[whole]
    # difflib sees only the starts of the few names that share the most pairs of letters.
    pairs = {whole[start : start + 2] for start in range(len(whole))}
    likely = nlargest(5, spelled, key=lambda each: sum(map(each.__contains__, pairs)))
    starts = {each[:_COMPARED]: spelled[each] for each in reversed(likely)}
    word = whole[:_COMPARED]
    count(Work.LETTER_PAIR, len(word) * sum(map(len, starts)))
    return next((starts[each] for each in get_close_matches(word, starts, n=1)), None)


def difference(given: str, other: str) -> str:
    """Say where two unequal names first differ, with code points for what the eye could miss."""
    at = next(n for n in range(len(given) + 1) if given[n : n + 1] != other[n : n + 1])
    while at and (_is_accent(given[at : at + 1]) or _is_accent(other[at : at + 1])):
        at -= 1
    its, yours = _letter(other[at:]), _letter(given[at:])
    return f"At character {at + 1} it has {its}, where you sent {yours}."


def _is_accent(character: str) -> bool:
    return bool(character and unicodedata.combining(character))


def _letter(text: str) -> str:
    """The first letter of a text, with up to three accents that follow it."""
    if not text:
        return "nothing"
    end = next((n for n in (1, 2, 3) if not _is_accent(text[n : n + 1])), 4)
    letter = text[:end]
    if letter.isascii() and letter.isprintable():
        return "a space" if letter == " " else f'"{letter}"'
    points = " ".join([f"U+{ord(each):04X}" for each in letter])
    return f'"{letter}" ({points})' if letter.isprintable() else points
