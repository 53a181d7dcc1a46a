import pytest

from shakentake import boards, settings
from shakentake_sim.fakes.circuit import Circuit
from shakentake_sim.loader import Loader


@pytest.fixture
def parts_of():
    """A board's circuit, loader and powered parts, with no game running, for what play cannot reach."""

    def build(board, **changes):
        circuit = Circuit(board, bytes)
        loader = Loader(circuit)
        parts = loader.load("shakentake.system.parts").Parts(boards.load(board), settings.defaults() | changes)
        parts.power_up()
        return circuit, loader, parts

    return build
