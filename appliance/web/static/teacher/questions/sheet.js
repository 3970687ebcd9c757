/** A sheet, uploaded or pasted: checked, looked over, and only then kept. */

import { byId, element, fill } from "../../shared/dom.js";
import { act, Refusal, read } from "../box.js";
import { change } from "../choices.js";
import { button, counted, doing, formOf, toast } from "../widgets.js";
import { acceptance, listSome, rejection } from "./card.js";

/** @import { Accepted, Review, Saved } from "../replies" */

const { form, field, values } = formOf("upload");
const review = byId("review");
let sheet = ""; // the box's name for the one that is being checked

// It is one or the other, so that neither is silently ignored.
field("pasted").oninput = () => {
  field("file").value = "";
};

form.onsubmit = doing(async () => {
  const [file, pasted] = [field("file").files?.[0], field("pasted").value];
  if (!file && !pasted.trim()) throw new Refusal("Choose a file, or paste some rows.", 400);
  const fields = { ...values("pack"), file: file?.name ?? "Pasted questions" };
  const mine = await act("upload", fields, file ?? new Blob([pasted]));
  const bar = element("progress", { max: 1, "aria-label": "Checking" });
  sheet = mine;
  show(element("h3", {}, "Checking each row…"), bar, element("div", "row", button("Stop", drop)));
  try {
    while (sheet === mine) {
      /** @type {{share: number} | Review} */
      const reply = await read("sheet", { sheet });
      if (sheet !== mine) return;
      if (!("share" in reply)) return await showReview(reply);
      if (reply.share) bar.value = reply.share;
      await new Promise((wake) => setTimeout(wake, 400));
    }
  } catch (error) {
    if (sheet !== mine) return;
    if (!(error instanceof Refusal)) throw error;
    const why = element("p", { class: "verdict bad", role: "alert" }, error.message);
    show(element("h3", { dir: "auto" }, `${fields.file} was not read`), why, button("Back", close));
  }
});

/** @param {import("../../shared/dom.js").Child[]} children */
function show(...children) {
  fill(review, ...children);
  form.hidden = true;
  review.hidden = false;
  review.focus();
}

function close() {
  sheet = "";
  form.hidden = false;
  review.hidden = true;
  fill(review);
}

async function drop() {
  const dropped = sheet;
  close();
  await act("drop-sheet", { sheet: dropped });
}

/** @param {boolean} replacing */
async function keep(replacing) {
  /** @type {Saved} */
  const { pack, total } = await change("keep-sheet", { sheet, replacing });
  form.reset();
  dispatchEvent(new Event("pack-changed"));
  toast(`Saved. “${pack}” has ${counted(total, "question")}.`);
  await drop();
}

/** @param {Review} result */
async function showReview({ pack, headline, summary, accepted, rejected, before }) {
  const list = element("div", "stack");
  const where = before ? `The pack “${pack}” already has ${before}.` : `They would be a new pack, “${pack}”.`;
  show(
    element("h3", {}, headline),
    element("ul", "notes", ...summary.map((line) => element("li", {}, line))),
    rejected.length > 0 && element("ul", "rejected", ...rejected.map(rejection)),
    accepted > 0 && element("p", {}, where),
    element(
      "div",
      "row",
      accepted > 0 &&
        button(`${before ? "Add" : "Keep"} ${counted(accepted, "row")}`, () => keep(false), {
          class: "main",
        }),
      accepted > 0 && before && button("Replace the pack", () => keep(true)),
      button(accepted ? "Keep nothing" : "Back", drop),
    ),
    list,
  );
  /** @param {Accepted} row */
  const draw = (row) => element("div", "stored", element("b", {}, `Row ${row.place}`), ...acceptance(row));
  await listSome(list, "sheet-rows", { sheet }, draw);
}
