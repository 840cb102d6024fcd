// @ts-check
// The editor's requests. Changes are sent one at a time, in the order in which they were made.

import { ask, requestHeaders } from "../preview/common.js";

// The token leaves the address bar, so that it is neither bookmarked nor shown in a screenshot.
const token = new URLSearchParams(location.search).get("token");
if (token) {
  sessionStorage.setItem("token", token);
  history.replaceState(null, "", location.pathname + location.hash);
}
Object.assign(requestHeaders, { "X-Punchboard-Token": sessionStorage.getItem("token") ?? "" });

const page = crypto.randomUUID();
let queue = Promise.resolve();
let waiting = 0;

/** @returns {Promise<?import("./types.js").Status>} null without the token */
export const askStatus = () => ask("edit/status");

/** Null if the server has gone. A refusal has `problems`. @param {string} view @param {object} about @returns {Promise<any>} */
export const askView = (view, about) => ask("edit/view", { ...about, view });

/** @param {string} route @param {object} request @returns {Promise<any>} */
export function send(route, request) {
  waiting++;
  const answer = queue.then(() => ask(`edit/${route}`, { ...request, page })).finally(() => waiting--);
  queue = answer;
  return answer;
}

export const isSaving = () => waiting > 0;
