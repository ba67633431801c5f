"""Reads and writes boards as text: level files and the `board` attribute."""

from collections.abc import Iterable
from typing import NamedTuple

from game.beam.board import MAX_SIDE, MAX_STOCK, Board
from game.beam.pieces import PIECES
from game.errors import InputError
from game.words.texts import Texts

MAX_BYTES = 1_000_000

# What a Chinese keyboard types for ASCII, one character for one, so that columns stay true.
TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("。｡》《", "..><")
TO_ASCII |= str.maketrans("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\x1a", " " * 8)

_PLACE = ("line {line}, column {column}: ", "第 {line} 行第 {column} 列：")
CAUSES: Texts = {
    "too_long": ("the text is over 1 MB", "文本超过了 1 MB"),
    "empty": ("there is no board", "没有棋盘"),
    "several": ("there is more than one board", "棋盘不止一个"),
    "no_board": ("this title has no board under it", "这个标题下面没有棋盘"),
    "lone_stock": ("this stock has no board under it", "这行 stock 下面没有棋盘"),
    "second_stock": (
        "a board has one “stock:” line: list all its pieces there",
        "一个棋盘只能有一行“stock:”，请把棋子写在一起",
    ),
    "unplaceable": (
        "{character} cannot be placed: a stock holds mirrors (/ \\), splitters (| -) and prisms (p q)",
        "{character}不能摆放，stock 里只能有镜子（/ 或 \\）、分光镜（| 或 -）和棱镜（p 或 q）",
    ),
    "large_stock": (f"a stock has at most {MAX_STOCK} pieces", f"stock 里最多 {MAX_STOCK} 个棋子"),
    "too_wide": (f"a board has at most {MAX_SIDE} columns", f"棋盘最多 {MAX_SIDE} 列"),
    "too_tall": (f"a board has at most {MAX_SIDE} rows", f"棋盘最多 {MAX_SIDE} 行"),
    "ragged": (
        "ragged rows: this row has {found} cells, but the first has {wanted}",
        "各行长短不一，这一行有 {found} 格，第一行却有 {wanted} 格",
    ),
    "unknown": ("unknown character {character}", "无法识别字符{character}"),
    "letter": (
        "unknown character {character}: it is no piece, and words need “title:” or “;” before them",
        "无法识别字符{character}，它不是棋子；文字前面要加“title:”或“;”",
    ),
    "either_mirror": (
        "“、” may be either mirror: type / or \\",
        "分不清“、”是哪个方向的镜子，请输入 / 或 \\",
    ),
    "ellipsis": (
        "a single “…” may be three empty cells or a source: type ... or ^",
        "分不清单个“…”是三个空格子还是光源，请输入 ... 或 ^",
    ),
    "late_comment": (
        "unknown character “;”: a comment needs a line of its own",
        "无法识别字符“;”，注释要单独占一行",
    ),
    "comma": (
        "unknown character “,”: give each row a line of its own",
        "无法识别字符“,”，棋盘的每一行都要另起一行",
    ),
    "no_source": ("the board has no source: add one of > < ^ v", "没有光源，请加上 > < ^ v 中的一个"),
    "no_target": ("the board has no target: add a *", "没有目标，请加上一个 *"),
    "unpaired": ("portal {character} must appear exactly twice", "传送门{character}必须正好出现两次"),
}
# In a stock it does not matter which way a piece lies, so these are no mistakes there.
_IN_STOCK = str.maketrans("、､—–丨,PQ", "\\\\--| pq")
_LOWER_CASE = str.maketrans("VPQ", "vpq")  # their capitals are no pieces
MISTAKES = {"、": "either_mirror", "､": "either_mirror", "…": "ellipsis", ";": "late_comment", ",": "comma"}


class Level(NamedTuple):
    board: Board
    title: str = ""
    line: int = 1  # of its first row


class LevelError(InputError):
    """`cause` is a key of `CAUSES`, and `details` fills its blanks. Lines and columns count from 1."""

    def __init__(self, line: int, column: int, cause: str, **details: object) -> None:
        english, chinese = CAUSES[cause]
        super().__init__((_PLACE[0] + english, _PLACE[1] + chinese), line=line, column=column, **details)
        self.line, self.column, self.cause, self.details = line, column, cause, details


