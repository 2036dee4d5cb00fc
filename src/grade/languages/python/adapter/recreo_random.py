"""Has the checker serve every draw of `random` and `numpy.random`, and tells it their origins."""

from __future__ import annotations

import operator
import random
import re
import types
import zlib
from typing import Any, Callable, Iterable, MutableSequence, NoReturn, Sequence, TypeVar

from recreo_events import here, tell

Item = TypeVar("Item")
MOST_TURNED = 6

ask: Callable[..., str]
has_true_odds = False  # see Task::needs_true_odds


def refuse(error: Exception) -> NoReturn:
    """For a call that the real function would refuse too."""
    setattr(error, "is_mistake", True)
    raise error


def label(item: object) -> str:
    """Without an object's address, which changes from game to game."""
    return re.sub(" at 0x[0-9a-f]+", "", repr(item))


class Stream:
    """What is known of one generator."""

    def __init__(self, seed: object = None) -> None:
        self.seed(seed)

    def seed(self, value: object = None) -> None:
        text = str(value)
        self.start = "" if value is None else text if len(text) < 40 else str(zlib.crc32(text.encode()))
        self.step = 0
        if self.start:
            tell("seed", here(), self.start)

    def quantile(self, kind: str = "draw", low: int = 0, count: int = 0) -> float:
        self.step += 1
        return float(ask(kind, low, count, self.start, self.step - 1))

    def pick(self, items: Sequence[Item]) -> Item:
        if len(items) == 0:
            refuse(IndexError("Cannot choose from an empty sequence"))
        return items[int(self.quantile("draw", getattr(items, "start", 0), len(items)) * len(items))]

    def between(self, *ends: Any) -> int:
        """Python took 6.0 for 6 until version 3.12."""
        try:
            values = range(*[int(end) if isinstance(end, float) and end % 1 == 0 else end for end in ends])
        except (TypeError, ValueError) as error:
            refuse(error)
        return self.pick(values) if values else refuse(ValueError(f"empty range for the draw: {values}"))

    def shuffled(self, items: Iterable[Item], size: int | None = None) -> list[Item]:
        """The first `size` of them, or all."""
        if not has_true_odds:
            return self.turned(items)[:size]
        left = list(items)
        return [left.pop(self.between(len(left)) if len(left) > 1 else 0) for _ in left[:size]]

    def turned(self, items: Iterable[Item]) -> list[Item]:
        """One draw decides it all. A few items are only turned round, which makes each place a fair die."""
        order = sorted(items, key=label)
        quantile = self.quantile("shuffle", 0, len(order))
        first = int(quantile * len(order))
        order = order[first:] + order[:first]
        if len(order) > MOST_TURNED:
            order[1:] = sorted(order[1:], key=lambda item: hash((quantile, label(item))))
        return order

    def shuffle(self, items: MutableSequence[Any]) -> None:
        items[:] = self.shuffled(items)

    def sample(self, items: Sequence[Item], size: int, counts: Any = None) -> list[Item]:
        if counts is not None:
            items = [item for item, count in zip(items, counts) for _ in range(count)]
        if not 0 <= size <= len(items):
            refuse(ValueError("Sample larger than population or is negative"))
        return self.shuffled(items, size)


usual_stream = Stream()
numpy_stream = Stream()


def begin_game() -> None:
    usual_stream.seed()
    numpy_stream.seed()


def replace_random() -> None:
    def of(generator: object) -> Stream:
        stream: Stream = vars(generator).get("stream") or vars(generator).setdefault("stream", Stream())
        return stream

    methods: dict[str, Callable[..., object]] = {
        "seed": lambda self, a=None, version=2: of(self).seed(a),
        "setstate": lambda self, state: of(self).seed(),
        "random": lambda self: of(self).quantile(),
        "_randbelow": lambda self, count: of(self).between(count),
        "getrandbits": lambda self, k: of(self).between(2 ** min(k, 30)),
        "randint": lambda self, a, b: of(self).between(a, b + 1 if hasattr(b, "real") else b),
        "randrange": lambda self, start, stop=None, step=1: of(self).between(
            *([start] if stop is None else [start, stop, step])
        ),
        "choice": lambda self, seq: of(self).pick(seq),
        "shuffle": lambda self, x: of(self).shuffle(x),
        "sample": lambda self, population, k, *, counts=None: of(self).sample(population, k, counts),
    }
    usual = getattr(random, "_inst")  # whose methods the module's functions are
    usual.stream = usual_stream
    for name, method in methods.items():
        setattr(random.Random, name, method)
        if name not in ("seed", "setstate"):
            setattr(random.SystemRandom, name, method)
        setattr(random, name, getattr(usual, name))


def numpy_functions(numpy: Any, stream: Stream) -> dict[str, Callable[..., object]]:
    def many(one: Callable[[], object], size: Any) -> object:
        if size is None or size == ():
            return one()
        return numpy.array([one() for _ in range(int(numpy.prod(size)))]).reshape(size)

    def integers(
        low: int, high: Any = None, size: Any = None, dtype: Any = int, endpoint: bool = False
    ) -> object:
        low, high = (0, low) if high is None else (low, high)
        return many(lambda: stream.between(int(low), int(high) + endpoint), size)

    def choice(a: Any, size: Any = None, replace: bool = True, p: Any = None) -> object:
        items = range(operator.index(a)) if numpy.ndim(a) == 0 else list(a)
        if p is not None and replace:
            return many(lambda: items[numpy.searchsorted(numpy.cumsum(p), stream.quantile())], size)
        if p is not None:
            raise NotImplementedError("choice with weights and no replacement")
        if replace:
            return many(lambda: stream.pick(items), size)
        return many(iter(stream.shuffled(items, int(numpy.prod(size or 1)))).__next__, size)

    return {
        "seed": lambda seed=None: stream.seed(seed),
        "randint": integers,
        "integers": integers,
        "random_integers": lambda low, high=None, size=None: integers(
            1 if high is None else low, (high or low) + 1, size
        ),
        "choice": choice,
        "rand": lambda *size: many(stream.quantile, size),
        "random": lambda size=None: many(stream.quantile, size),
        "random_sample": lambda size=None: many(stream.quantile, size),
        "uniform": lambda low=0.0, high=1.0, size=None: many(
            lambda: low + stream.quantile() * (high - low), size
        ),
        "shuffle": stream.shuffle,
        "permutation": lambda x: numpy.array(stream.shuffled(range(x) if numpy.ndim(x) == 0 else x)),
    }


def replace_numpy(numpy: Any) -> None:
    def generator(seed: object = None) -> types.ModuleType:
        made = types.ModuleType("numpy.random")
        vars(made).update(vars(numpy.random), **numpy_functions(numpy, Stream(seed)))
        return made

    vars(numpy.random).update(numpy_functions(numpy, numpy_stream))
    vars(numpy.random).update(default_rng=generator, RandomState=generator)
