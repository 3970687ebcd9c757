/** The screens before a game. */

import { element, fill, shape, TEAMS } from "../shared/dom.js";
import { button, dots, icon } from "./widgets.js";

/** @import { Box, Screen, View } from "./views" */

/** @type {(view: View, box: Box) => Screen} */
export function code(_, box) {
  const digits = element("input", {
    id: "code",
    inputmode: "numeric",
    autocomplete: "off",
    pattern: "[0-9]{4}",
    required: true,
    placeholder: "0000",
    input() {
      digits.value = digits.value.normalize("NFKC").replace(/\D/g, "").slice(0, 4);
    },
  });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    box.enter(digits.value);
    digits.select();
  }
  const label = element("label", { for: "code" }, "Room code");
  const form = element("form", { class: "card", submit }, label, digits, element("button", "go", "Enter"));
  const hint = element("p", "hint", "It is on the big screen");
  return { node: element("div", "middle", dots(), element("h1", "logo", "Mathtable"), form, hint) };
}

/** @type {(view: View, box: Box) => Screen} */
export function names(view, box) {
  /** @param {string} player */
  const join = (player) => () => box.say({ say: "join", player });
  if (!view.group) {
    const hint = element("p", "hint", "You get a team and a made-up name");
    const go = button("Join the game", join(""), "go large");
    return { node: element("div", "middle", dots(), element("h1", "logo", "Mathtable"), go, hint) };
  }
  const list = element("div", { class: "names", role: "group", "aria-label": "Names" });
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();
  const node = element(
    "div",
    "middle",
    element("bdi", "hint", view.group),
    element("h1", {}, "Who are you?"),
    list,
    button("I’m not on the list", join(""), "quiet"),
  );
  /** A name that is taken keeps its place, or the rest would move under people's fingers. */
  const update = (/** @type {View} */ { names: free }) => {
    for (const { id, name } of free.filter(({ id }) => !buttons.has(id))) {
      buttons.set(
        id,
        list.appendChild(element("button", { type: "button", dir: "auto", click: join(id) }, name)),
      );
    }
    for (const [id, each] of buttons) each.disabled = !free.some((pupil) => pupil.id === id);
  };
  return { node, update };
}

/** @type {(view: View, box: Box) => Screen} */
export function lobby(view, box) {
  const mates = element("ul", { class: "mates", "aria-label": "Your team" });
  const node = element(
    "div",
    "middle",
    element("div", "emblem", shape(view.team)),
    element("h1", {}, "You’re in, ", element("bdi", {}, view.name), "!"),
    element("p", "team", `Team ${TEAMS[view.team]}`),
    mates,
    element("p", "hint", "Watch the big screen. The game starts soon."),
    button("That’s not me", () => box.say({ say: "leave" }), "quiet"),
  );
  /** @param {View} now */
  const update = (now) => fill(mates, ...now.mates.map((name) => element("li", { dir: "auto" }, name)));
  return { node, update };
}

/** @type {() => Screen} */
export function removed() {
  const hint = element("p", "hint", "Your teacher can let you back in");
  return { node: element("div", "middle", icon("pause"), element("h1", {}, "You’re sitting out"), hint) };
}

/** @type {(view: View, box: Box) => Screen} */
export function elsewhere(_, box) {
  const heading = element("h1", {}, "You’re playing in another tab");
  return { node: element("div", "middle", dots(), heading, button("Play here", box.reconnect)) };
}