class _Row(NamedTuple):
    line: int
    symbols: str
    columns: list[int]


def read_levels(text: str) -> list[Level]:
    if len(text) > MAX_BYTES:
        raise LevelError(1, 1, "too_long")
    levels: list[Level] = []
    rows: list[_Row] = []
    title, title_line, stock, stock_line = "", 0, "", 0
    # A CRLF file that was converted twice would otherwise have a blank line after every row.
    lines = text.replace("\r\r\n", "\n").splitlines()
    for number, written in enumerate([*lines, ""], start=1):
        line = written.translate(TO_ASCII)
        label, colon, _ = line.partition(":")
        heading = label.strip().lower() if colon else ""
        if rows and (heading == "title" or not line.strip() or (heading == "stock" and stock_line)):
            levels.append(Level(_board(rows).stocked(stock), title, rows[0].line))
            rows, title, title_line, stock, stock_line = [], "", 0, "", 0
        if heading == "stock":
            if stock_line:
                raise LevelError(number, 1, "second_stock")
            stock, stock_line = _stock(line, len(label) + 1, number), number
        elif heading == "title":
            if title_line:
                break
            title, title_line = " ".join(written[len(label) + 1 :].split()), number
        elif line.strip() and not line.lstrip().startswith(";"):
            rows.append(_row(line, number))
            _check_shape(rows)
    if title_line:
        raise LevelError(title_line, 1, "no_board")
    if stock_line:
        raise LevelError(stock_line, 1, "lone_stock")
    if not levels:
        raise LevelError(1, 1, "empty")
    return levels


def read_board(text: str) -> Level:
    """One board, its rows on separate lines or joined by commas."""
    if len(text.strip().splitlines()) == 1:
        text = text.replace(",", "\n").replace("，", "\n")
    first, *others = read_levels(text)
    if others:
        raise LevelError(others[0].line, 1, "several")
    return first


def write_levels(levels: Iterable[Level]) -> str:
    blocks = ([f"title: {title}", *board.lines] if title else board.lines for board, title, _ in levels)
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _stock(line: str, start: int, number: int) -> str:
    stock = ""
    # One press of the dash key types two.
    for column, symbol in enumerate(line[start:].replace("——", "- ").translate(_IN_STOCK), start=start + 1):
        if symbol.isspace():
            continue
        if symbol not in PIECES or not PIECES[symbol].turned:
            raise LevelError(number, column, "unplaceable", character=_quoted(symbol))
        if len(stock) == MAX_STOCK:
            raise LevelError(number, column, "large_stock")
        stock += symbol
    return stock


def _row(line: str, number: int) -> _Row:
    symbols, columns = "", []
    for column, symbol in enumerate(line.replace("……", "^ ").translate(_LOWER_CASE), start=1):
        if symbol.isspace():
            continue
        if symbol not in PIECES:
            cause = MISTAKES.get(symbol, "letter" if symbol.isalpha() else "unknown")
            raise LevelError(number, column, cause, character=_quoted(symbol))
        if len(symbols) == MAX_SIDE:
            raise LevelError(number, column, "too_wide")
        symbols += symbol
        columns.append(column)
    return _Row(number, symbols, columns)


def _check_shape(rows: list[_Row]) -> None:
    row, wanted = rows[-1], len(rows[0].symbols)
    if len(rows) > MAX_SIDE:
        raise LevelError(row.line, row.columns[0], "too_tall")
    if len(row.symbols) != wanted:
        column = row.columns[wanted] if len(row.symbols) > wanted else row.columns[-1] + 1
        raise LevelError(row.line, column, "ragged", found=len(row.symbols), wanted=wanted)


def _board(rows: list[_Row]) -> Board:
    board = Board.of([row.symbols for row in rows])
    if fault := board.fault():
        cause, (x, y) = fault
        raise LevelError(rows[y].line, rows[y].columns[x], cause, character=_quoted(rows[y].symbols[x]))
    return board


def _quoted(character: str) -> str:
    return f"“{character}”" if character.isprintable() else f"U+{ord(character):04X}"
