import { act } from "../box.js";

/**
 * Has the box do something in the lesson, and the page show it without waiting for its next look.
 * @param {string} call
 * @param {import("../box.js").Fields} fields
 */
export async function order(call, fields = {}) {
  await act(call, fields);
  dispatchEvent(new Event("lesson-changed"));
}
