"""A feature may not import those above it. It tells or asks them by the signals in its `signals.py`.

They listen in their `listeners.py`, which apps.py loads. A listener runs inside the sender's transaction, and
what it raises stops the write.
"""

from typing import Any

from django.dispatch import Signal


def ask(question: Signal, **arguments: Any) -> Any:
    """The answer of the one feature that listens."""
    ((_listener, answer),) = question.send(None, **arguments)
    return answer
