"""The communities' deck codes: FuruDB's, sdrice.name's links and sakura.leisurecat.cloud's.

All three record slots, never card names. A form's pool is in slot order: N1-N7, then S1-S4. A
form with fewer specials leaves the last slots empty. Forms are numbered in the catalogue's order.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from game.engine.reading import InputError
from game.engine.words import Phrase, phrase
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import DECK_SIZE, Deck, why_banned
from game.sakura.rules.faces import NORMAL, SPECIAL, Face, Goddess

CODE_LENGTH = 12

_BLOCK_LENGTH = CODE_LENGTH // 2
_SLOTS = {NORMAL: range(7), SPECIAL: range(7, 11)}
_SLOT_VALUES = tuple(0x400 >> slot for slot in range(11))
_NO_CARDS = 0x800
_FORMS = ("O", "A1", "A2", "AA1")
_LAST_AT_FURUDB = 25
"""The later goddess is written in the same way, but FuruDB may not know her."""
_LAST_FORMS_AT_LEISURECAT, _LAST_AT_LEISURECAT = 14, 18
"""It has the goddesses between these in their original forms alone."""
_IME_PUNCTUATION = str.maketrans("。、・ー", ".,/-", "\u200b\ufeff")
_FURUDB_LINK = re.compile(r"furudb\.pages\.dev/deck/([^/?#\s]*)")
_DOTTED = re.compile(r"(\d\d)(o|a1|a2|aa1)\.(\d\d)(o|a1|a2|aa1)\.(\w{1,8})\.(\w{1,8})", re.ASCII)
_GIRLS = re.compile(r"(\d{1,3})[+ ](\d),(\d{1,3})[+ ](\d)", re.ASCII)
_SLOT_LIST = re.compile(r"(\d{1,3}(,\d{1,3})*)?", re.ASCII)


class CodeError(InputError):
    """Text that is not the code of a legal deck."""

    def __init__(self, reason: Phrase) -> None:
        cards = catalogue()
        names = {
            blank: cards.goddess_name(str(value)) or cards.faces[str(value)].name
            for blank, value in reason.values.items()
            if blank.startswith("card")
        }
        super().__init__(reason.key, **reason.values | names)
        self.reason = reason


class Block(NamedTuple):
    """One goddess's half of a code, whether or not she exists."""

    number: int
    form: int
    slots: tuple[int, ...]
    """Counted from 0 for N1 to 10 for S4."""


def write_code(deck: Deck) -> str:
    """The 12-character code. A card that both forms have is recorded with the first."""
    if deck.is_first_duel:
        raise CodeError(phrase("decks.code.first_duel"))
    left, code = set(deck.cards), ""
    for form in sorted(deck.goddesses, key=lambda form: form.number):
        values = (
            value for face, value in zip(form.pool, _SLOT_VALUES, strict=False) if face in left
        )
        code += f"{form.number:02}{catalogue().forms_of(form).index(form)}"
        code += f"{_NO_CARDS + sum(values):03X}"
        left -= set(form.pool)
    return code


def code_warning(deck: Deck) -> Phrase | None:
    """What to say beside a code that FuruDB may refuse."""
    last = max(form.number for form in deck.goddesses)
    return phrase("decks.code.beyond_furudb", number=last) if last > _LAST_AT_FURUDB else None


def read_code(text: str) -> Deck:
    """The legal deck behind a code or link of any kind, with the lower goddess first."""
    text = unicodedata.normalize("NFKC", text).translate(_IME_PUNCTUATION).strip().lower()
    if not text:
        raise CodeError(phrase("decks.code.empty"))
    if link := _FURUDB_LINK.search(text):
        return _read_furudb(link[1])
    if "sdrice.name" in text or "girls=" in text:
        return _read_sdrice(text)
    if "#/d/" in text:
        return _read_dotted(re.split(r"[/?&]", text.partition("#/d/")[2])[0])
    if re.fullmatch(r"[0-9a-z]+", text):
        return _read_furudb(text)
    if re.fullmatch(r"\d\d\w*\.[\w.]*", text, re.ASCII):
        return _read_dotted(text)
    raise CodeError(phrase("decks.code.unknown"))


def read_block(text: str) -> Block:
    """Six characters of a FuruDB code."""
    number, form, value = text[:2].upper(), text[2].upper(), text[3:].upper()
    if not re.fullmatch(r"[0-9]{2}", number):
        raise CodeError(phrase("decks.code.not_a_number", text=number))
    if form not in "0123":
        raise CodeError(phrase("decks.code.not_a_form", text=form))
    if not re.fullmatch(r"[0-9A-F]{3}", value):
        raise CodeError(phrase("decks.code.not_hexadecimal", text=value))
    if (bits := int(value, 16)) < _NO_CARDS:
        raise CodeError(phrase("decks.code.too_low", text=value))
    slots = (slot for slot, each in enumerate(_SLOT_VALUES) if bits & each)
    return Block(int(number), int(form), tuple(slots))


