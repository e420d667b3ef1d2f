"""The controls that get a tip, in the order that they are introduced."""

from game.client.table.table import Table
from game.client.ui.widgets import Button
from game.lessons.tips.topic import CONTROL, Topic

INSPECT, HINT, RECAP, REASONS, FORECAST, POSSIBLE = CONTROLS = tuple(
    Topic(CONTROL + name)
    for name in ("inspect", "hint", "recap", "reasons", "forecast", "possible")
)
_WITHOUT_BUTTON = (INSPECT, REASONS)


def button_for(table: Table, topic: Topic) -> Button | None:
    """A control's button goes by the control's name."""
    is_button = topic in CONTROLS and topic not in _WITHOUT_BUTTON
    found = table.find(topic.id.removeprefix(CONTROL)) if is_button else None
    return found if isinstance(found, Button) else None


def is_on_offer(table: Table, topic: Topic) -> bool:
    """Whether this table has the control, and it would be of use now."""
    if topic in _WITHOUT_BUTTON:
        return True
    button = button_for(table, topic)
    if button is None or (topic == HINT and len(table.port.setup.humans) > 1):
        return False
    return button.selected if topic == RECAP else button.enabled or topic == HINT
