"""What a reader is told when something fails, as (English, Chinese). File names go to the console."""

# When a game cannot run. The build writes these into the page's code, which needs them without Python.
OF_THE_PAGE = {
    "old": ("This browser is too old. Open the page in another.", "浏览器太旧，请换一个打开。"),
    "unreachable": (
        "Could not load the game. Check your connection, or reload.",
        "游戏没能加载，请检查网络或刷新。",
    ),
    "missing": (
        "Could not load the game: a part is missing. Reload the page, and tell the author if that fails.",
        "游戏缺少文件，没能加载。请刷新页面；如果还不行，请告诉博主。",
    ),
    "updated": ("The site was updated. Please reload.", "网站已更新，请刷新。"),
    "cut": (
        "The game arrived incomplete or damaged. Check your connection, and retry.",
        "游戏下载不完整或已损坏。请检查网络后重试。",
    ),
    "stalled": (
        "The download has stalled. Check your connection, and retry.",
        "下载卡住了。请检查网络后重试。",
    ),
    "foreign": (
        "This site’s security policy forbids “blob:” workers. Please tell the author.",
        "本站的安全策略禁止 blob: Worker。请告诉博主。",
    ),
    "forbidden": (
        "This site’s security policy forbids WebAssembly, which the game needs. Please tell the author.",
        "本站的安全策略禁用了游戏所需的 WebAssembly。请告诉博主。",
    ),
    "locked": (
        "WebAssembly is switched off, as it is in Lockdown Mode. To play, exempt this site in the "
        "browser’s website settings.",
        "WebAssembly 已被关闭（比如开启了锁定模式）。请在浏览器的网站设置里为本站解除限制。",
    ),
    "stopped": (
        "The game keeps stopping, perhaps for want of memory. Your progress is saved: close other tabs, "
        "and retry.",
        "游戏反复中断，可能是内存不足。进度已保存，请关掉其他标签页后重试。",
    ),
    "crash": (
        "The game hit an error. Restart takes you back to your last move.",
        "游戏出错了。点“重新开始”可回到上一步的进度。",
    ),
    "refusal": ("This game cannot start. {}", "游戏无法开始。{}"),
}

# On the games' own page, to which anyone can link.
OF_A_LINK = {
    "cut": (
        "This link is incomplete. Ask for it again, or play the other levels.",
        "这个链接不完整。请让对方重新发一次，或者先玩别的关卡。",
    ),
    "beam": ("Play Beam", "玩光路解谜"),
    "foreign": (
        "This link wants pictures from {}. That site would see your visit. We have not checked them.",
        "这个链接要从 {} 加载图片。对方会知道你来过，本站也没有检查过这些图片。",
    ),
    "allow": ("Load them", "加载"),
    "refuse": ("Play without them", "不加载，直接玩"),
    "framed": ("Safari forgets progress made in this frame.", "在这个内嵌页面里，Safari 不会保留进度。"),
    "games": ("Games", "游戏"),
    "levels": ("Timed levels", "限时闯关"),
    "leave": ("Open the games’ own page", "打开游戏页面"),
}

# When it plays on without something.
OF_A_GAME = {
    "failure.missing": ("The picture was not found.", "找不到图片，先用彩色拼块。"),
    "failure.refused": ("The picture’s host refused it.", "图床拒绝了请求，先用彩色拼块。"),
    "failure.blocked": (
        "The picture is offline, or its site blocked it.",
        "网络不通，或图片所在网站不让读取。",
    ),
    "failure.offline": ("No picture: check your connection.", "图片没能加载，请检查网络。"),
    "failure.unreadable": ("That file is not a picture.", "这个文件不是图片，先用彩色拼块。"),
    "failure.large": ("The picture is over 210 megapixels.", "图片超过了 2.1 亿像素的上限。"),
    "failure.pillow": (
        "For photos, run: pip install Pillow pillow-heif",
        "要打开自己的照片，请先运行：pip install Pillow pillow-heif",
    ),
    "failure.gone": ("This puzzle’s picture is no longer here.", "这张图片已经不在了，先用彩色拼块。"),
    "failure.slow": ("The picture took too long.", "图片加载超时，先用彩色拼块。"),
    "failure.guarded": (
        "To see it, turn off privacy.resistFingerprinting.",
        "关闭 privacy.resistFingerprinting 才能显示图片。",
    ),
    "link.damaged": (
        "That link is cut short or altered, so this is the page’s own puzzle.",
        "链接不完整或被改动过，先玩本页的谜题吧。",
    ),
    "link.newer": (
        "That link is from a newer version, so this is the page’s own puzzle.",
        "链接来自更新的版本，先玩本页的谜题吧。",
    ),
    "link.gone": (
        "That link’s puzzle is no longer here, so this is the page’s own.",
        "链接里的谜题已经不在了，先玩本页的吧。",
    ),
    "picture.failed": ("The picture did not load. The board plays without it.", "图片没能加载，不影响解谜。"),
    "save.failed": (
        "Storage is blocked or full. Play on, but progress will not be kept.",
        "存储空间已满或被禁用。可以继续玩，但进度不会保存。",
    ),
    "save.full": ("Storage is full: new moves are not kept.", "存储空间已满，新的进度存不下了。"),
    "save.damaged": ("A save could not be opened. It is kept as it is.", "有一份存档打不开，已原样保留。"),
    "save.unread": (
        "A save cannot be read just now. It will be tried again next time.",
        "有一份存档暂时读不出来，下次会再试。",
    ),
    "save.newer": (
        "A save from a newer version was left as it is.",
        "有一份存档来自更新的版本，已原样保留。",
    ),
    "album.instead": ("{cause}, so this is one of our pictures.", "{cause}，先用自带的图片。"),
    "album.missing": ("The album was not found", "找不到相册"),
    "album.blocked": ("The album is offline or blocked", "网络不通，或相册不让读取"),
    "album.slow": ("The album took too long", "相册加载超时"),
    "album.large": ("The album’s list is over 2 MB", "相册列表超过了 2 MB"),
    "album.syntax": ("The album’s list has a syntax error ({detail})", "相册列表有语法错误（{detail}）"),
    "album.foreign": ("The album is not a list of pictures", "相册不是图片列表"),
    "album.empty": ("The album is empty", "相册是空的"),
    "photo.unreadable": (
        "That file is not a picture that can be opened here.",
        "无法把这个文件当作图片打开。",
    ),
}
