"""Icons as SVG path data on a 24×24 grid, to be stroked 2 wide with round ends."""

from game.registry import GAMES

_RING = "M21 12a9 9 0 0 1-18 0a9 9 0 0 1 18 0z"

ICONS = {
    "back": "M14.5 5.5L8 12l6.5 6.5",
    "check": "M5 12.5l4.5 4.5L19 7",
    "clock": _RING + "M12 7.5V12l3 2",
    "close": "M6 6l12 12M18 6L6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "daily": "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M11 15h2",
    "calendar": "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M9.5 15.2l1.8 1.8l3.4-3.6",
    "edges": "M4 4h16v16H4zM9 9h6v6H9z",
    "edit": "M4 20l1-4.5L16 4.5L19.5 8l-11 11zM13.5 7l3.5 3.5",
    "endless": "M12 12c-2-3-3.5-4-5-4a4 4 0 0 0 0 8c1.5 0 3-1 5-4s3.5-4 5-4a4 4 0 0 1 0 8c-1.5 0-3-1-5-4z",
    "erase": "M5 7h14M9.5 7V4h5v3M7 7l1 13h8l1-13",
    "export": "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14",
    "fullscreen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "help": _RING + "M9.5 9.5a2.5 2.5 0 1 1 3.6 2.3c-.7.4-1.1.9-1.1 1.7M12 16.9v.1",
    "hint": "M9 16.5c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5zM10 20.5h4",
    "import": "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 20h14",
    "levels": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
    "link": "M9 15l6-6M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13"
    "M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
    "lock": "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
    "menu": "M4.5 7h15M4.5 12h15M4.5 17h15",
    "minus": "M5 12h14",
    "next": "M9.5 5.5L16 12l-6.5 6.5",
    "pause": "M8.5 5.5v13M15.5 5.5v13",
    "peek": "M2.5 12c5-8.5 14-8.5 19 0c-5 8.5-14 8.5-19 0zM14.5 12a2.5 2.5 0 0 1-5 0a2.5 2.5 0 0 1 5 0z",
    "photo": "M3.5 5h17v14h-17zM3.5 16l5-5l5 5l2.5-2.5l4.5 4M16 9v.1",
    "play": "M8 5l11 7l-11 7z",
    "plus": "M5 12h14M12 5v14",
    "redo": "M15.5 5L20 9.5L15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13",
    "restart": "M4.5 4.5v5h5M4.8 9.3A7.8 7.8 0 1 1 4.6 14.5",
    "share": "M12 15V4M8 7.5l4-4l4 4M7.5 11H5v9.5h14V11h-2.5",
    "shelf": "M3 20h18M5.5 20V6H9v14M9 20V9h3.5v11M15.5 19.5L13.5 8l3.3-.6l2.2 11.8",
    "sound": "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9.5a3.5 3.5 0 0 1 0 5M18 6.5a7.5 7.5 0 0 1 0 11",
    "star": "M12 3l2.7 5.9l6.3.7l-4.7 4.3l1.3 6.3L12 17l-5.6 3.2l1.3-6.3L3 9.6l6.3-.7z",
    "tidy": "M4 14v6h16v-6M12 4v11M8 11l4 4l4-4",
    "turn": "M19.5 4.5v5h-5M19.2 9.3A7.8 7.8 0 1 0 19.4 14.5M11 11h2v2h-2z",
    "undo": "M8.5 5L4 9.5L8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
    "windowed": "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
    "zoom-in": "M17 10.5a6.5 6.5 0 0 1-13 0a6.5 6.5 0 0 1 13 0zM15.5 15.5L20 20M8 10.5h5M10.5 8v5",
    "zoom-out": "M17 10.5a6.5 6.5 0 0 1-13 0a6.5 6.5 0 0 1 13 0zM15.5 15.5L20 20M8 10.5h5",
    **{name: about.icon for name, about in GAMES.items()},
}
