"""What a tip says. A term's is the opening of its glossary entry, unless it has its own."""

import re

from game.client.base.words import Rich, Words
from game.client.ui.devices import Devices
from game.engine.sentences import sentences
from game.glossary import glossary
from game.lessons.tips.topic import Topic

_SENTENCE = re.compile(r".+?(?:[.!?](?:\s+|$)|。|$)")
_MOST_SENTENCES = 2
_CONTROL_KEYS = {"control.inspect": "I", "control.hint": "H", "control.possible": "P"}


def heading(words: Words, topic: Topic) -> str:
    return words.term(topic.id) if topic.is_term else words(f"tips.{topic.id}.name")


def saying(words: Words, topic: Topic, devices: Devices) -> Rich:
    if usual := _CONTROL_KEYS.get(topic.id):
        legend = devices.legend(usual)
        key = f"tips.{topic.id}.text"
        on_pad = devices.pad is not None and f"{key}_pad" in sentences("en")
        return words.rich(key + "_pad" * on_pad, key=legend.text if legend else usual)
    if not topic.is_term:
        return words.rich(f"tips.{topic.id}.text")
    if (own := f"tips.{words.game}.{topic.id}") in sentences("en"):
        return words.rich(own)
    text = glossary(words.game)[topic.id].text
    # A translation may take more sentences to say the same.
    spare = max(0, len(_SENTENCE.findall(text.en)) - _MOST_SENTENCES)
    parts = _SENTENCE.findall(words.of(text))
    return words.markup("".join(parts[: max(_MOST_SENTENCES, len(parts) - spare)]).strip())
