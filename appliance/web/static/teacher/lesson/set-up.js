/** Choosing the next game. Each choice goes to the box at once, so there is nothing to save. */

import { byId, element } from "../../shared/dom.js";
import { change, followChoices } from "../choices.js";
import { showTopics } from "../topics.js";
import { counted, doing, formOf, offer, redraw, theirs, tick, within } from "../widgets.js";

/** @import { Choices } from "../replies" */

const { form, field, values, all } = formOf("set-up");

/** @param {string[]} topics */
const chooseTopics = (topics) => change("choose-topics", { ...values("course"), topics });
const choosePacks = () => change("choose-packs", { packs: all("packs"), alone: all("alone").length > 0 });

/** @type {Record<string, () => Promise<unknown>>} */
const CHANGES = {
  group: () => change("choose-class", values("group")),
  game: () => change("choose-game", { game: all("game")[0] }),
  length: () => change("choose-length", values("length")),
  computers: () => change("choose-computers", values("computers")),
  course: () => change("choose-topics", values("course")),
  topics: () => chooseTopics(all("topics")),
  packs: choosePacks,
  alone: choosePacks,
};

form.onchange = doing((event) => CHANGES[/** @type {HTMLInputElement} */ (event.target).name]());
form.onsubmit = (event) => event.preventDefault();

followChoices((choices) => {
  const classes = choices.classes.map(({ id, name, players }) => ({
    id,
    name: `${name} (${counted(players.length, "player")})`,
  }));
  offer(field("group"), [{ id: "", name: "No class: no names" }, ...classes], choices.group);
  offer(field("length"), choices.lengths, choices.length);
  offer(field("computers"), choices.strengths, choices.computers);
  offer(field("course"), choices.courses, choices.course);
  redraw(byId("games"), choices.games, () => choices.games.map(tile));
  for (const radio of byId("games").querySelectorAll("input")) radio.checked = radio.value === choices.game;
  const topics = choices.courses.find((course) => course.id === choices.course)?.topics ?? [];
  showTopics(byId("topics"), topics, choices.topics, chooseTopics);
  showPacks(choices);
  const hasDice = choices.game === "pirates";
  byId("asks").hidden = hasDice;
  byId("course").hidden = byId("topics").hidden = hasDice || choices.alone;
  byId("computers").hidden = choices.game === "teams";
});

/** @param {Choices["games"][number]} game */
function tile({ id, name, blurb }) {
  const radio = element("input", { type: "radio", name: "game", value: id });
  return element(
    "label",
    {},
    radio,
    element("span", {}, element("b", {}, name), element("small", {}, blurb)),
  );
}

/** @param {Choices} choices */
function showPacks({ packs, alone }) {
  const playing = packs.filter((pack) => pack.playing).map((pack) => pack.name);
  const list = within(byId("own"), ".ticks");
  const write = element("a", { href: "#questions" }, "Write some");
  redraw(list, [packs, alone], () => [
    ...packs.map(({ name, contents }) =>
      tick("packs", name, false, theirs(name), element("small", {}, contents)),
    ),
    (alone || playing.length > 0) && tick("alone", "yes", false, "Leave out the built-in questions"),
    !packs.length && element("p", "hint", "None yet. ", write),
  ]);
  for (const box of list.querySelectorAll("input")) {
    box.checked = box.name === "alone" ? alone : playing.includes(box.value);
  }
}
