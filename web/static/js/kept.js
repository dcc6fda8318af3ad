// What this tab remembers through a reload: drafts, branches and choices that are half made.

/** Keys that start so hold only what can be worked out again. */
export const CACHE = "cache ";

export const recall = (key) => JSON.parse(sessionStorage.getItem(key));

export function keep(key, value) {
  if (store(key, value)) return;
  const cached = Object.keys(sessionStorage).filter((name) => name.startsWith(CACHE));
  for (const name of cached) sessionStorage.removeItem(name);
  store(key, value);
}

function store(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch (error) {
    if (error.name === "QuotaExceededError") return false;
    throw error;
  }
}
