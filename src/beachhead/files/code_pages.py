"""Text that is not Unicode: which code page was it saved in?

An army list has too few accented letters for a statistical detector, which takes "Größer" for Polish or
Chinese. So each likely page is tried, and the one that spells the fewest impossible words is taken.
"""

import re
from functools import lru_cache
from itertools import islice, pairwise, product

from beachhead.files.errors import quoted

# What Excel and Notepad write, likeliest first: Windows, then "CSV (Macintosh)" and "CSV (MS-DOS)".
_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "mac_roman", "cp850", "cp866", "koi8_r")
_TAKEN_FOR_OTHER_SCRIPTS = ("cp1253", "koi8_r")
"""Hebrew and Arabic text, which have no page here, comes out as one of these."""
_EAST_ASIAN = ("cp932", "gb18030", "cp950", "cp949")
_EVERYDAY_CHARACTERS = {
    "cp932": rb"[\x81-\x98][\x40-\xfc]",
    "cp949": rb"[\xb0-\xc8][\xa1-\xfe]",
    "gb18030": rb"[\xa1-\xd7][\xa1-\xfe]",
}
"""A few names are too few for the detector, but they keep to one page's commonest characters."""
_LATIN_ALPHABETS = (
    *("äöüßé", "àâæçéèêëîïôœùûü", "áéíóúñü", "àèéìòù", "áàâãçéêíóôõú", "åäöé", "æøåé", "áðéíóúýþæö"),
    *("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíľĺňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ", "çğıi̇öşü"),
)
_WESTERN = frozenset("".join(_LATIN_ALPHABETS[:7]))
_COMMONEST_LETTERS = frozenset("оеаинтсрвлк" + "αοιετσνηρκςάέήίόμ")
_PUNCTUATION = frozenset("–—‘’“”„«»…•×°£€½¼¾²³·§©®™¡¿ºª´\xa0")
_WITHIN_A_WORD = frozenset("–—’´×…\xa0")
_STARTS_A_WORD, _ENDS_A_WORD = "¡¿„£", "®™ºª²³"
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_SAMPLE = 200_000
_ODD, _AS_LIKELY = 0.2, 0.02


def decode_legacy(data: bytes) -> str:
    sample = _sample(data)
    if _is_mostly_utf8(sample):
        return data.decode(errors="replace")
    scores = _scores(_accented_words(sample))
    page = min(_PAGES, key=scores.__getitem__)
    if scores[page] > _ODD and (text := _east_asian(data, sample)):
        return text
    return data.decode(page, "replace")


def doubt_about(data: bytes) -> str:
    """Why `decode_legacy` may be wrong about this text; empty if there is no reason to think so."""
    sample = _sample(data)
    if _is_mostly_utf8(sample):
        return "Some letters are damaged, and are shown as \ufffd."
    words = _accented_words(sample)
    scores = _scores(words)
    best, *others = sorted(_PAGES, key=scores.__getitem__)
    if scores[best] > _ODD or best in _TAKEN_FOR_OTHER_SCRIPTS:
        return "The file does not say what its encoding is, and the guess is doubtful."
    # Mac and DOS pages are too rare to cast doubt on a Windows one.
    rivals = [page for page in others if page.startswith("cp125") or not best.startswith("cp125")]
    for rival, word in product(rivals, words):
        taken, other = word.decode(best, "replace"), word.decode(rival, "replace")
        if scores[rival] <= scores[best] + _AS_LIKELY and taken != other:
            return f"The file does not say what its encoding is: {quoted(taken)} could be {quoted(other)}."
    return ""


def _sample(data: bytes) -> bytes:
    first = re.search(rb"[\x80-\xff]", data)
    return data[max(0, first.start() - 40) if first else 0 :][:_SAMPLE]


def _accented_words(sample: bytes) -> tuple[bytes, ...]:
    words = (word[:40] for word in dict.fromkeys(_WORD.findall(sample)) if not word.isascii())
    return tuple(islice(words, 300))


@lru_cache(maxsize=1)
def _scores(words: tuple[bytes, ...]) -> dict[str, float]:
    return {page: _strangeness([word.decode(page, "replace") for word in words]) for page in _PAGES}


def _is_mostly_utf8(sample: bytes) -> bool:
    """As when a file was cut in the middle of a letter, or had one line added by an older program."""
    text = sample.decode(errors="replace")
    broken = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - broken > 2 * broken


def _strangeness(words: list[str]) -> float:
    """Oddities for each character that is not ASCII."""
    marks = [character for word in words for character in word if not character.isascii()]
    letters = [mark.lower()[0] for mark in marks if mark.isalpha() and mark not in _PUNCTUATION]
    latin = [letter for letter in letters if _is_latin(letter)]
    other = [letter for letter in letters if not _is_latin(letter)]
    oddities: float = sum(map(_oddities_in, words))
    # Names are borrowed freely among the western languages, but hardly from further away.
    oddities += min(
        sum(0.1 if letter in _WESTERN else 1 for letter in latin if letter not in alphabet)
        for alphabet in _LATIN_ALPHABETS
    )
    oddities += 0.3 * sum(letter not in _COMMONEST_LETTERS for letter in other)
    return oddities / max(len(marks), 1)


def _oddities_in(word: str) -> float:
    letters = [character for character in word if character.isalpha() and character not in _PUNCTUATION]
    accented = [letter for letter in letters if not letter.isascii() and _is_latin(letter)]
    foreign = [letter for letter in letters if not _is_latin(letter)]
    symbols = [character for character in word if not character.isalpha() and character not in _PUNCTUATION]
    inner = [character for character in word[1:-1] if character in _PUNCTUATION - _WITHIN_A_WORD]
    capitals = [b for a, b in pairwise(word) if a.islower() and b.isupper() and not (a + b).isascii()]
    capitals += [
        b for a, b in pairwise(word) if a.isupper() and b.isupper() and not b.isascii() and word[-1].islower()
    ]
    oddities: float = 2 * len(symbols) + len(inner) + len(capitals)
    if not letters:
        oddities += 0.4 * sum(sign not in "–—×•·\xa0" for sign in word)
    elif word[0] in _ENDS_A_WORD or word[-1] in _STARTS_A_WORD or (word[0] in "«“" and len(letters) == 1):
        oddities += 1
    if re.search("[a-z]–[a-z]", word):
        oddities += 0.5
    if foreign and (len(foreign) < len(letters) or len(letters) == 1):
        oddities += len(foreign)
    if len(accented) == len(letters) or len(accented) > max(3, len(letters) * 0.6):
        oddities += len(accented) * (0.9 if len(letters) > 1 else 0.3)
    return oddities


def _is_latin(letter: str) -> bool:
    return letter < "\u0250"


def _east_asian(data: bytes, sample: bytes) -> str | None:
    """Two bytes to a character leave enough of a pattern for the detector."""
    if len(re.findall(rb"[\x81-\xfe][\x40-\xfe][\x81-\xfe][\x40-\xfe]", sample)) < 2:
        return None
    whole_lines = sample if len(sample) < _SAMPLE else sample.rpartition(b"\n")[0]
    for page, everyday in _EVERYDAY_CHARACTERS.items():
        if re.fullmatch(rb"(?:[\x00-\x7f]|%b)*+" % everyday, whole_lines):
            return data.decode(page, "replace")
    from charset_normalizer import from_bytes

    best = from_bytes(whole_lines, cp_isolation=list(_EAST_ASIAN)).best()
    return data.decode(best.encoding, "replace") if best else None
