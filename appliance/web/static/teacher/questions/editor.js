/** One question, checked and typeset as she types. */

import { byId, element, fill } from "../../shared/dom.js";
import { act, Refusal } from "../box.js";
import { change } from "../choices.js";
import { counted, doing, formOf, toast, within } from "../widgets.js";
import { acceptance } from "./card.js";

/** @import { Accepted, Rejected, Saved, Stored } from "../replies" */

const LULL = 450; // milliseconds without typing
const TYPED = /** @type {const} */ (["question", "answer", "difficulty", "topic", "solution"]);

const { form, field, values, all } = formOf("editor");
const preview = byId("preview");
let editing = ""; // the problem of the question that this is to replace
let picture = ""; // the box's name for it
let lull = 0;
let isChecking = false;

function fields() {
  return { ...values(...TYPED, "graph", "pack"), wrong: all("wrong"), editing, picture };
}

/** One at a time: the box would fall behind a quick typist. */
async function check() {
  if (isChecking) return;
  const sent = JSON.stringify(fields());
  isChecking = true;
  const shown = await verdict().finally(() => {
    isChecking = false;
  });
  if (sent !== JSON.stringify(fields())) return check();
  fill(preview, ...shown);
  preview.removeAttribute("aria-busy");
}

async function verdict() {
  if (!field("question").value.trim())
    return [element("p", "hint", "It appears here as pupils will see it.")];
  try {
    /** @type {Accepted | Rejected} */
    const row = await act("check", fields());
    return "reason" in row ? [element("p", "verdict bad", row.reason)] : acceptance(row);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [element("p", "verdict bad", error.message)];
  }
}

function checkSoon() {
  preview.setAttribute("aria-busy", "true");
  clearTimeout(lull);
  lull = setTimeout(check, LULL);
}

/** @param {string} name */
function usePicture(name) {
  picture = name;
  byId("no-picture").hidden = !name;
  if (!name) field("picture").value = "";
  checkSoon();
}

/**
 * With no question, it is cleared for the next, which keeps the pack, topic and difficulty.
 * @param {string} pack
 * @param {Stored} [stored]
 */
export function edit(pack, stored) {
  editing = stored?.problem ?? "";
  for (const name of ["question", "answer", "solution", "graph", "picture"]) field(name).value = "";
  if (stored) for (const name of TYPED) field(name).value = stored.form[name];
  const wrong = Array.from({ length: Math.max(3, stored?.form.wrong.length ?? 0) }, (_, place) => {
    const value = stored?.form.wrong[place] ?? "";
    const label = `Wrong choice ${place + 1}`;
    return element("input", {
      name: "wrong",
      value,
      dir: "auto",
      autocapitalize: "off",
      "aria-label": label,
    });
  });
  fill(byId("wrong"), ...wrong);
  field("pack").value = pack;
  field("pack").readOnly = Boolean(stored);
  fill(within(form, "h2"), stored ? "Edit the question" : "Write a question");
  fill(byId("save"), stored ? "Save the change" : "Add to the pack");
  byId("cancel-edit").hidden = !stored;
  usePicture(stored?.form.picture ?? "");
  if (picture) byId("more").setAttribute("open", "");
  check();
  if (form.offsetParent) field("question").focus();
}

form.oninput = checkSoon;
byId("no-picture").onclick = () => usePicture("");
byId("cancel-edit").onclick = () => edit(field("pack").value);

field("picture").onchange = doing(async () => {
  const file = field("picture").files?.[0];
  let name = "";
  try {
    if (file) name = await act("picture", {}, file);
  } finally {
    usePicture(name);
  }
});

form.onsubmit = doing(async () => {
  /** @type {Saved} */
  const { pack, total } = await change("save", fields());
  toast(`Saved. “${pack}” has ${counted(total, "question")}.`);
  dispatchEvent(new Event("pack-changed"));
  edit(pack);
});

edit(field("pack").value);
