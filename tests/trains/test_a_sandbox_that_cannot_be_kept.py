import errno

import pytest

from games.trains.player import OurFault
from games.trains.plugins import children, sandboxed
from games.trains.plugins.sandbox import Code


def prepare(plugins):
    sandboxed.prepare()


def test_the_worker_learns_what_the_disk_said(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GAMESITE_SANDBOX_DIR", str(tmp_path / "file" / "sandbox"))
    with pytest.raises(OurFault, match="cannot be kept") as raised:
        children.call(prepare, {"Mine": Code.of("")}, heartbeat=lambda: None)
    assert raised.value.__cause__.errno == errno.ENOTDIR
