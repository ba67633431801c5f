// The few words that are needed before Python runs, each as [English, Chinese].

/** @type {Record<string, [string, string]>} */
export const PAGE_TEXTS = {
  lightplay: ["Lightplay", "光影游戏"],
  play: ["Play", "开始游戏"],
  download: ["{} MB, once", "首次加载 {} MB"],
  loading: ["Loading… {}%", "加载中… {}%"],
  starting: ["Starting…", "即将开始…"],
  retry: ["Retry", "重试"],
  restart: ["Restart", "重新开始"],
  missing: [
    "Could not load {}. If Retry does not help, reload the page.",
    "无法加载 {}。如果重试无效，请刷新页面。",
  ],
  cut: ["{} arrived incomplete or damaged.", "{} 下载不完整或已损坏。"],
  stalled: ["The download of {} has stalled.", "{} 下载超时。"],
  foreign: ["{} must come from the same origin as this page.", "{} 必须与本页面同源。"],
  old: ["This browser is too old to run the game.", "浏览器版本太旧，无法运行这个游戏。"],
  refusal: ["This game cannot start. {}", "游戏无法开始。{}"],
  crash: ["The game hit an error. {}", "游戏出错了。{}"],
  stars: ["{} of 3 stars", "{} 颗星（共 3 颗）"],
  reward: ["Your reward is below", "奖励在下面"],
  copied: ["Copied", "已复制"],
  close: ["Close", "关闭"],
};

/** @param {string} lang @param {string} key @param {unknown} [value] */
export const pageText = (lang, key, value) =>
  PAGE_TEXTS[key][lang === "zh" ? 1 : 0].replace("{}", () => String(value));
