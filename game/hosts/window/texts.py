"""Words that only the window needs."""

from game.words import texts

TEXTS: texts.Texts = {
    "exported": ("Progress saved to {path}", "进度已保存到 {path}"),
    "export.failed": ("Could not write to {path}", "无法写入 {path}"),
    "copy.failed": ("There is no clipboard to copy to.", "无法使用剪贴板。"),
    "drop": ("Drop the file onto this window.", "请把文件拖放到这个窗口里。"),
    "paste.prompt": ("Paste your progress here", "请把进度粘贴到这里"),
    "choose.photo": ("Choose a photo", "选择照片"),
    "choose.progress": ("Choose exported progress", "选择导出的进度文件"),
}


def translate(key: str, lang: str, **values: object) -> str:
    return texts.translate(TEXTS.get(key) or texts.TEXTS[key], lang, **values)
