"""Makes the puzzles that a player can ask for, from the element's attributes and their settings."""

from game.jigsaw import levels
from game.jigsaw.levels import JigsawPuzzle
from game.jigsaw.rules import daily_picture, picture_choice
from game.pictures import names
from game.play.context import Context
from game.system import dates
from game.system.hashing import digest

READERS_SEED = "jigsaw.seed"  # a setting, so that a reader who left before any move finds the same deal
_FIRST_FREE_SIDE = 6  # one step up from the campaign's last level


class Catalogue:
    def __init__(self, context: Context, seed: str = "") -> None:
        """With a `seed`, its deals take no chance."""
        self._context, self._given_seed, options = context, seed, context.options
        self._size = options.attribute("size") or ""
        self._album = "" if options.pictures or not (url := options.attribute("album")) else digest(url)
        self._rotate = options.attribute("rotate")

    def first(self) -> JigsawPuzzle:
        context, options = self._context, self._context.options
        seed = options.seed or str(int(digest(context.saves.setting(READERS_SEED, "") + options.name), 16))
        return self._authors(seed) if self._size else self.level(options.level or 1, seed=seed)

    def is_named(self, puzzle: JigsawPuzzle) -> bool:
        """Whether this element could have dealt it first. Its list of pictures may have changed since."""
        context, options = self._context, self._context.options
        if options.is_photo:  # it is the puzzle at any count, wherever that was begun
            return puzzle.picture in context.pictures
        is_ours = puzzle.album == self._album if self._album else puzzle.picture in context.pictures
        if not is_ours or (puzzle.seed if puzzle.is_seeded else None) != options.seed:
            return False
        if self._size:
            return puzzle.mode == "free" and puzzle.size == self._size
        return puzzle.level == (options.level or 1)

    @property
    def turning(self) -> bool:
        """Whether free play deals its pieces turned."""
        return self._context.saves.setting("jigsaw.turning", self._rotate == "true")

    def level(self, number: int, after: JigsawPuzzle | None = None, seed: str = "") -> JigsawPuzzle:
        context, seed = self._context, seed or self._seed()
        if context.options.seed is not None:
            picture = self._seeded_picture(number, seed)
        elif after:
            picture = picture_choice.following(context, after)
        else:  # the date chooses, so that a reader who comes back finds the picture in their cache
            picture = picture_choice.choose(context, context.host.today(), number, seed)
        return self._as_asked(levels.level_puzzle(number, seed, picture))

    def daily(self, date: str) -> JigsawPuzzle:
        """A day that the reader has opened keeps its picture, whatever has joined the list since."""
        context, puzzle = self._context, self.daily_without_picture(date)
        if context.pictures.names and not (name := self._opened(date)[1]):
            yesterdays = self._opened(dates.date_of(dates.day_number(date) - 1))[1]
            name = daily_picture.picture_on(date, context.pictures.since, but_not=yesterdays)
        return puzzle._replace(picture=names.with_seed(name, date)) if context.pictures.names else puzzle

    def daily_without_picture(self, date: str) -> JigsawPuzzle:
        puzzle = self._as_asked(levels.daily_puzzle(date, ""))
        puzzle = puzzle._replace(album=self._opened(date)[0] or puzzle.album, is_seeded=False)
        return self._sized(puzzle) if self._context.options.is_daily else puzzle

    def _opened(self, date: str) -> tuple[str, str]:
        """The album and the picture with which the reader opened that day's puzzle of this list."""
        context = self._context
        for album, name in context.saves.pictures.opened_on(date):
            is_ours = (
                names.linked(album) in context.pictures if context.element.pictures else album == self._album
            )
            if is_ours and name in context.pictures:
                return album, name
        return "", ""

    def free(self, side: int, picture: str, aspect: float = 1) -> JigsawPuzzle:
        puzzle = levels.free_puzzle(levels.grid_for(side, aspect), self.turning, self._seed(), picture)
        return puzzle._replace(size=str(side)) if self._context.options.is_photo else puzzle

    def free_with(self, picture: str, puzzle: JigsawPuzzle) -> JigsawPuzzle:
        """Free play with another picture, about as hard as `puzzle`."""
        return self.free(max(puzzle.cols, puzzle.rows) if puzzle.mode == "free" else 4, picture)

    def with_picture(self, picture: str, puzzle: JigsawPuzzle) -> JigsawPuzzle:
        """One from the gallery. An author's size holds for their pictures."""
        if puzzle.size and self._size and not (names.is_photo(picture) or self._context.options.is_daily):
            return self._authors(self._seed())._replace(picture=picture)
        return self.free(
            max(puzzle.cols, puzzle.rows) if puzzle.mode == "free" else _FIRST_FREE_SIDE, picture
        )

    def another(self, puzzle: JigsawPuzzle) -> JigsawPuzzle:
        return self.with_picture(picture_choice.following(self._context, puzzle), puzzle)

    def after(self, puzzle: JigsawPuzzle) -> JigsawPuzzle:
        if puzzle.level and puzzle.level < len(levels.campaign()):
            return self.level(puzzle.level + 1, puzzle)
        return self.another(puzzle)

    def picture_after(self, puzzle: JigsawPuzzle) -> str:
        """That of the puzzle `after` this one."""
        seed = self._context.options.seed
        if seed is not None and puzzle.level and puzzle.level < len(levels.campaign()):
            return self._seeded_picture(puzzle.level + 1, seed)
        return picture_choice.following(self._context, puzzle)

    def again(self, puzzle: JigsawPuzzle) -> JigsawPuzzle:
        """The same picture, dealt anew unless a seed or the date fixes the deal."""
        return puzzle if puzzle.mode == "daily" or puzzle.is_seeded else puzzle._replace(seed=self._seed())

    def _seeded_picture(self, level: int, seed: str) -> str:
        """A URL gets the author's seed as it is on the level that they named, and a variant on the others."""
        variant = seed if level == (self._context.options.level or 1) else f"{seed}-{level}"
        return picture_choice.choose(self._context, seed, level, variant)

    def _authors(self, seed: str) -> JigsawPuzzle:
        """Of a list in the element, the first picture comes first, as on the poster."""
        context = self._context
        if context.options.pictures:
            picture = picture_choice.nth(context, 0, seed)
        else:
            picture = picture_choice.choose(context, context.options.seed or context.host.today(), 0, seed)
        return self._sized(self._as_asked(levels.free_puzzle((0, 0), False, seed, picture)))

    def _sized(self, puzzle: JigsawPuzzle) -> JigsawPuzzle:
        cols, _, rows = self._size.partition("x")
        return puzzle._replace(cols=int(cols), rows=int(rows or cols), size=self._size) if cols else puzzle

    def _as_asked(self, puzzle: JigsawPuzzle) -> JigsawPuzzle:
        context = self._context
        album = self._album or (context.element.pictures[0].id if context.element.pictures else "")
        is_seeded = context.options.seed is not None
        turning = self._rotate == "true" or (puzzle.turning and self._rotate != "false")
        return puzzle._replace(turning=turning, album=album, is_seeded=is_seeded)

    def _seed(self) -> str:
        return self._context.options.seed or self._given_seed or self._context.fresh_seed()
