/** Making classes, and naming, exporting and erasing their players. */

import { byId, element, fill } from "../shared/dom.js";
import { act, address, download, read } from "./box.js";
import { change, followChoices } from "./choices.js";
import {
  button,
  closeDialog,
  confirmThen,
  counted,
  doing,
  formOf,
  openDialog,
  redraw,
  theirs,
  thenClose,
  toast,
} from "./widgets.js";

/** @import { Group, Named } from "./replies" */

const { form, field, values } = formOf("new-class");
let isTheFirst = true;

followChoices(({ classes, group }) => {
  isTheFirst = classes.length === 0;
  const none =
    "None yet. With a class, questions follow each pupil’s level and the report says who needs help.";
  redraw(byId("class-list"), [classes, group], () =>
    isTheFirst ? [element("p", "hint", none)] : classes.map((each) => classRow(each, each.id === group)),
  );
});

function followTheNames() {
  field("size").disabled = field("names").value.trim() !== "";
}

field("names").oninput = followTheNames;

field("file").onchange = doing(async () => {
  const file = field("file").files?.[0];
  if (!file) return;
  field("name").value ||= file.name.replace(/\.\w+$/, "");
  /** @type {{names: string[], notes: string[]}} */
  const { names, notes } = await act("read-names", { ...values("name"), file: file.name }, file).finally(
    () => {
      field("file").value = "";
    },
  );
  field("names").value = names.join("\n");
  const lines = [`${counted(names.length, "name")} read. Look them over, then add the class.`, ...notes];
  fill(byId("list-notes"), ...lines.map((line) => element("li", {}, line)));
  followTheNames();
});

form.onsubmit = doing(async () => {
  const { name, size } = await change("add-class", {
    ...values("name", "names", "size"),
    choose: isTheFirst,
  });
  form.reset();
  fill(byId("list-notes"));
  followTheNames();
  toast(`${name} has ${counted(size, "player")}.`);
});

/**
 * @param {Group} group
 * @param {boolean} isChosen
 */
function classRow(group, isChosen) {
  const size = element("small", {}, counted(group.players.length, "player"));
  const summary = element(
    "summary",
    { "data-key": `${group.id} fold` },
    element("span", "grow", element("b", {}, theirs(group.name)), size),
    isChosen && element("span", "badge good", "Plays next"),
  );
  const chips = group.players.map((player) =>
    element(
      "button",
      { class: "chip", "data-key": player.id, click: () => manage(group, player) },
      theirs(player.name),
    ),
  );
  const small = { class: "small" };
  const inside = element(
    "div",
    "stack",
    element("div", "chips", ...chips),
    element("p", "hint", "Choose a player to name them, read their report or erase them."),
    element(
      "div",
      "row",
      button("Add players", () => addPlayers(group), small),
      button("Rename, export or erase", () => manage(group), small),
    ),
  );
  return element("details", { "data-key": group.id }, summary, inside);
}

/**
 * A dialog's form, of one field.
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} yes
 * @param {(typed: string) => unknown} work
 */
function askFor(label, input, yes, work) {
  const submit = doing(thenClose(() => work(input.value)));
  const buttons = element("div", "row", element("button", "main", yes), button("Close", closeDialog));
  return element("form", { class: "stack", submit }, element("label", {}, label, input), buttons);
}

/** @param {Group} group */
function addPlayers(group) {
  const input = element("textarea", { rows: 5, dir: "auto", required: true });
  /** @param {string} names */
  const add = (names) => change("add-players", { group: group.id, names });
  openDialog(`Add players to ${group.name}`, askFor("A name on each line", input, "Add them", add));
}

/**
 * @param {Group} group
 * @param {Named} [player]
 */
function manage(group, player) {
  const { name } = player ?? group;
  /** @type {Record<string, string>} */
  const whom = player ? { group: group.id, player: player.id } : { group: group.id };
  const input = element("input", { value: name, dir: "auto", maxlength: 60, required: true });
  const href = address("report", { ...whom, format: "html" });
  openDialog(
    name,
    askFor("Name", input, "Rename", (typed) => change("rename", { ...whom, name: typed })),
    element(
      "div",
      "row apart",
      element("a", { class: "button small", href, target: "_blank" }, "Read the report"),
      button(
        "Export",
        thenClose(() => download("export", whom)),
        { class: "small" },
      ),
      button("Erase…", () => erase(name, whom), { class: "small" }),
    ),
  );
  input.select();
}

/**
 * @param {string} name
 * @param {Record<string, string>} whom
 */
async function erase(name, whom) {
  const copies = await read("safety-copies", whom).finally(closeDialog);
  const gone = `${whom.player ? "Their name" : "Its names"}, results and ratings will be gone for good.`;
  const also = ` Safety copies that hold them go too, with all else in them: ${counted(copies, "file")}.`;
  confirmThen(`Erase ${name}?`, gone + (copies ? also : ""), "Yes, erase", async () => {
    await change("erase", whom);
    toast("Erased. Copies on sticks, computers and paper are yours to remove.");
  });
}
