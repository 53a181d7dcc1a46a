"""A checked recording, kept in a temporary file so that its length costs no memory."""

import struct
import tempfile
import weakref
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Self

from shakentake_sim.hand import Motion, Vector

Sample = tuple[float, float, float, float]  # t_ms, x_mg, y_mg, z_mg

SENSOR_PERIOD_MS = 10
_PACKED = struct.Struct("dfff")
_CHUNK_BYTES = 1024 * _PACKED.size
_IN_MEMORY_BYTES = 4 * _CHUNK_BYTES


class TraceError(Exception):
    """A file that cannot be trusted. The text names the file, the line if there is one, the cause and the cure."""

    def __init__(self, name: str, line: int | None, problem: str) -> None:
        super().__init__(f"{name}, line {line}: {problem}" if line else f"{name}: {problem}")


class Trace:
    def __init__(self, samples: Iterable[Sample]) -> None:
        """Takes one or more samples, in order of time."""
        self.source = ""  # which columns were read and in what unit, unless the format is our own
        self.warning = ""  # what is odd about it, if anything
        self.settings: dict[str, str] = {}  # those of the egg that recorded it, where the file notes them
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115
        weakref.finalize(self, self._file.close)  # the reader drops the traces that it tries and turns down
        self.count = 0
        for sample in samples:
            self._file.write(_PACKED.pack(*sample))
            self.count += 1
        self.start_ms = next(iter(self))[0]
        self.duration_ms = sample[0] - self.start_ms

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._file.close()

    def __iter__(self) -> Iterator[Sample]:
        for offset in range(0, self.count * _PACKED.size, _CHUNK_BYTES):
            self._file.seek(offset)
            yield from _PACKED.iter_unpack(self._file.read(_CHUNK_BYTES))

    def motion(self) -> Motion:
        """What a sensor would feel, on a clock that starts at 0. Ask in order of time."""
        return Playback(self, self.start_ms)


class Playback:
    """Joins samples with straight lines, and holds the first and the last."""

    def __init__(self, samples: Iterable[Sample], start_ms: float = 0) -> None:
        self._start_ms = start_ms
        self._ahead = iter(samples)
        self._before = next(self._ahead)
        self._after = self._before
        self._near: deque[Sample] = deque()

    def __call__(self, t_ms: float) -> Vector:
        t_ms += self._start_ms
        near, before, after = self._near, self._before, self._after
        while after[0] < t_ms + SENSOR_PERIOD_MS / 2 and (following := next(self._ahead, None)):
            near.append(after)
            after = self._after = following
        while near and near[0][0] < t_ms - SENSOR_PERIOD_MS / 2:
            before = self._before = near.popleft()

        if len(near) > 1:
            # Picking one of several would turn a motor's fast buzz into a slow shake.
            _, x, y, z = (sum(column) / len(near) for column in zip(*near, strict=True))
            return x, y, z
        if near and near[0][0] <= t_ms:
            before = near[0]
        elif near:
            after = near[0]
        t0, x0, y0, z0 = before
        t1, x1, y1, z1 = after
        share = 0 if t_ms <= t0 else 1 if t_ms >= t1 else (t_ms - t0) / (t1 - t0)
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, z0 + (z1 - z0) * share
