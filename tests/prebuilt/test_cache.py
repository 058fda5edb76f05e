import os
import stat
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from sampling_graph import cache


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SAMPLING_GRAPH_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/v1"


@pytest.fixture
def store(tmp_path, folder):
    def run(key, contents=b"code"):
        source = tmp_path / f"{os.urandom(8).hex()}.zip"
        source.write_bytes(contents)
        return cache.store(key, source)

    return run


def test_an_entry_is_found_and_only_its_user_can_read_it(folder, store):
    path = store("a")
    assert (cache.find("a"), cache.find("b"), path.read_bytes()) == (path, None, b"code")
    assert [stat.S_IMODE(each.stat().st_mode) for each in (folder, path)] == [0o700, 0o600]


@pytest.mark.parametrize("damaged", [b"", b"co", b"coda"])
def test_a_damaged_entry_is_dropped(store, damaged):
    path = store("a")
    path.write_bytes(damaged)
    assert cache.find("a") is None
    assert not path.exists()


def test_the_key_covers_the_source_the_processor_and_torch(monkeypatch):
    keys = {cache.key(b"a"), cache.key(b"b"), cache.key(b"a", b"b"), cache.key(b"ab")}
    monkeypatch.setattr(cache, "_processor", lambda: ("another",))
    keys.add(cache.key(b"a"))
    monkeypatch.setattr(torch, "__version__", "9.0")
    assert len(keys | {cache.key(b"a")}) == 6


def test_the_entries_used_longest_ago_make_room(folder, store, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 10)
    paths = [store("a"), store("b"), folder / "partial-left-by-a-killed-writer"]
    paths[2].touch()
    for age, path in zip((300, 200, 100), paths, strict=True):
        os.utime(path, (time.time() - age,) * 2)
    cache.find("a")

    store("c")

    assert sorted(path.name[0] for path in folder.iterdir()) == ["a", "c"]


def test_writers_at_once_never_show_half_an_entry(store):
    def write_and_read(index):
        store("a", bytes([index % 2]) * 200_000)
        return cache.find("a").read_bytes()

    with ThreadPoolExecutor(8) as pool:
        found = set(pool.map(write_and_read, range(64)))
    assert found <= {bytes([0]) * 200_000, bytes([1]) * 200_000}


def test_a_folder_that_others_can_write_to_is_passed_over(folder, store):
    store("planted")
    folder.chmod(0o777)
    with pytest.warns(RuntimeWarning, match="by another user. Set SAMPLING_GRAPH_CACHE"):
        assert cache.find("planted") is None
    assert store("own") == cache.find("own")
    assert cache.find("own").parent != folder


def test_a_folder_that_cannot_be_made_is_passed_over(folder, store):
    folder.parent.write_text("A file is in the way.")
    with pytest.warns(RuntimeWarning, match="cannot be made"):
        assert store("unkept") == cache.find("unkept")


def test_a_read_only_cache_still_serves(folder, store, monkeypatch):
    old, write = store("old"), cache._write

    def refuse(path, contents):
        if path.parent == folder:
            raise OSError(30, "Read-only file system")
        return write(path, contents)

    monkeypatch.setattr(cache, "_write", refuse)
    with pytest.warns(RuntimeWarning, match="cannot be written to"):
        new = store("new")
    assert (cache.find("old"), cache.find("new")) == (old, new)
