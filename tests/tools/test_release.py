"""What a release's files say of themselves, and the workflow's step that attaches them."""

import json
import os
import zipfile

import pytest
import yaml

from game.tools.packages import unpacked
from game.tools.runtime.archives import unzip
from game.tools.site.output import read_files
from tests.support.commands import REPO, run

HELD = ("MIT", "LGPL-2.1-or-later", "MPL-2.0", "Python-2.0", "Zlib", "Unicode-3.0", "dtoa")


def test_each_package_names_the_licences_that_it_holds(dist):
    [wheel], packages = dist.glob("*.whl"), list(dist.glob("*.tgz"))
    with zipfile.ZipFile(wheel) as archive:
        metadata = archive.read(next(name for name in archive.namelist() if name.endswith("/METADATA")))
    named = [line for line in metadata.decode().splitlines() if line.startswith("License-Expression")]
    named += [json.loads(unpacked(path.read_bytes())["package.json"])["license"] for path in packages]
    assert len(named) == 3 and all(licence in each for each in named for licence in HELD)


def test_each_package_carries_the_sites_licences_and_source(dist, site):
    packages = [
        *(unpacked(path.read_bytes()) for path in dist.glob("*.tgz")),
        *(unzip(path.read_bytes()) for path in (*dist.glob("*.whl"), *dist.glob("*.zip"))),
    ]
    assert len(packages) == 4
    for files in packages:
        carried = {name.rpartition("/licences/")[2]: data for name, data in files.items()}
        assert read_files(site / "licences").items() <= carried.items()


@pytest.mark.parametrize(("status_of_view", "verb"), [(0, "upload"), (1, "create")])
def test_the_files_are_attached_whether_or_not_the_release_exists(tmp_path, status_of_view, verb):
    workflow = yaml.safe_load((REPO / ".github" / "workflows" / "release.yml").read_bytes())
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist" / "a.whl").touch()
    gh = f'gh() {{ if [ "$2" = view ]; then return {status_of_view}; fi; echo "$@"; }}\n'
    script = gh + workflow["jobs"]["release"]["steps"][-1]["run"]
    result = run("bash", "-ec", script, cwd=tmp_path, env={**os.environ, "GITHUB_REF_NAME": "v2.0.0"})
    assert result.stdout.split()[:4] == ["release", verb, "v2.0.0", "dist/a.whl"]
