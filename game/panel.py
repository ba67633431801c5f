"""The text around the board, as plain data that each host shows in its own way."""

from typing import Any, NamedTuple, Protocol

# Commands that the host carries out itself, since a browser allows them only during the click.
FULLSCREEN = "host:fullscreen"
PICK_PHOTO = "host:photo"
PICK_PROGRESS = "host:import"
PASTE_PROGRESS = "host:paste"  # reads the clipboard; under a heading, a page puts a text field before it
COPY = "host:copy:"  # followed by the text; a page puts its address before a result's fragment in that
SEND = "host:send:"  # followed by such a result: opens the device's share sheet with it and the card
COMMENT = "host:comment:"  # likewise: puts it in the page's comment box
SAVE_CARD = "host:save"
COPY_LINK = "host:link:"  # followed by a board, rows joined by commas; the host knows the site's address
LICENCES = "host:licences"  # opens the site's page of them
OPEN_APP = "host:app"  # opens the games' own page
LEAVE = "host:leave"  # closes a game that lies over the page
NEXT_PHOTO = "host:next"  # puts the next photo of the post or of the collection in its place
COLLECTION = "host:collection"  # opens the wall on the games' own page
VISIT = "host:visit:"  # followed by a post's address


class Button(NamedTuple):
    command: str
    label: str
    icon: str = ""  # a name in game.paint.icons
    enabled: bool = True
    pressed: bool | None = None  # None unless it is a toggle or one of a choice
    primary: bool = False
    note: str = ""  # a badge in the toolbar, a second line elsewhere
    stars: int | None = None  # out of three
    swatch: str = ""  # a colour, as #rrggbb, in place of the icon
    is_hidden: bool = False  # it still takes its room, so that no other button moves under a finger

    def if_useful(self) -> "Button":
        """Hidden while it can do nothing."""
        return self._replace(is_hidden=not self.enabled)


class Labels(Protocol):
    """All that making a panel needs of a scene: its words, in the player's language."""

    def text(self, key: str, **values: object) -> str: ...

    def button(self, command: str, icon: str = "", **fields: Any) -> Button: ...


class Stat(NamedTuple):
    label: str
    value: str
    urgent: bool = False


class Section(NamedTuple):
    """A button without a command is only its label. The styles are:

    row: side by side, wrapping          list, links: wide entries, and lesser ones
    tiles, counts: small and square      switches: one to a row, and perhaps on or off
    cards: a game's poster               trail: a level map, each command naming a `Thumbnail`
    pager: back, a caption and onward    calendar: seven to a row, likewise
    footer: stays in view                footnote: small print
    source: a link under a result's caption
    card: the picture of a `ShareCard`   ranks: a leaderboard, each row with its place as its icon
    picks: a wide entry with a `Thumbnail`, named by the icon
    preview: one large `Thumbnail`, named by the icon
    gallery: back, eight small pictures named likewise, and onward; a note marks one with a tick
    paths: a choice that stays in view
    legend: no buttons, but a name and a note beside an icon, or beside the `Thumbnail` that the icon names
    keys: no buttons, but keys as the label and what they do as the note
    shelf: pairs of a button with a `Thumbnail` and a small one for its corner
    """

    buttons: tuple[Button, ...]
    heading: str = ""
    style: str = "row"


def pager(back: Button, caption: str, onward: Button) -> Section:
    """A step that is not enabled is hidden."""
    first, last = back._replace(icon="back"), onward._replace(icon="next")
    return Section((first.if_useful(), Button("", caption), last.if_useful()), style="pager")


class Dialog(NamedTuple):
    """`style` is sheet (modal: over everything, with a close button), cover (hides the board),
    or result (takes the place of the tools, and covers nothing)."""

    title: str
    lines: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()
    stars: int | None = None
    code: str = ""  # monospaced text that can be selected
    style: str = "sheet"
    caption: str = ""  # an author's words, above a result

    def offers(self, command: str) -> bool:
        return any(button.command == command for section in self.sections for button in section.buttons)


class Panel(NamedTuple):
    title: str
    subtitle: str = ""
    stats: tuple[Stat, ...] = ()  # up to three short ones
    tools: tuple[Button, ...] = ()
    message: str = ""  # two lines on a phone: about 80 Latin letters
    action: Button | None = None  # beside the message
    description: str = ""  # the board in words, for a screen reader
    dialog: Dialog | None = None
    corner: tuple[Button, ...] = ()  # full screen and the menu, which the session adds
    is_warning: bool = False  # the message must stay in view, also where others give way to the title
    notice: str = ""  # the message again, to be shown in a dialog that hides it
    race: tuple[float, float] | None = None  # how far the reader has come, and a rival by now, from 0 to 1
