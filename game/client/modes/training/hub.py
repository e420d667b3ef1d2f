"""Training's front page."""

from game.client.ui import routes
from game.client.ui.screen import Host, Screen


def open_training(app: Host, route: routes.Training) -> None:
    app.show(TrainingScreen(app))


class TrainingScreen(Screen):
    scenery = "dim"

    def build(self) -> None:
        self.add_heading(self.app.words("training.title"))
