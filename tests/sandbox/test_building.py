"""A build is kept, checked, and made again when it is of no use."""

import os
import shutil
import time

import pytest

from games.sandbox import Image, SandboxError, building
from tests.sandbox.programs import IMAGE, run


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """A copy of the build. Its two slow steps copy their real results, and are listed here."""
    compiled = building.component(IMAGE)
    (wasm,) = compiled.parent.glob(f"{compiled.name.partition('-')[0]}-*.wasm")
    for file in (compiled, wasm):
        shutil.copy(file, tmp_path)
    taken = []

    def step(cwd, program, *arguments):
        taken.append("wasm" if "componentize" in arguments else "compile")
        shutil.copy(wasm if taken[-1] == "wasm" else compiled, arguments[-1])

    monkeypatch.setenv("GAMESITE_SANDBOX_DIR", str(tmp_path))
    monkeypatch.setattr(building, "_run", step)
    yield taken
    shutil.rmtree(tmp_path)


def cut_short(file):
    os.truncate(file, file.stat().st_size // 2)


def zero_a_page(file):
    with file.open("r+b") as opened:
        opened.seek(5_000_000)
        opened.write(bytes(4096))


def from_another_system(file):
    file.rename(file.with_name(file.name.replace(building._MACHINE, "other")))


def from_another_cpu(file):
    """Whole by its checksum, but it asks for a feature that no CPU has."""
    content = file.read_bytes()
    at = content.index(b"has_", content.index(b"probestack"))
    file.write_bytes(content[:at] + b"zzz_" + content[at + 4 :])
    building._keep(file.rename(file.with_name("draft")), building._compiled_name(IMAGE))


@pytest.mark.parametrize("spoil", [cut_short, zero_a_page, from_another_system, from_another_cpu])
def test_a_file_of_no_use_is_compiled_again_within_the_run(steps, tmp_path, spoil):
    spoil(*tmp_path.glob("*.compiled"))
    assert run("print(1)").printed == "1\n"
    assert steps == ["compile"]


def test_a_damaged_wasm_is_built_again(steps, tmp_path):
    for file in list(tmp_path.iterdir()):
        zero_a_page(file)
    assert run("print(1)").printed == "1\n"
    assert steps == ["wasm", "compile"]


def test_damage_cannot_reach_a_process_that_has_started(steps, tmp_path):
    run("")
    cut_short(*tmp_path.glob("*.compiled"))
    assert (run("print(1)").printed, steps) == ("1\n", [])


def test_another_installs_build_stays_for_as_long_as_it_is_used(steps, tmp_path):
    long_ago = time.time() - (building.UNUSED_DAYS + 1) * 24 * 3600
    (tmp_path / "forgotten.compiled").touch()
    for file in tmp_path.iterdir():
        os.utime(file, (long_ago, long_ago))
    building.component(IMAGE)
    building.component(Image())
    assert not (tmp_path / "forgotten.compiled").exists()
    assert (building.is_built(IMAGE), len(list(tmp_path.glob("*.wasm")))) == (True, 2)


def test_a_step_that_fails_is_our_fault(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMESITE_SANDBOX_DIR", str(tmp_path))
    monkeypatch.setattr(building, "_COMPONENTIZE", "exit('no room')")
    with pytest.raises(SandboxError, match="could not be built: no room"):
        run("")
