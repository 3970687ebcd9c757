import json
import statistics
import subprocess
import sys

import pytest


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_stays_flat_over_five_hundred_games():
    done = subprocess.run([sys.executable, "-m", "bench.memory", "500"], stdout=subprocess.PIPE, check=True)
    sizes = [sum(processes) for processes in json.loads(done.stdout)]
    middle, end = statistics.median(sizes[200:250]), statistics.median(sizes[450:])
    print(f"{middle:.0f} MB at half way, {end:.0f} MB at the end, {max(sizes):.0f} MB at most")
    assert end - middle < 5  # it wanders by 2 MB or so as the caches turn over
    assert max(sizes) <= 200
