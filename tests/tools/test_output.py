"""Writing into a folder that may hold the user's own files."""

import pytest

from game.tools.errors import ToolError
from game.tools.site.output import RECORD, read_files, write_files


def contents(folder):
    return {name: data for name, data in read_files(folder).items() if name != RECORD}


def test_an_update_removes_our_stale_files_and_keeps_the_users(tmp_path):
    write_files(tmp_path, {"assets/old/a.js": b"a", "assets/b.js": b"b", "index.html": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "assets" / "我的.css").write_bytes(b"mine")
    write_files(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {"CNAME": b"mine", "assets/我的.css": b"mine", "index.html": b"2"}
    assert not (tmp_path / "assets" / "old").exists()


@pytest.mark.parametrize("theirs", ["index.html", "index.html/inner", "assets"])
def test_a_users_file_in_the_way_is_refused_before_any_change(tmp_path, theirs):
    (tmp_path / theirs).parent.mkdir(exist_ok=True)
    (tmp_path / theirs).write_bytes(b"mine")
    with pytest.raises(ToolError, match=theirs.split("/")[0]):
        write_files(tmp_path, {"first.js": b"a", "assets/a.js": b"a", "index.html": b"ours"})
    assert read_files(tmp_path) == {theirs: b"mine"}


def test_an_equal_copy_without_the_record_is_taken_as_ours(tmp_path):
    (tmp_path / "index.html").write_bytes(b"1")
    write_files(tmp_path, {"index.html": b"1"})
    write_files(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"2"}


def test_a_damaged_record_removes_nothing_outside_the_folder(tmp_path):
    outside, out = tmp_path / "outside", tmp_path / "out"
    outside.write_bytes(b"mine")
    write_files(out, {"old.js": b"a"})
    (out / RECORD).write_bytes(f"../outside\r\n{outside}\r\n.\r\n\0\r\nold.js\r\n".encode() + b"\xff")
    write_files(out, {"new.js": b"b"})
    assert contents(tmp_path).keys() == {"outside", "out/new.js", f"out/{RECORD}"}


def test_a_file_that_the_user_put_in_the_place_of_ours_is_theirs(tmp_path):
    write_files(tmp_path, {"play.html": b"1", "old.html": b"1", "assets/a.1.js": b"whole"})
    for name in ("play.html", "old.html", "assets/a.1.js"):
        (tmp_path / name).write_bytes(b"other")
    with pytest.raises(ToolError, match=r"play\.html"):
        write_files(tmp_path, {"play.html": b"2"})
    write_files(tmp_path, {"assets/a.1.js": b"whole"})
    assert contents(tmp_path) == {"play.html": b"other", "old.html": b"other", "assets/a.1.js": b"whole"}
