"""Makes the plans that a player can ask for, from the element's attributes and their settings."""

from game.context import Context
from game.jigsaw import levels
from game.jigsaw.levels import Plan
from game.jigsaw.play import pictures
from game.store import digest

_FIRST_FREE_SIDE = 6  # one step up from the campaign's last level


class Catalogue:
    def __init__(self, context: Context) -> None:
        self._context = context
        options = context.options
        self.size = options.attribute("size") or ""
        self._album = "" if options.pictures or not (url := options.attribute("album")) else digest(url)
        self._may_turn = options.attribute("rotate") != "false"

    @property
    def door(self) -> str:
        return f"size-{self.size}-{self._album}"

    def is_authors(self, plan: Plan) -> bool:
        """Whether this element's `size` could have dealt it. An album may have changed since."""
        is_theirs = self._album or pictures.is_offered(self._context, plan.picture)
        return bool(self.size and (plan.size, plan.album) == (self.size, self._album) and is_theirs)

    def authors(self, after: Plan | None = None) -> Plan:
        """Of a list in the element, the first picture comes first, as on the poster."""
        context, seed = self._context, self._seed()
        if after:
            picture = pictures.following(context, after.picture, context.fresh_seed())
        elif context.options.pictures:
            picture = pictures.first(context, seed)
        else:
            picture = pictures.choose(context, context.options.seed or context.today(), 0, seed)
        return self._sized(levels.free_plan((0, 0), self._may_turn, seed, picture))

    def _sized(self, plan: Plan) -> Plan:
        if not self.size:
            return plan
        cols, _, rows = self.size.partition("x")
        return plan._replace(cols=int(cols), rows=int(rows or cols), size=self.size, album=self._album)

    def _turned(self, plan: Plan) -> Plan:
        return plan if self._may_turn else plan._replace(turning=False)

    @property
    def turning(self) -> bool:
        """Whether free play deals its pieces turned."""
        return self._context.saves.setting("jigsaw.turning", self._may_turn)

    def toggle_turning(self) -> None:
        self._context.saves.change_setting("jigsaw.turning", not self.turning)

    def level(self, number: int, after: Plan | None = None) -> Plan:
        context, seed = self._context, self._seed()
        if context.options.seed is not None:
            # A URL gets the author's seed as it is on the level that they named, and a variant on the others.
            variant = seed if number == (context.options.level or 1) else f"{seed}-{number}"
            picture = pictures.choose(context, seed, number, variant)
        elif after:
            picture = pictures.following(context, after.picture, seed)
        else:  # the date chooses, so that a reader who comes back finds the picture in their cache
            picture = pictures.choose(context, context.today(), number, seed)
        return self._turned(levels.level_plan(number, seed, picture))

    def daily(self, date: str) -> Plan:
        day = int(date[5:7]) * 31 + int(date[8:])  # so that no picture comes two days running
        plan = self._turned(levels.daily_plan(date, pictures.choose(self._context, date[:4], day, date)))
        return self._sized(plan) if self._context.options.is_daily else plan

    def free(self, side: int, picture: str, aspect: float = 1) -> Plan:
        return levels.free_plan(levels.grid_for(side, aspect), self.turning, self._seed(), picture)

    def free_with(self, picture: str, plan: Plan) -> Plan:
        """Free play with another picture, about as hard as `plan`."""
        return self.free(max(plan.cols, plan.rows) if plan.mode == "free" else 4, picture)

    def with_picture(self, picture: str, plan: Plan) -> Plan:
        """One from the gallery. An author's size holds for their pictures."""
        if self.is_authors(plan) and not picture.startswith("photo/"):
            return self.authors()._replace(picture=picture)
        return self.free(max(plan.cols, plan.rows) if plan.mode == "free" else _FIRST_FREE_SIDE, picture)

    def another(self, plan: Plan) -> Plan:
        if self.is_authors(plan):
            return self.authors(after=plan)
        return self.with_picture(
            pictures.following(self._context, plan.picture, self._context.fresh_seed()), plan
        )

    def after(self, plan: Plan) -> Plan:
        if plan.level and plan.level < len(levels.campaign()):
            return self.level(plan.level + 1, plan)
        return self.another(plan)

    def again(self, plan: Plan) -> Plan:
        """The same picture, dealt anew unless a seed or the date fixes the deal."""
        return plan if plan.mode == "daily" else plan._replace(seed=self._seed())

    def _seed(self) -> str:
        return self._context.options.seed or self._context.fresh_seed()