def _read_furudb(code: str) -> Deck:
    if len(code) == _BLOCK_LENGTH:
        block = read_block(code)
        raise CodeError(phrase("decks.code.half", card=_form(block.number, block.form).id))
    if len(code) != CODE_LENGTH:
        raise CodeError(phrase("decks.code.length", n=len(code)))
    return _from_blocks([read_block(code[:_BLOCK_LENGTH]), read_block(code[_BLOCK_LENGTH:])])


def _read_sdrice(link: str) -> Deck:
    # A plus sign is a separator here. It arrives as itself, as a space or as %2B.
    query = dict(parse_qsl(unquote(link.rpartition("?")[2].partition("#")[0]), True))
    edition = query.get("ver") or "s10-2"
    if query.get("isolder") == "1":
        raise CodeError(phrase("decks.code.older_edition"))
    if edition.startswith("res"):
        raise CodeError(phrase("decks.code.later_edition"))
    if not re.fullmatch(r"s\d+([-_.]\d+)?", edition):
        raise CodeError(phrase("decks.code.other_edition"))
    if not (girls := _GIRLS.fullmatch(query.get("girls", "").strip())):
        raise CodeError(phrase("decks.code.no_pair"))
    blocks = []
    for at in (1, 2):
        if (lists := query.get(f"girlscard{at}")) is None:
            raise CodeError(phrase("decks.code.no_cards"))
        normals, _, specials = lists.replace("+", " ").partition(" ")
        slots = (*_listed_slots(normals, NORMAL), *_listed_slots(specials, SPECIAL))
        blocks.append(Block(int(girls[2 * at - 1]) + 1, int(girls[2 * at]), slots))
    return _from_blocks(blocks)


def _listed_slots(text: str, back: str) -> list[int]:
    if not _SLOT_LIST.fullmatch(text):
        raise CodeError(phrase("decks.code.bad_list"))
    return _among(_SLOTS[back], [int(each) for each in text.split(",") if each])


def _among(slots: range, places: Sequence[int]) -> list[int]:
    if any(place >= len(slots) for place in places):
        raise CodeError(phrase("decks.code.no_such_slot"))
    return [slots[place] for place in places]


def _read_dotted(code: str) -> Deck:
    if "_" in code or not (parts := _DOTTED.fullmatch(code)):
        raise CodeError(phrase("decks.code.bad_parts"))
    pair = _pair((int(parts[at]), _FORMS.index(parts[at + 1].upper())) for at in (1, 3))
    for form in pair:
        is_original = form.id == form.base
        if form.number > (_LAST_AT_LEISURECAT if is_original else _LAST_FORMS_AT_LEISURECAT):
            raise CodeError(phrase("decks.code.beyond_leisurecat", card=form.id))
    cards = []
    for back, digits in ((NORMAL, parts[5]), (SPECIAL, parts[6])):
        faces, bits = [f for f in Deck(pair, ()).pool if f.back == back], int(digits, 36)
        chosen = [bit for bit in range(bits.bit_length()) if bits >> bit & 1]
        cards += [faces[at] for at in _among(range(len(faces)), chosen)]
    return _legal(pair, cards)


def _from_blocks(blocks: Sequence[Block]) -> Deck:
    pair = _pair((block.number, block.form) for block in blocks)
    cards = []
    for form, block in zip(pair, blocks, strict=True):
        if any(slot >= len(form.pool) for slot in block.slots):
            raise CodeError(phrase("decks.code.lone_special", card=form.id))
        cards += [form.pool[slot] for slot in block.slots]
    return _legal(pair, cards)


def _pair(numbers: Iterable[tuple[int, int]]) -> tuple[Goddess, ...]:
    first, second = (_form(*each) for each in numbers)
    if first.base == second.base:
        raise CodeError(phrase("decks.code.same_goddess", card=catalogue().forms_of(first)[0].id))
    return first, second


def _form(number: int, form: int) -> Goddess:
    goddess = next((each for each in catalogue().roster() if each.number == number), None)
    if goddess is None:
        raise CodeError(phrase("decks.code.no_such_goddess", number=f"{number:02}"))
    if form >= len(_FORMS):
        raise CodeError(phrase("decks.code.not_a_form", text=str(form)))
    if form >= len(forms := catalogue().forms_of(goddess)):
        # A goddess with AA1 and no A2 has their numbers the other way round.
        taken = {each.id.removeprefix(each.base).strip("-").upper() for each in forms}
        mark = _FORMS[form - (_FORMS[form] in taken)]
        raise CodeError(phrase("decks.code.no_such_form", card=goddess.id, form=mark))
    return forms[form]


def _legal(pair: Sequence[Goddess], cards: Sequence[Face]) -> Deck:
    deck = Deck(tuple(sorted(pair, key=lambda form: form.number)), ()).holding(cards)
    for face in deck.cards:
        if cards.count(face) > 1:
            raise CodeError(phrase("decks.code.twice", card=face.id))
    for back, size in DECK_SIZE.items():
        if (count := len(deck.of_class(back))) != size:
            raise CodeError(phrase(f"decks.code.count_{back}", size=size, count=count))
    for face in deck.cards:
        if reason := why_banned(deck, face):
            raise CodeError(reason)
    return deck
