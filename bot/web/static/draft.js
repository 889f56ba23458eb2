// What is in the form, kept in the browser so that a reload, Back or an example loses nothing.
const KEY = "torch-triage";
const MOST_UNDONE = 10;
const MOST_CHARS = 5_000_000; // No browser keeps more, and trying would slow each keystroke.

export const BLANK = { title: "", repo: "", body: "", config: "", attachments: [] };

export const sizeOf = ({ body, attachments }) => attachments.reduce((sum, { text }) => sum + text.length, body.length);

// A tab's own copy comes first, so that two tabs do not swap their work. The shared one outlives the tab.
export function load() {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));
    return { draft: { ...BLANK, ...kept.draft }, replaced: [...kept.replaced] };
  } catch {
    return { draft: { ...BLANK }, replaced: [] };
  }
}

// Returns what had to be left out, if anything: browsers keep only a few megabytes.
export function save(draft, replaced) {
  const attempts = [
    [{ draft, replaced: replaced.slice(-MOST_UNDONE) }, ""],
    [{ draft, replaced: [] }, ""],
    [{ draft: { ...draft, attachments: [] }, replaced: [] }, "the attached files"],
    [{ draft: { ...draft, attachments: [], body: "" }, replaced: [] }, "the body"],
  ];
  for (const [kept, lost] of attempts) {
    if ([kept.draft, ...kept.replaced].some((one) => sizeOf(one) > MOST_CHARS)) continue;
    try {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, JSON.stringify(kept));
      return lost;
    } catch {
      continue;
    }
  }
  return "this text";
}
