"""The benchmarks still run, at sizes too small to measure anything. Those that must wait out a
server's throttle, or play for a minute, are only loaded."""

import inspect

import pytest

from . import community, features, netsplit, startup
from .__main__ import PARTS


@pytest.mark.parametrize("name", PARTS)
def test_each_benchmark_takes_its_smallest_size(name):
    measure, smallest = PARTS[name]
    assert smallest.keys() <= inspect.signature(measure).parameters.keys()


def test_every_feature_is_timed(tmp_path, monkeypatch):
    monkeypatch.setattr(community, "GAMES", 2)
    monkeypatch.setattr(community, "PEOPLE", community.SEATS)
    monkeypatch.setattr(community, "IMPORTED", 200)
    monkeypatch.setattr(features, "TYPED", ["help"])
    small = community.Community(tmp_path, scale=1)
    figures = dict([*features.subcommands(small), *features.servers(small)])
    assert figures["import"] > 0 and figures["host, until it shows its links"] > 0


def test_a_start_is_timed(monkeypatch, capsys):
    monkeypatch.setattr(startup, "SETTLING", 0)
    startup.main(runs=1)
    assert "idle (MB)" in capsys.readouterr().out


def test_a_netsplit_is_timed(capsys):
    netsplit.main(bystanders=2)
    assert "come back" in capsys.readouterr().out
