"""The script that gathers a build's licence texts, on made-up wheels."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "packaging" / "licences.py"


def install(site, name, files):
    info = f"{name}-1.0.dist-info"
    files = {f"{info}/METADATA": f"Metadata-Version: 2.4\nName: {name}\nVersion: 1.0\n", **files}
    for path, text in {**files, f"{info}/RECORD": "".join(f"{path},,\n" for path in files)}.items():
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        (site / path).write_text(text)


@pytest.fixture
def gather(tmp_path):
    install(tmp_path / "site", "felt", {"felt/COPYING": "Terms of felt", "felt/libbaize-1a2b.so.1": ""})
    (tmp_path / "zip/info/licenses").mkdir(parents=True)
    (tmp_path / "zip/info/licenses/LICENSE").write_text("Terms of zip")
    package = {"name": "zip", "version": "2", "files": ["lib/libzip.so.2"], "extracted_package_dir": "zip"}
    (tmp_path / "conda/conda-meta").mkdir(parents=True)
    (tmp_path / "conda/conda-meta/zip.json").write_text(json.dumps(package))
    (tmp_path / "bundle").mkdir()

    def run(library):
        (tmp_path / "bundle" / library).touch()
        arguments = ["out.txt", "--cache", "cache", "--wheels", "site", "--frozen", "bundle", "conda"]
        return subprocess.run([sys.executable, SCRIPT, *arguments], cwd=tmp_path, capture_output=True, text=True)

    return run


def test_wheels_and_shared_libraries_have_their_texts(gather, tmp_path):
    assert gather("libzip.so.2").returncode == 0
    text = (tmp_path / "out.txt").read_text()
    assert all(words in text for words in ("felt 1.0", "Terms of felt", "zip 2", "Terms of zip"))


@pytest.mark.parametrize("library", ["libbaize-1a2b.so.1", "stray.dll"])
def test_a_library_without_a_text_stops_the_build(gather, tmp_path, library):
    assert f"No licence text was found for {library}" in gather(library).stderr
    assert not (tmp_path / "out.txt").exists()


def test_a_wheel_without_a_text_stops_the_build(gather, tmp_path):
    install(tmp_path / "site", "chalk", {"chalk.py": ""})
    assert "No licence text was found for chalk 1.0" in gather("libzip.so.2").stderr
