/** The end of a game. */

import { element, shape, TEAMS } from "../shared/dom.js";
import { bar, confetti } from "./widgets.js";

/** @import { Screen, View } from "./views" */

const PLACES = ["", "1st", "2nd", "3rd", "4th"];

/** @type {(view: View) => Screen} */
export function summary(view) {
  const won = view.ranking.some(({ seat, place }) => seat === view.team && place === 1);
  const right = view.topics.reduce((sum, topic) => sum + topic.right, 0);
  const asked = view.topics.reduce((sum, topic) => sum + topic.asked, 0);
  const steps = view.ranking.map(({ seat, place }) =>
    element(
      "li",
      { "data-team": seat, "data-place": place },
      shape(seat),
      element("span", {}, TEAMS[seat]),
      element("span", "step", PLACES[place]),
    ),
  );
  /** @type {(figure: string | number, label: string) => HTMLElement} */
  const stat = (figure, label) => element("p", {}, element("strong", {}, figure), ` ${label}`);
  const topics = view.topics.map((topic) =>
    element(
      "li",
      {},
      element("bdi", {}, topic.title || "Your teacher’s questions"),
      element("span", {}, `${topic.right} of ${topic.asked}`),
      bar(topic.right / topic.asked, 0),
    ),
  );
  const own = element(
    "div",
    "card",
    element("div", "stats", stat(`${right}/${asked}`, "right"), stat(view.streak, "best run")),
    element("p", "advice", view.advice),
    element("ul", { class: "topics", "aria-label": "Your topics" }, ...topics),
  );
  const heading = element("h1", "pop", won ? "Your team wins!" : view.headline);
  const podium = element("ol", { class: "podium", "aria-label": "Standings" }, ...steps);
  return {
    node: element(
      "div",
      "middle",
      won && confetti(),
      heading,
      element("div", "results", podium, asked > 0 && own),
    ),
  };
}
