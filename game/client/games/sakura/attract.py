"""A real duel between two bots, fought out in silence on the bridge behind the title."""

from collections import deque
from collections.abc import Iterator

from game.client.games.sakura.duel import combat, layout
from game.client.games.sakura.duel.arena import Duellist, figures_for
from game.client.table.port import SeatPort
from game.client.ui.context import Context
from game.client.ui.effects import Effects
from game.engine.events import Event, GameEnded
from game.engine.zones import SEAT_NAMES, SEATS
from game.sakura.catalogue import catalogue
from game.sakura.rules import events
from game.sakura.rules.board import DISTANCE_CAP
from game.sakura.rules.views import View
from game.scene import EASE_IN_OUT, Animator, Node, Tween, sequence, tween, wait


class AttractDuel(Node):
    """It has its own animator, so that the game proper never notices it."""

    inert = True

    def __init__(self, app: Context, duels: Iterator[SeatPort]) -> None:
        super().__init__(z=-1, name="attract")
        self._app, self._duels, self._animator = app, duels, Animator()
        self._playing: Tween | None = None
        self.paused = False
        """It finishes the blow in hand, and then stands still."""
        self._deal()

    def update(self, dt: float) -> None:
        self._animator.update(dt)
        for duellist in self.duellists:
            duellist.x = layout.figure_x(min(self.gap, DISTANCE_CAP) + 1.5, duellist.mine)
        if self.paused or not (self._playing is None or self._playing.done):
            return
        while self._events:
            if (shown := self._animate(self._events.popleft())) is not None:
                self._playing = self._animator.play(shown)
                return
        if self.port.is_over:
            self._deal()
        else:  # One decision a frame at most.
            seen = self.port.event_count
            self.port.advance()
            self._events.extend(self.port.events(seen))

    def _deal(self) -> None:
        self._animator.finish_all()
        self.clear()
        self.port = next(self._duels)
        view: View = self.port.view()
        self._events: deque[Event] = deque()
        self._tokens = dict(view.areas)
        self.gap = float(self._tokens["distance"])
        known = catalogue().goddesses
        figures = figures_for([[known[name] for name in side.goddesses] for side in view.sides])
        self.duellists = [self.add(Duellist(self._app, figures[s], not s)) for s in SEATS]
        self._effects = self.add(Effects(self._app, self._animator))
        self._playing = self._animator.play(wait(0.6))
        self._show_auras()

    def _animate(self, event: Event) -> Tween | None:
        effects, duellists = self._effects, self.duellists
        match event:
            case events.TokensMoved():
                return self._move_tokens(event)
            case events.BasicActionTaken(seat=seat, action=action) if action in combat.STEPS:
                combat.act(effects, duellists[seat], "step", 0, 0.2)
            case events.AttackReached(stage="hit" | "missed", attack=attack):
                goddess = catalogue().first_form(catalogue().side(attack.card).home)
                attacker, defender = duellists[attack.seat], duellists[1 - attack.seat]
                return combat.strike(effects, attacker, defender, goddess)
            case events.DamageDealt(seat=seat):
                aura, life = (self._tokens[f"{SEAT_NAMES[seat]}.{z}"] for z in ("aura", "life"))
                return sequence(
                    combat.suffer(effects, duellists[seat], event, aura, life), wait(0.5)
                )
            case GameEnded(result=result):
                return sequence(combat.conclude(effects, duellists, result.winner), wait(1))
        return None

    def _move_tokens(self, event: events.TokensMoved) -> Tween | None:
        for end, change in ((event.source, -event.amount), (event.target, event.amount)):
            if isinstance(end, str) and end in self._tokens:
                self._tokens[end] += change
        self._show_auras()
        if "distance" not in (event.source, event.target):
            return None
        return tween(self, {"gap": self._tokens["distance"]}, 0.42, EASE_IN_OUT)

    def _show_auras(self) -> None:
        for name, duellist in zip(SEAT_NAMES, self.duellists, strict=True):
            duellist.bubble.alpha = min(0.5, 0.1 * self._tokens[f"{name}.aura"])
