"""What the table says about whatever is pointed at, and the previews that it draws."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.cards.definitions import definition
from game.client.cards.sprites import CardSprite
from game.client.games.sakura import card_words
from game.client.games.sakura.card_looks import live_text
from game.client.games.sakura.duel import layout, narration, viewers
from game.client.games.sakura.duel.cards import counters_on
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.games.sakura.duel.petals import Holder
from game.client.games.sakura.duel.rack import zone_term
from game.client.ui import routes
from game.engine.decisions import END, Move
from game.engine.languages import ENGLISH
from game.engine.sentences import sentences
from game.engine.zones import SEAT_NAMES, CardView
from game.lessons.vocabulary import Target
from game.sakura.advice import Preview
from game.sakura.automa.kit import LADDER
from game.sakura.catalogue import catalogue
from game.sakura.rules.attack_stats import TRACKING
from game.sakura.rules.events import TokensMoved
from game.scene import Circle, Curve, Node, Point, Span

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_MOST_FLOWS_TOLD = 3


class Explainer(Node):
    """Holds the preview's arrows, and lays unseen spots over the table's parts to explain them."""

    inert = True

    def __init__(
        self, table: "DuelTable", explain: Callable[[Node, Callable[[], list[Rich]]], None]
    ) -> None:
        super().__init__(z=35)
        self._table = table
        self.spots: dict[str, Node] = {}
        """By the name of a part of the table, the unseen node that lies over it."""
        terms = {
            "distance": "distance",
            "dust": "dust",
            "ruler": "mastery_range",
            "turn": "main_phase",
        }
        for name in SEAT_NAMES:
            terms |= {f"{name}.{term}": term for term in ("life", "flare", "aura", "vigor")}
        if table.has_automa:
            foe = SEAT_NAMES[1 - table.seat]
            terms |= {"fate": "fate_token", f"{foe}.movement": "movement_token"}
            terms[f"{foe}.flare"] = "flare_ladder"
        for part, term in terms.items():
            self.spots[part] = spot = table.add(Node(z=3, name=f"about {part}"))
            explain(spot, partial(self._about_part, part, term))
            spot.on_click = partial(table.app.go, routes.Glossary("sakura", term))
        for chip in (chip for rack in table.racks for chip in rack.chips):
            explain(chip, partial(self._about_chip, chip))
            chip.on_click = partial(self._open_chip, chip)

        def define(node: Node, term: str) -> None:
            explain(node, partial(self.about_term, term))
            node.on_click = partial(table.app.go, routes.Glossary("sakura", term))

        for strip in table.strips.values():
            define(strip, strip.area.name)
        table.markers.on_new = define

    def place_spots(self) -> None:
        for part, spot in self.spots.items():
            (box,) = self._table.locate(Target(part))
            spot.position, (spot.width, spot.height) = box.topleft, box.size

    def hide(self) -> None:
        table = self._table
        self.clear()
        table.arena.light(table.attacks[-1] if table.attacks else None)

    def about_term(self, term: str) -> list[Rich]:
        return [definition(self._table.words, term)]

    def about_card(self, sprite: CardSprite) -> list[Rich]:
        table, words = self._table, self._table.words
        zone = catalogue().zones.get(sprite.zone)
        at_hand = [zone.term] if zone and zone.shown == "hand" else []
        if sprite.card.face is None:
            return self._about_back(sprite.card.back) + self._about_terms(at_hand)
        card = catalogue().faces[sprite.card.face]
        face = catalogue().side(table.view.counts_as.get(sprite.card.tag, card.id))
        face = card_words.as_rewritten(face, table.view.rewritten.get(sprite.card.tag))
        live = table.view.live.get(sprite.card.tag)
        heading: Rich = [
            Span(card_words.side_name(words.of(card.name), face), theme.WHITE, "bold"),
            "   ",
        ]
        if live is not None and live.attack is not None:
            heading += narration.attack_numbers(words, live.attack)
            table.arena.light(live.attack)
        else:
            heading += words.link(card_words.kinds_of(face)[0])
            reach = face.stats.range if face.stats else face.distance_limit
            if reach := reach or (face.attacks[0].range if face.attacks else ()):
                table.arena.light_range(reach, tracking=TRACKING in face.keywords)
        for term in filter(None, (face.subtype, *at_hand)):
            heading += [" · ", *words.link(term)]
        readings = table.view.sides[sprite.seat].readings
        text = live_text(face, words.markup(face.text), readings, theme.UNLIT)
        lines = [heading, text]
        if not face.id.startswith(card.id):
            lines.append(words.rich("about.copy_of", card=face.id))
        elif face.reverse or face.id != card.id:
            lines[1] = words.markup(card_words.whole_text(face))
        for tag, host in table.view.seals.items():
            if host == sprite.card.tag and (sealed := table.cards.sprite_of(tag)) and sealed.face:
                lines.append([*words.link("seal"), ": ", *words.rich("log.card", card=sealed.face)])
        for known in {each.look.about_card: each for each in self._nearest_last(sprite)}.values():
            lines += known.look.about_card(known, words, sprite) if known.look.about_card else ()
        lines += self._about_terms(counter.term for counter, _ in counters_on(sprite))
        if sprite.zone == "enhancements" and card_words.counts_turns(card.id):
            lines.append(words.rich("about.enhancement", n=table.petals.count(sprite)))
        elif sprite.zone == "stranded":
            lines += self.about_term("stranded")
        return lines

    def about_named(self, card: str) -> list[Rich]:
        """A card that is only spoken of, as it is printed."""
        words, face = self._table.words, catalogue().faces[card]
        heading: Rich = [Span(words.of(face.name), theme.WHITE, "bold"), "   "]
        if face.stats is None:
            heading += words.link(card_words.kinds_of(face)[0])
        else:
            heading += words.rich(
                "table.attack", range=face.range_text or "", damage=face.damage_text or ""
            )
            self._table.arena.light_range(face.stats.range, TRACKING in face.keywords)
        return [heading, words.markup(face.text)]

    def _nearest_last(self, sprite: CardSprite) -> list[Mechanism]:
        """Where both seats have a goddess, the holder's speaks of a card."""
        return sorted(self._table.mechanisms, key=lambda each: each.seat == sprite.seat)

    def about_heap(self, place: str) -> list[Rich]:
        heap, words = self._table.heaps[place], self._table.words
        if heap.zone in ("weak", "strong", "used"):
            return [words.rich(f"about.{heap.zone}")]
        lines = self.about_term(zone_term(heap.zone))
        if heap.turns_left is not None:
            clock = words.rich(
                "about.clock" if heap.turns_left else "about.clock_out", n=heap.turns_left
            )
            lines.append(coloured(clock, theme.BRIGHT_GOLD))
        return lines

    def preview(self, move: Move) -> list[Rich]:
        """What a legal move would do, which is also drawn."""
        words, port = self._table.words, self._table.port
        preview: Preview = port.preview(move)
        self._draw(_merged(preview.flows))
        lines = self._outcome(preview)
        for term, case in preview.cases:
            told = [part for line in self._outcome(case) if line for part in (" ", *line)]
            told = told or [" ", *words.rich("about.no_tokens")]
            lines.append([*words.rich("about.if_secret", term=term), *told])
        if move != END and (warning := port.warning(move)):  # The lit cards say what End leaves.
            lines.append(coloured(words.say(warning), theme.BRIGHT_GOLD))
        return lines

    def _outcome(self, preview: Preview) -> list[Rich]:
        words = self._table.words
        told: Rich = []
        for flow in _merged(preview.flows)[:_MOST_FLOWS_TOLD]:
            told += [*(["   "] if told else []), *narration.flow(words, flow)]
        lines = [told]
        if preview.fails:
            lines.append(coloured(words.rich("about.fails"), theme.BRIGHT_GOLD))
        if (choice := preview.choice) is not None:
            sides = {"aura": choice.aura or 0, "life": choice.life or 0}
            key = "about.choice_lacerated" if choice.lacerated else "about.choice"
            lines.append(words.rich(key, who=choice.seat, **sides))
        return lines

    def _open_chip(self, chip: Chip) -> None:
        table = self._table
        pile = next((place for place, each in table.boards.items() if each is chip), None)
        if chip.read_out.dialog is not None:
            table.app.open(chip.read_out.dialog(table, chip.known))
        elif pile is not None:
            table.app.open(viewers.pile_dialog(table, pile))
        else:
            table.app.go(routes.Glossary("sakura", chip.read_out.terms[0]))

    def _about_chip(self, chip: Chip) -> list[Rich]:
        standing = chip.read_out.explain(chip) if chip.read_out.explain else []
        return standing + self._about_terms(chip.read_out.terms)

    def _about_back(self, back: str) -> list[Rich]:
        """A class of card that has no sentence about its back is explained by its term."""
        if (key := f"about.hidden_{back}") in sentences(ENGLISH):
            return [self._table.words.rich(key)]
        return self.about_term(catalogue().classes[back].term)

    def _about_terms(self, terms: Iterable[str]) -> list[Rich]:
        return [line for term in terms for line in self.about_term(term)]

    def _about_part(self, part: str, term: str) -> list[Rich]:
        table = self._table
        if term == "main_phase" and table.dial.phase != "setup":
            term = f"{table.dial.phase}_phase"
        lines = self.about_term(term)
        lines += self._about_terms(
            dict.fromkeys(each.term for each, _, _ in table.markers.on(part))
        )
        if term == "life" and (card := table.view.sides[SEAT_NAMES.index(part[0])].spared_by):
            line = table.words.rich("about.plays_on", who=SEAT_NAMES.index(part[0]), card=card)
            lines.append(coloured(line, theme.BRIGHT_GOLD))
        if term == "vigor" and table.gauges[SEAT_NAMES.index(part[0])].flinch:
            lines += self.about_term("flinch")
        rung = table.bars[1 - table.seat].rung
        if term == "flare_ladder" and rung is not None and rung < len(LADDER):
            flare, deck = LADDER[rung]
            line = table.words.rich(f"about.next_{deck.name}", flare=flare)
            lines.append(coloured(line, theme.BRIGHT_GOLD))
        return lines

    def _draw(self, flows: list[TokensMoved]) -> None:
        self.clear()
        petals = self._table.petals
        counts: dict[Holder, int] = {}
        for flow in flows:
            source, target = self._holder(flow.source), self._holder(flow.target)
            if source is None or target is None:
                continue
            held = counts.setdefault(source, petals.count(source))
            there = counts.setdefault(target, petals.count(target))
            places = range(held) if petals.uses_near_end(source, target) else range(held)[::-1]
            leaving = [petals.token_spot(source, at, held) for at in places[: flow.amount]]
            counts[source], counts[target] = held - flow.amount, there + flow.amount
            arrival = 0 if petals.uses_near_end(target, source) else there
            end = petals.token_spot(target, arrival, there + flow.amount)
            for token_spot in leaving:
                x, y = token_spot.at
                self.add(
                    Circle(token_spot.size * 0.52, border=theme.WHITE, border_width=2.5, x=x, y=y)
                )
            if leaving:
                start = leaving[-1].at
                lift = _lift(start, end.at)
                gaps = [*self._table.room.needs(), *self._table.card_notes.boxes()]
                self.add(Curve(start, end.at, end.colour, lift=lift, dash=11, head=20, gaps=gaps))

    def _holder(self, end: str | CardView) -> Holder | None:
        return end if isinstance(end, str) else self._table.cards.sprite_of(end.tag)


def _merged(flows: tuple[TokensMoved, ...]) -> list[TokensMoved]:
    """Tokens that go the same way one after another, as one move."""
    merged: list[TokensMoved] = []
    for flow in flows:
        if merged and (merged[-1].source, merged[-1].target) == (flow.source, flow.target):
            flow = TokensMoved(
                flow.source, flow.target, merged.pop().amount + flow.amount, flow.cause
            )
        merged.append(flow)
    return merged


def _lift(start: Point, end: Point) -> float:
    return -50 if max(start[1], end[1]) < layout.CAPTION_TOP else 50
