/** Taking a seat, or joining a night: once, however often it is asked, and though the answer be lost. */

/** @import { TableApi } from "../../../net/api.js" */
/** @import { Visit } from "../visit.js" */
import { asking, reasonOf, Refusal, requestId } from "../../../net/api.js";
import { toast } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { nameField } from "../../../lib/forms.js";
import { keepSeat } from "../../../net/seats.js";
import { settings } from "../../../lib/settings.js";
import { recall, remember } from "../../../lib/storage.js";

/** @typedef {(token: string) => void} Seated */
/** @typedef {{route: string, request_id: string, watching?: boolean}} Knock */

/** @param {Visit} visit */
export function door(visit) {
  return doorway(visit, "Take a seat", { route: "join" });
}

/** @param {Visit} visit @param {string} words @param {boolean} watching */
export function nightDoor(visit, words, watching) {
  return doorway(visit, words, { route: "night/join", watching });
}

/** Ask again for a seat that was asked for before a reload. @param {TableApi} api @param {Seated} seated */
export function finishJoining(api, seated) {
  const knock = unanswered(api);
  if (knock) join(api, knock, seated).catch((error) => toast(reasonOf(error)));
}

/** @param {Visit} visit @param {string} words @param {Omit<Knock, "request_id">} way */
function doorway(visit, words, way) {
  const { api, catalogue } = visit;
  // A second tap can come after the answer, while the form is still on the page.
  const knock = { ...way, request_id: unanswered(api)?.request_id ?? requestId() };
  return h(
    "form.box.column",
    { onsubmit: asking(() => join(api, knock, (token) => visit.sitAs(token))) },
    nameField(catalogue.limits.name, true),
    h("button.primary", null, words),
  );
}

/** @param {TableApi} api @returns {Knock | null} */
function unanswered(api) {
  return recall(`joining ${api.id}`, null);
}

/** @param {TableApi} api @param {Knock} knock @param {Seated} seated */
async function join(api, knock, seated) {
  const key = `joining ${api.id}`;
  const { route, ...body } = knock;
  remember(key, knock);
  try {
    const { token } = await api.post(route, { name: settings.name, ...body });
    keepSeat({ id: api.id, token });
    remember(key, null);
    seated(token);
  } catch (error) {
    const isAnswered = error instanceof Refusal && error.status >= 400 && error.status < 500;
    if (isAnswered) remember(key, null);
    throw error;
  }
}
