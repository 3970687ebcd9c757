/** The secret by which the box knows this device again. The device makes it, so a lost reply loses nothing. */

const NAME = "mathtable-token";

export function token() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // A managed or private browser may refuse one kind of storage, or both.
  for (const storage of [() => localStorage, () => sessionStorage]) {
    try {
      const kept = storage().getItem(NAME) ?? "";
      if (/^[0-9a-f]{32}$/.test(kept)) return kept;
      storage().setItem(NAME, fresh);
      return fresh;
    } catch {}
  }
  const inHistory = history.state?.[NAME] ?? fresh;
  history.replaceState({ [NAME]: inHistory }, "");
  return inHistory;
}
