// The wall's words, each as [English, Chinese].

const TEXTS = {
  collection: ["Collection", "拼图收藏"],
  count: ["{0} of {1}", "{0} / {1}"],
  invitation: ["Solve one to light it up", "拼好一张，点亮一张"],
  search: ["Search", "搜索"],
  show: ["Show", "显示"],
  all: ["All", "全部"],
  untouched: ["Untouched", "没拼过"],
  begun: ["Begun", "拼到一半"],
  solved: ["Solved", "已拼好"],
  years: ["Years", "年份"],
  undated: ["Undated", "没有日期"],
  "undated.short": ["Other", "其他"],
  pictures: ["Pictures", "图片"],
  own: ["Your photos", "我的照片"],
  "own.short": ["Yours", "我的"],
  photo: ["Photo {0}", "照片 {0}"],
  "own.photo": ["Your photo {0}", "我的照片 {0}"],
  best: ["Solved: {0} pieces in {1}", "已拼好：{0} 块，用时 {1}"],
  found: ["{0} shown", "显示 {0} 张"],
  searching: ["Searching…", "正在搜索……"],
  "none.search": ["No caption has those words.", "没有找到这样的图片。"],
  "none.untouched": ["You have begun every one.", "每一张你都拼过了。"],
  "none.begun": ["Nothing is half done.", "没有拼到一半的图片。"],
  "none.solved": ["None is solved yet. Choose one that you like.", "还没有拼好的，挑一张喜欢的吧。"],
  failed: ["Some photos did not load.", "有些照片没能加载。"],
  retry: ["Retry", "重试"],
};

/** @typedef {(key: string, ...values: unknown[]) => string} Text */

/** @param {string} lang @returns {Text} */
export const textsIn =
  (lang) =>
  (key, ...values) =>
    TEXTS[/** @type {keyof typeof TEXTS} */ (key)][+(lang === "zh")].replace(/{(\d)}/g, (_, at) =>
      String(values[at]),
    );

/** @param {string} month as YYYY-MM @param {string} lang */
export const monthName = (month, lang) =>
  new Date(`${month}-15`).toLocaleDateString(lang, { month: "short" });

/** As `clock` in game/jigsaw/texts.py. @param {number} seconds */
export const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
