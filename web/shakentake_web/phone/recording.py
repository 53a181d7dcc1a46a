"""Keeps the samples that the detector hears, so that `shakentake replay` hears the same."""

from shakentake_web.phone.motion import SAMPLE_MS

_LONGEST_MS = 60_000


class Recording:
    def __init__(self, sensitivity: str) -> None:
        self.sensitivity = sensitivity
        self._rows: list[str] = []

    def add(self, x_mg: int, y_mg: int, z_mg: int) -> None:
        self._rows.append(f"{len(self._rows) * SAMPLE_MS},{x_mg},{y_mg},{z_mg}\n")

    def is_full(self) -> bool:
        return len(self._rows) * SAMPLE_MS > _LONGEST_MS

    def file(self) -> "dict[str, str] | None":
        """None if no motion came."""
        if len(self._rows) < 2:
            return None
        head = f"# sensitivity={self.sensitivity}\nt_ms,x_mg,y_mg,z_mg\n"
        return {"name": f"my-shake-{self.sensitivity}.csv", "text": head + "".join(self._rows)}
