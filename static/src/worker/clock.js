// The reader's date, which Python cannot know: its own time is UTC.

export function localDay() {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  return { today, dayLeft: (new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / 1000 };
}
