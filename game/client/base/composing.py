"""Hangul and kana from single keys, for the on-screen keyboard, which has no input method."""

_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
_VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_CLUSTERS = "ㅗㅏㅘ ㅗㅐㅙ ㅗㅣㅚ ㅜㅓㅝ ㅜㅔㅞ ㅜㅣㅟ ㅡㅣㅢ ㄱㅅㄳ ㄴㅈㄵ ㄴㅎㄶ ㅂㅅㅄ"
_RIEUL_CLUSTERS = "ㄹㄱㄺ ㄹㅁㄻ ㄹㅂㄼ ㄹㅅㄽ ㄹㅌㄾ ㄹㅍㄿ ㄹㅎㅀ"
_JOINED = {each[:2]: each[2] for each in f"{_CLUSTERS} {_RIEUL_CLUSTERS}".split()}
_PARTED = {joined: parts for parts, joined in _JOINED.items()}
_SYLLABLES = range(ord("가"), ord("가") + len(_INITIALS) * len(_VOWELS) * len(_FINALS))

_KANA_FORMS = (
    "あぁ いぃ うぅゔ えぇ おぉ かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ つっづ "
    "てで とど はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ やゃ ゆゅ よょ わゎ"
)
_KATAKANA = {code: code + ord("ア") - ord("あ") for code in range(ord("ぁ"), ord("ゖ") + 1)}


def katakana(text: str) -> str:
    return text.translate(_KATAKANA)


_NEXT_FORM = {
    form: forms[(at + 1) % len(forms)]
    for forms in f"{_KANA_FORMS} {katakana(_KANA_FORMS)}".split()
    for at, form in enumerate(forms)
}


def next_kana_form(text: str) -> str:
    """The text with its last kana made small or voiced, as on a telephone: は, ば, ぱ, は."""
    return text[:-1] + _NEXT_FORM.get(text[-1:], text[-1:])


def with_letter(text: str, letter: str) -> str:
    """The text after one more key. Hangul letters gather into syllables, as on a 2-set keyboard."""
    head, last = text[:-1], text[-1:]
    if last and last in _INITIALS and letter in _VOWELS:
        return head + _syllable(last, letter)
    if not last or ord(last) not in _SYLLABLES:
        return text + letter
    rest, at = divmod(ord(last) - _SYLLABLES.start, len(_FINALS))
    initial, vowel, final = (
        _INITIALS[rest // len(_VOWELS)],
        _VOWELS[rest % len(_VOWELS)],
        _FINALS[at],
    )
    if letter in _VOWELS and final:  # The last consonant moves on, to begin the next syllable.
        parts = _PARTED.get(final, final)
        return head + _syllable(initial, vowel, parts[:-1]) + _syllable(parts[-1], letter)
    if letter in _VOWELS:
        joined = _JOINED.get(vowel + letter)
        return head + _syllable(initial, joined) if joined else text + letter
    closed = _JOINED.get(final + letter) if final else letter
    if closed is None or closed not in _FINALS:
        return text + letter
    return head + _syllable(initial, vowel, closed)


def _syllable(initial: str, vowel: str, final: str = "") -> str:
    open_syllable = _INITIALS.index(initial) * len(_VOWELS) + _VOWELS.index(vowel)
    return chr(_SYLLABLES[open_syllable * len(_FINALS) + _FINALS.index(final)])
