"""The same findings whoever plays the games, and whatever happens to them."""

import multiprocessing
import os
import signal
import socket
from dataclasses import replace

import pytest
from distributed import LocalCluster
from lab.toys import CUT, RAFFLE, Buyer, Cut, findings

import dozen
from dozen import lab
from dozen.lab.run import cluster

pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")


def study(path, **settings):
    """A job with every kind of total, and the bytes of its rows."""
    found = lab.sweep(
        "twelve",
        "players",
        [2, 3],
        games=61,
        options={"rounds": 1},
        bots="smart,random",
        seed=5,
        full=True,
        csv=path,
        **settings,
    )
    return findings(found), path.read_bytes()


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return study(tmp_path_factory.mktemp("lab") / "rows.csv", jobs=1)


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr("dozen.lab.run.schedule.LARGEST_CHUNK", 1)


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    )


@pytest.fixture(scope="module")
def dask():
    with local_cluster(2) as started:
        yield started


def once_under_way(action):
    """A progress callback that acts once, when a few games have been counted."""

    def progress(done, planned):
        if not progress.acted and 10 <= done < planned / 2:
            progress.acted = True
            action()

    progress.acted = False
    return progress


def test_two_jobs_match_one(expected, tmp_path):
    assert study(tmp_path / "rows.csv", jobs=2) == expected


@pytest.mark.usefixtures("small_chunks")
def test_killing_every_worker_loses_no_game(expected, tmp_path):
    others = set(multiprocessing.active_children())

    def kill():
        workers = set(multiprocessing.active_children()) - others
        assert len(workers) == 2
        for worker in workers:
            worker.kill()

    progress = once_under_way(kill)
    assert study(tmp_path / "rows.csv", jobs=2, progress=progress) == expected
    assert progress.acted
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.slow
def test_a_game_that_kills_every_worker_is_given_up():
    with pytest.raises(dozen.DozenError, match="5 workers in a row died"):
        lab.simulate(CUT, 2, bots="lab.toys:Crash", jobs=2)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bots_illegal_move_names_the_game(jobs):
    with pytest.raises(dozen.DozenError, match=r"Game 0 of seed 3, .*Cheat.*'win' is not a move"):
        lab.simulate(CUT, 1, bots="lab.toys:Cheat", seed=3, jobs=jobs)


def test_a_game_that_cannot_be_pickled_needs_one_job():
    game = replace(CUT, rules=lambda setup: Cut(setup))
    assert lab.simulate(game, 2, jobs=1).games == 2
    with pytest.raises(dozen.BadSetup, match="use one job"):
        lab.simulate(game, 2, jobs=2)


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_games_so_far(jobs, tmp_path):
    progress = once_under_way(lambda: signal.raise_signal(signal.SIGINT))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        report = lab.simulate(CUT, 10**9, seed=1, jobs=jobs, progress=progress, csv=tmp_path / "r")
    finally:
        signal.signal(signal.SIGINT, before)
    assert report.verdict[0].endswith("of 1,000,000,000 games. It was interrupted.")
    assert report.measures == lab.simulate(CUT, report.games, seed=1, jobs=1).measures
    assert len((tmp_path / "r").read_text().splitlines()) == report.games + 1


@pytest.mark.slow
def test_a_cluster_matches_one_job(dask, expected, tmp_path):
    assert study(tmp_path / "rows.csv", cluster=dask.scheduler_address) == expected


@pytest.mark.usefixtures("small_chunks")
@pytest.mark.slow
def test_killing_a_clusters_worker_loses_no_game(dask, expected, tmp_path):
    progress = once_under_way(lambda: os.kill(dask.workers[0].pid, signal.SIGKILL))
    found = study(tmp_path / "rows.csv", cluster=dask.scheduler_address, progress=progress)
    assert found == expected
    assert progress.acted


def test_a_tournament_of_objects_on_a_cluster_matches_one_job(dask):
    def rated(**settings):
        return findings(
            lab.tournament(RAFFLE, [Buyer(1), Buyer(3), "random"], 90, seed=1, **settings)
        )

    assert rated(cluster=dask.scheduler_address) == rated(jobs=1)


def test_workers_without_dozen_are_reported(dask, monkeypatch):
    monkeypatch.setattr(cluster, "_PROBE", "not_installed:NAME")
    with pytest.raises(dozen.DozenError, match="each need Dozen"):
        lab.simulate(CUT, 2, cluster=dask.scheduler_address)


def test_a_cluster_with_no_workers(monkeypatch):
    monkeypatch.setattr(cluster, "NO_WORKER_SECONDS", 0)
    with local_cluster(0) as empty, pytest.raises(dozen.DozenError, match="has had no worker"):
        lab.simulate(CUT, 2, cluster=empty.scheduler_address)


def test_an_unreachable_cluster(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(dozen.DozenError, match=f"^No Dask scheduler answers at '{address}'.$"):
            lab.simulate(CUT, 2, cluster=address)
