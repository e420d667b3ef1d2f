"""A host and a guest on a stand-in network, played without screens."""

from game.engine.rng import Rng
from game.games import edition
from game.network import messages as m
from game.network.addresses import EVERYWHERE, Address
from game.network.agenda import GUEST, HOST, Bout, Bring
from game.network.guest import Guest, Invitation
from game.network.host import Host, new_game
from game.network.party import Status
from game.network.stand_in import StandInNetwork
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck
from game.sakura.formats import Build, Choose
from game.storage.data_folder import DataFolder
from game.storage.network_games import READY_DECKS, Terms, stored_network_games
from game.storage.profile import Profile, open_profile
from tests.sakura.helpers import eager_move

QUICK, SPIRIT = Terms("sakura", READY_DECKS), Terms("spirit", READY_DECKS)


def data_in(folder):
    return DataFolder(*open_profile(folder)) if folder else DataFolder(Profile(), None)


def random_choice(game, task, rng):
    if isinstance(task, Bring):
        dealer = edition(game).dealer
        lineup = dealer.pack(dealer.random_deck(rng))
        return [*lineup.goddesses, *lineup.cards]
    if isinstance(task, Build):
        return [face.id for face in random_deck(rng, task.pair).cards]
    forms = {each.base: each.id for each in rng.shuffled(task.among or catalogue().every_form())}
    return list(forms.values())[: task.size]


class Pair:
    def __init__(self, terms=QUICK, seed=0, folder=None, join=True, network=None, at=EVERYWHERE):
        self.network, self.rng, self.terms = network or StandInNetwork(), Rng(seed), terms
        self.folders = [folder and folder / name for name in ("host", "guest")]
        self.data = [data_in(each) for each in self.folders]
        self._seeds = Rng(seed)
        game = new_game(terms, "Aki", Address(at, 0))
        self.host, self.guest = Host(self.network, self.data[HOST], game, self._seeds.seed), None
        self.address, self.code = self.host.addresses[0], self.host.door.code
        if join:
            self.join()

    @property
    def parties(self):
        return [self.host, self.guest]

    @property
    def match(self):
        return self.host.referee.match

    def join(self, code=None, name="Haru", forecast=True):
        invitation = Invitation(code or self.code, name, forecast)
        self.guest = Guest(self.network, self.data[GUEST], [self.address], invitation)
        self.wait(8)
        return self.guest

    def wait(self, frames=4, step=0.1):
        for _ in range(frames):
            self.network.time += step
            for party in filter(None, self.parties):
                party.update()
                for mirror in party.mirrors.values():
                    while mirror.advance():
                        pass

    def cut(self):
        self.guest._link.close()

    def restart(self, seat):
        """As after a kill: nothing is said or saved, and only the disk is left."""
        old = self.parties[seat]
        old._link.close()
        self.data[seat].matches.flush()
        self.data[seat] = data = data_in(self.folders[seat])
        game = stored_network_games(data.files).value.find(old.game.id, seat)
        if seat == HOST:
            self.network.close()
            self.host = Host(self.network, data, game, self._seeds.seed)
        else:
            self.guest = Guest(self.network, data, [Address(game.host, game.port)], game)

    def wait_for_link(self):
        self.wait(30)
        assert [each.status for each in self.parties] == [Status.LINKED] * 2

    def asked(self):
        """The party whose move it is, and its mirror."""
        party = self.parties[self.match.decision.seat]
        return party, party.mirror(self.host.referee.agenda.open[0].key)

    def move(self, move=None):
        party, mirror = self.asked()
        party.answer(mirror, move or eager_move(mirror.sheet.advice.decision.options, self.rng))
        self.wait(2)

    def to_the_table(self):
        """Make the picks and decks, and go on from whatever is only shown."""
        for _ in range(40):
            tasks = [party.task() for party in self.parties]
            agenda = self.host.agenda
            if agenda.is_over or all(
                isinstance(t, Bout) and t.key == agenda.open[0].key for t in tasks
            ):
                return self
            for party, task in zip(self.parties, tasks, strict=True):
                if isinstance(task, Bring | Build | Choose):
                    party.choose(task, random_choice(self.terms.game, task, self.rng))
                elif task in party.agenda.done:
                    party.go_on_from(task)
            self.wait()
        raise AssertionError(f"stuck at {tasks}")

    def concede(self, seat):
        party = self.parties[seat]
        party.concede(party.mirror(party.task().key))
        self.wait(12)

    def overhear(self):
        """A list that grows by each message to the guest, with the time that it was sent."""
        heard, link = [], self.host._link
        send = link.send
        link.send = lambda data: (heard.append((self.network.time, data)), send(data))
        return heard

    def as_guest(self, message):
        self.guest._link.send(message if isinstance(message, bytes) else m.encode(message))

    def as_host(self, message):
        self.host._link.send(message if isinstance(message, bytes) else m.encode(message))
