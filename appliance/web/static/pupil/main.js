/** The pupils' page. The box sends each screen whole; this keeps only answers that it has yet to take. */

import { byId, fill } from "../shared/dom.js";
import { Connection } from "./connection.js";
import { code, elsewhere, lobby, names, removed } from "./joining.js";
import { marks, solution } from "./marks.js";
import { news, question, steal } from "./playing.js";
import { summary } from "./summary.js";
import { token } from "./token.js";
import { drawTop } from "./widgets.js";

/** @import { Box, Part, Screen, View } from "./views" */

/** @type {Record<string, (view: View, box: Box) => Screen>} */
const SCREENS = {
  ...{ code, names, lobby, removed, elsewhere },
  ...{ news, paused: news, question, marks, steal, solution, summary },
};
const NOTICE = 5_000; // milliseconds
const RETRY = 700;

const secret = token();
/** @type {Map<string, {round: string, extra: boolean, choice: number, isSent: boolean}>} */
const unconfirmed = new Map();
/** @type {Map<string, Part>} */
const parts = new Map();
/** @type {{key: string, screen: Screen} | null} */
let shown = null;
/** @type {View | null} */
let latest = null;
let roomCode = location.hash.slice(1);
let isFresh = true; // nothing has come on this connection yet
let noticeTimer = 0;

const connection = new Connection({
  opened() {
    isFresh = true;
    for (const answer of unconfirmed.values()) answer.isSent = false;
    // A tab that has been replaced stays quiet, or two tabs would take turns for ever.
    if (latest?.screen !== "elsewhere") connection.send({ say: "hello", token: secret });
  },
  lost() {
    byId("offline").textContent = "Reconnecting… Your answers are safe.";
  },
  heard({ view, refused }) {
    byId("offline").textContent = "";
    if (refused) {
      unconfirmed.clear();
      if (latest?.screen === "code" || !latest) roomCode = "";
      notify(refused);
    }
    if (view) receive(view);
  },
});

/** @type {Box} */
const box = {
  say: (message) => connection.send(message),
  enter(typed) {
    roomCode = typed;
    connection.send({ say: "code", code: typed });
  },
  answer(round, extra, choice) {
    unconfirmed.set(`${round} ${extra}`, { round, extra, choice, isSent: true });
    connection.send({ say: "answer", round, extra, choice });
  },
  sending: (round, extra) => unconfirmed.get(`${round} ${extra}`)?.choice,
  part: (name) => /** @type {Part} */ (parts.get(name ?? "")),
  reconnect() {
    latest = null;
    connection.open();
  },
};

addEventListener("hashchange", () => box.enter(location.hash.slice(1)));

/** @param {View} view */
function receive(view) {
  const wasFresh = isFresh;
  isFresh = false;
  if (wasFresh && view.screen === "code" && /^\w{1,40}$/.test(roomCode)) return box.enter(roomCode);
  if (view.screen === "question") settle(view);
  latest = view;
  show(view, Date.now());
}

/**
 * Forgets the answers that the box has, and sends again those that a lost connection may have swallowed.
 * @param {View} view
 */
function settle(view) {
  for (const [key, answer] of unconfirmed) {
    const { round, extra, choice } = answer;
    if (view.id !== round || view.papers[Number(extra)]?.chosen === choice) unconfirmed.delete(key);
    else if (!answer.isSent) box.answer(round, extra, choice);
  }
}

/**
 * @param {View} view
 * @param {number} arrived
 */
async function show(view, arrived) {
  const wanted = view.parts ?? [];
  try {
    await Promise.all(wanted.filter((name) => !parts.has(name)).map(fetchPart));
  } catch {
    setTimeout(() => view === latest && show(view, arrived), RETRY);
    return;
  }
  if (view !== latest) return;
  for (const name of [...parts.keys()].slice(0, -12)) if (!wanted.includes(name)) parts.delete(name);
  draw({ ...view, left: view.left - (Date.now() - arrived) / 1000 });
}

/** @param {string} name */
async function fetchPart(name) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), NOTICE);
  const response = await fetch(`/parts/${name}`, { signal: giveUp.signal });
  if (!response.ok) throw new Error(response.statusText);
  parts.set(name, await response.json());
}

/** @param {View} view */
function draw(view) {
  const { screen, name, team, id, round, headline, detail, group, papers } = view;
  const key = JSON.stringify([screen, name, team, id, round, headline, detail, group, papers?.length > 0]);
  document.body.dataset.team = String(team ?? "");
  document.body.dataset.screen = screen;
  drawTop(byId("top"), view);
  if (shown?.key !== key) {
    shown = { key, screen: SCREENS[screen](view, box) };
    fill(byId("screen"), shown.screen.node);
    scrollTo(0, 0);
    // So that a screen reader says what has come, and Tab starts from there.
    const first = shown.screen.node.querySelector("input") ?? shown.screen.node.querySelector("h1");
    if (first instanceof HTMLHeadingElement) first.tabIndex = -1;
    first?.focus({ preventScroll: true });
  }
  shown.screen.update?.(view);
}

/** @param {string} text */
function notify(text) {
  byId("refused").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => fill(byId("refused")), NOTICE);
}
