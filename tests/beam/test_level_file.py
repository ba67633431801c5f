import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.beam.board import Board
from game.beam.level_file import Level, LevelError, read_board, read_levels, write_levels
from game.beam.pieces import PIECES
from game.tools.levels import decode

CLEAN = "; 两关\ntitle: 初光 one\n>..\\\n#|-.\n^.*/\n\nv.<\n..*\n"
EXPECTED = [("初光 one", [">..\\", "#|-.", "^.*/"]), ("", ["v.<", "..*"])]


def rows(change):
    """CLEAN with each row of a board changed."""
    return "\n".join(line if line.startswith((";", "title")) else change(line) for line in CLEAN.split("\n"))


def full_width(text):
    return "".join(chr(ord(each) + 0xFEE0) if "!" <= each <= "~" else each for each in text)


SAVED = {
    **{name: CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    **{name: CLEAN.encode(name) for name in ("utf-32", "gbk")},
    **{f"ends {end!r}": CLEAN.replace("\n", end).encode() for end in ("\r\n", "\r", "\r\r\n", " \t\n")},
    "no final newline": CLEAN.strip().encode(),
    "blank lines": CLEAN.replace("\n\n", "\n \n\u3000\n\n").replace("one\n", "one\n\n").encode(),
    "indented": CLEAN.replace("\n", "\n    ").encode(),
    "comment inside": CLEAN.replace("#|-.", "; note\n#|-.").encode(),
    "upper case": CLEAN.replace("title", "TITLE").replace("v.<", "V.<").encode(),
    "joined files": CLEAN.replace("\n\n", "\n\n\ufeff").encode(),
    **{f"gaps {gap!r}": rows(gap.join).encode() for gap in (" ", "\t", "\u3000", "\xa0")},
    "full width": rows(full_width).replace("title:", "Ｔｉｔｌｅ：").replace(";", "；").encode(),
    "chinese keyboard": rows(
        lambda row: row.translate(str.maketrans(".><", "。》《")).replace("^", "……")
    ).encode("gbk"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(form):
    assert [(level.title, level.board.grid) for level in read_levels(decode(SAVED[form]))] == EXPECTED


@pytest.mark.parametrize("title", ["Café", "Crème brûlée", "“Über” – größer", "镜子迷宫", "Lv光x"])
def test_western_and_chinese_windows_titles_are_told_apart(title):
    encoding = "gbk" if max(title) > "\u3000" else "cp1252"
    assert read_levels(decode(f"title: {title}\n>*".encode(encoding)))[0].title == title


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_the_shortest_file_reads_in_utf_16_without_a_mark(encoding):
    assert decode(">./\n..*".encode(encoding)) == ">./\n..*"


def test_a_title_starts_a_level_and_keeps_its_punctuation():
    levels = read_levels("title: 《光》。<b>, a: b\n>*\ntitle: two\n*<")
    assert [level.title for level in levels] == ["《光》。<b>, a: b", "two"]


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        (">..*\n...", 2, 4, "3 cells, but the first has 4"),
        (">*\n . . .", 2, 6, "3 cells, but the first has 2"),
        ("title: a\n\t>.?*", 2, 4, "unknown character “?”"),
        ("……x*", 1, 3, "unknown character “x”"),
        (">\x07*", 1, 2, "U+0007"),
        (">、*", 1, 2, "either mirror"),
        (">…*", 1, 2, "three empty cells or a source"),
        ("# my level\n>*", 1, 3, "words need “title:” or “;”"),
        ("标题：一\n>*", 1, 1, "words need “title:” or “;”"),
        (">./,..*", 1, 4, "give each row a line"),
        (">.* ; easy", 1, 5, "line of its own"),
        (">*\n\n  ..*", 3, 3, "no source"),
        (">..", 1, 1, "no target"),
        (">.*\n.1.", 2, 2, "portal “1” must appear exactly twice"),
        (">111*", 1, 2, "exactly twice"),
        (">*" + "." * 24, 1, 26, "at most 25 columns"),
        (">*\n" * 26, 26, 1, "at most 25 rows"),
        (">*\n\ntitle: lost", 3, 1, "no board under it"),
        ("title: a\ntitle: b\n>*", 1, 1, "no board under it"),
        ("; nothing\n", 1, 1, "no board"),
        (">*\n\n" * 250_001, 1, 1, "over 1 MB"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_fault_gets_its_line_column_and_cause(text, line, column, cause):
    with pytest.raises(LevelError) as raised:
        read_levels(text)
    assert str(raised.value).startswith(f"line {line}, column {column}: ")
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    "text", [">.,.*", " > . , . * ,", "》。，。＊", "\n  >.\n  .*\n", "title: a, b\n>.\n.*"]
)
def test_the_board_attribute(text):
    assert read_board(text).board.grid == [">.", ".*"]


def test_the_board_attribute_holds_one_board():
    with pytest.raises(LevelError, match="more than one board"):
        read_board(">*,,*<")


FRAGMENTS = st.sampled_from([*PIECES, *">*\n\n\n\r ,;V、…。", "……", "title:", ">.*\n"])


@settings(max_examples=600, derandomize=True, deadline=None, database=None)
@given(
    st.lists(FRAGMENTS | st.characters(), max_size=30).map("".join),
    st.sampled_from([read_levels, read_board]),
)
def test_any_text_gives_boards_or_a_clear_error(text, read):
    try:
        result = read(text)
    except LevelError as error:
        assert error.line >= 1
        assert error.column >= 1
        return
    levels = [result] if isinstance(result, Level) else result
    assert all(level.board == Board.of(level.board.grid) and not level.board.fault() for level in levels)
    assert [level[:2] for level in read_levels(write_levels(levels))] == [level[:2] for level in levels]
