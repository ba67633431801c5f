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
  ...LIGHTPLAY_FAULTS,
  stars: ["{} of 3 stars", "{} 颗星（共 3 颗）"],
  reward: ["Your reward is below", "奖励在下面"],
  card: ["The card did not load. Check your connection.", "图片没能生成，请检查网络。"],
  board: ["Play this board", "玩这一关"],
  copied: ["Copied", "已复制"],
  close: ["Close", "关闭"],
};

/** @param {string} lang @param {string} key @param {unknown} [value] */
export const pageText = (lang, key, value) =>
  PAGE_TEXTS[key][lang === "zh" ? 1 : 0].replace("{}", () => String(value));
