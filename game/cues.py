"""What the loop asks of a host, besides showing pixels and the panel."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # so that rules can be imported without pygame
    from pygame import Surface


class Sound(NamedTuple):
    """Soft sine notes, each (hertz, start, seconds), that fade out."""

    notes: tuple[tuple[float, float, float], ...]


class Vibrate(NamedTuple):
    milliseconds: int


class Announce(NamedTuple):
    """Words for a screen reader."""

    text: str


class LoadPicture(NamedTuple):
    """Fetch and decode a picture, shrunk if need be so that its longer side is at most `longest`.

    `source` is a URL, a data URL, or `builtin:NAME` for one of the host's own pictures.
    """

    ticket: int
    source: str
    longest: int
    is_in_play: bool = False  # a reader who comes back is likely to need it first
    may_be_square: bool = False  # a thumbnail of its middle will do


class FetchAhead(NamedTuple):
    """A `LoadPicture` of this source is likely to come, perhaps after the network has gone."""

    source: str


class KeepPictures(NamedTuple):
    """Keep the pictures of the unfinished plays, and no others, for when there is no network."""

    sources: tuple[str, ...]
    to_fetch: tuple[str, ...]  # those of them that are worth a download


class LoadAlbum(NamedTuple):
    """Fetch a list of pictures."""

    url: str


class ShowReward(NamedTuple):
    """The element's own puzzle has been won, now or earlier."""


class Download(NamedTuple):
    """The next part of a file. A host saves the file when the last has come."""

    filename: str
    text: str
    is_last: bool = True


class SaveFault(NamedTuple):
    """A play could not be replayed. A preview shows why, since the cause may be a developer's edit."""

    error: Exception


class Thumbnail(NamedTuple):
    """The picture for those buttons of the open dialog that have this name as their icon."""

    name: str
    surface: "Surface"


class ShareCard(NamedTuple):
    """What goes on the card that the open dialog shows."""

    title: str
    result: str
    remark: str  # beside its QR code
    link: str  # the fragment for that code, if there is one
    surface: "Surface"


class FetchSaves(NamedTuple):
    """Finish the writes that are under way, and read these entries, which the storage lists but does not
    yet give. A page leaves photos on the disk until they are asked for."""

    ticket: int
    keys: tuple[str, ...]


class ImportEnded(NamedTuple):
    """The last `Import` will not be read from again."""


class KeepStorage(NamedTuple):
    """There is now much to lose: ask for storage that lasts, if that needs no prompt."""


Cue = (
    Sound
    | Vibrate
    | Announce
    | LoadPicture
    | FetchAhead
    | KeepPictures
    | LoadAlbum
    | ShowReward
    | Download
    | SaveFault
    | Thumbnail
    | ShareCard
    | FetchSaves
    | ImportEnded
    | KeepStorage
)

# Notes of one pentatonic scale, so that sounds which overlap never clash.
SOUNDS = {
    "select": Sound(((587, 0, 0.06),)),
    "turn": Sound(((440, 0, 0.05), (659, 0.03, 0.09))),
    "drop": Sound(((294, 0, 0.09),)),
    "join": Sound(((1175, 0, 0.025), (880, 0.035, 0.07))),
    "lock": Sound(((659, 0, 0.12), (988, 0.06, 0.25))),
    "wrong": Sound(((247, 0, 0.12), (220, 0.09, 0.18))),
    "hint": Sound(((880, 0, 0.2), (1175, 0.1, 0.3))),
    "win": Sound(((587, 0, 0.4), (740, 0.11, 0.4), (880, 0.22, 0.5), (1175, 0.35, 0.9))),
    "fanfare": Sound(
        ((880, 1.0, 0.3), (988, 1.15, 0.3), (1175, 1.3, 0.3), (1480, 1.5, 0.5), (1760, 1.7, 1.2))
    ),
    "lose": Sound(((440, 0, 0.3), (370, 0.2, 0.3), (294, 0.4, 0.6))),
}
