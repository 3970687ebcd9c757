/** Reports and the backup. */

import { byId } from "../shared/dom.js";
import { download } from "./box.js";
import { followChoices } from "./choices.js";
import { doing, formOf, offer } from "./widgets.js";

/** @import { Choices, Group } from "./replies" */

const { form, field, values } = formOf("report");
/** @type {Group[]} */
let groups = [];

/**
 * Whose results count. It follows the class that plays, until she picks another here.
 * @param {HTMLInputElement} select
 * @param {Choices} choices
 */
export function offerClasses(select, { classes, group }) {
  const unnamed = classes.length ? [{ id: "No class", name: "Games with no class" }] : [];
  const options = [
    { id: "", name: "All classes" },
    ...classes.map(({ id, name }) => ({ id, name })),
    ...unnamed,
  ];
  offer(select, options, select.dataset.follows === group ? select.value : group);
  select.dataset.follows = group;
}

function offerPlayers() {
  const players = groups.find((group) => group.id === field("group").value)?.players ?? [];
  offer(field("player"), [{ id: "", name: "Everybody" }, ...players], field("player").value);
}

followChoices((choices) => {
  groups = choices.classes;
  offerClasses(field("group"), choices);
  offerPlayers();
});

field("group").onchange = offerPlayers;
for (const save of form.querySelectorAll("button")) {
  if (save.type !== "button") continue;
  save.onclick = doing(() =>
    download("report", { ...values("group", "player", "since", "until"), format: save.value }),
  );
}
byId("back-up").onclick = doing(() => download("backup"));
