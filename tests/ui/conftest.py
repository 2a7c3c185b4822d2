import os

import pytest

from solo.packs import library


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, monkeypatch):
    """No test sees the saves or packs of whoever runs it, or waits for the disk."""
    monkeypatch.setenv("SOLO_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(library, "user_packs", lambda: tmp_path / "installed")
    monkeypatch.setattr(os, "fsync", lambda _: None)
