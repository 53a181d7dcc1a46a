// The player's settings, as this phone remembers them.

const STORED_AS = "shakentake-settings";

/** Any value may be missing or wrong. @returns {Record<string, unknown>} */
export function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(STORED_AS) ?? "{}") };
  } catch {
    return {}; // storage is blocked or spoilt
  }
}

/** @param {Record<string, string>} settings */
export function remember(settings) {
  try {
    localStorage.setItem(STORED_AS, JSON.stringify(settings));
  } catch {
    // Storage is blocked or full, so the choice lasts until the page closes.
  }
}
