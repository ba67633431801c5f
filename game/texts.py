"""Words that all games share. Every entry is (English, Chinese); each game has its own table too."""

from game.registry import GAMES

Texts = dict[str, tuple[str, str]]


def translate(entry: tuple[str, str], lang: str, **values: object) -> str:
    english, chinese = entry
    return (chinese if lang == "zh" else english).format(**values)


TEXTS: Texts = {
    "lightplay": ("Lightplay", "光影游戏"),
    "choose": ("Choose a game", "选一个游戏"),
    "level": ("Level {number}", "第 {number} 关"),
    "levels": ("Levels", "选关"),
    "moves": ("Moves", "步数"),
    "hint": ("Hint", "提示"),
    "undo": ("Undo", "撤销"),
    "redo": ("Redo", "重做"),
    "restart": ("Restart", "重来"),
    "retry": ("Retry", "再试一次"),
    "next": ("Next", "下一关"),
    "pause": ("Pause", "暂停"),
    "paused": ("Paused", "已暂停"),
    "resume": ("Resume", "继续"),
    "close": ("Close", "关闭"),
    "copied": ("Copied", "已复制"),
    "stars": ("{count} of 3 stars", "{count} 颗星（共 3 颗）"),
    "menu": ("Menu", "菜单"),
    "fullscreen": ("Full screen", "全屏"),
    "windowed": ("Leave full screen", "退出全屏"),
    "help": ("How to play", "玩法说明"),
    "sound": ("Sound", "音效"),
    "games": ("Other game", "换个游戏"),
    "progress": ("Your progress", "游戏进度"),
    "export": ("Export", "导出"),
    "import": ("Import", "导入"),
    "imported": ("Progress imported.", "进度已导入。"),
    "import.foreign": ("That file is not exported Lightplay progress.", "这个文件不是本游戏导出的进度。"),
    "import.newer": ("That file comes from a newer version of the game.", "这个文件来自更新版本的游戏。"),
    "import.large": ("That file is over 20 MB, too large to be progress.", "文件超过 20 MB，不是进度文件。"),
    "save.failed": (
        "Storage is blocked or full. Play on, but progress will not be kept.",
        "存储空间已满或被禁用。可以继续玩，但进度不会保存。",
    ),
    "save.damaged": ("A damaged save was set aside.", "有一份存档已损坏，已另行保留。"),
    "save.newer": (
        "A save from a newer version was left as it is.",
        "有一份存档来自更新的版本，已原样保留。",
    ),
    "photo.unreadable": (
        "That file is not a picture that can be opened here.",
        "无法把这个文件当作图片打开。",
    ),
    "bad.length": ("{name} is longer than {limit} characters.", "{name} 的长度超过了 {limit} 个字符。"),
    "bad.choice": ('{name} must be {choices}, not "{value}".', "{name} 只能是 {choices}，不能是“{value}”。"),
    "or": (" or ", " 或 "),
    "bad.level": (
        'level must be a whole number from 1, not "{value}".',
        "level 必须是从 1 开始的整数，不能是“{value}”。",
    ),
    "bad.range": (
        "level must be from 1 to {last}, not {value}.",
        "level 必须在 1 到 {last} 之间，不能是 {value}。",
    ),
    **{name: about.title for name, about in GAMES.items()},
    **{f"{name}.pitch": about.pitch for name, about in GAMES.items()},
}
