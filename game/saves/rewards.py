"""Which of a site's games the reader has won.

A win is one entry, `reward/NAME-NAME-…`, and counts for any game that has one of those names. A site's build
gives each game several (plugin/core/identities.js), so that some outlast any one edit by its author.
"""

from typing import Any, NamedTuple

from game.element.attributes import Options
from game.saves.checks import expect
from game.saves.store import Store, name_of

REWARDS = "reward/"  # a page looks for these itself, before any game runs
# The page names the reward of an element without a `name` by these values. Their order is part of the format.
REWARD_ATTRIBUTES = ("game", "level", "mode", "seed", "size", "board", "boards", "pictures", "album")
_LONGEST_CAPTION = 500  # a play's head holds it, and is written at every move


class Origin(NamedTuple):
    """The post in which a play began. Wherever it is won, it shows this caption and earns these rewards."""

    rewards: tuple[str, ...]
    caption: str
    has_keys: bool  # as in `Options.keys`

    def is_another_game(self, options: Options) -> bool:
        """Only a site's build can tell apart two games that have the same puzzle."""
        return self.has_keys and bool(options.keys) and set(self.rewards).isdisjoint(options.keys)


def origin_of(options: Options) -> Origin:
    return Origin(options.rewards, options.caption[:_LONGEST_CAPTION], bool(options.keys))


def parse_origin(data: Any) -> Origin:
    rewards, caption, has_keys = data
    return Origin(tuple(expect(name, str) for name in rewards), expect(caption, str), bool(has_keys))


def grant(store: Store, names: tuple[str, ...]) -> None:
    if names and not store.find(f"{(name := REWARDS + '-'.join(names))}#"):
        store.add(name, None)


def claim(store: Store, options: Options) -> bool:
    """Whether the element's game has been won. The win then takes the names that the game has today, so that
    it outlasts the next edit too, and gives up those that could pass to another game."""
    names, formerly = set(options.rewards), options.formerly
    wins = {key: set(name_of(key).removeprefix(REWARDS).split("-")) for key in store.find(REWARDS)}
    all_names = {*names, formerly.reward, formerly.unnamed_reward}
    if not (names and any(win & all_names for win in wins.values())):
        return False
    grant(store, options.rewards)
    # One name in common may be chance, and another game may have the better claim.
    store.remove(
        key for key, win in wins.items() if win != names and (len(win & names) > 1 or formerly.reward in win)
    )
    return True
