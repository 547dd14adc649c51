/** Taking a seat, or joining a night: once, however often it is asked, and though the answer be lost. */

/** @import { Visit } from "../state/types.js" */
import { toast } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { nameField } from "../../../lib/forms.js";
import { t } from "../../../lib/language/translate.js";
import { settings } from "../../../lib/settings.js";
import * as stored from "../../../lib/storage/stored.js";
import { isolated } from "../../../lib/words.js";
import { asking, reasonOf, Refusal, requestId } from "../../../net/api.js";
import { mayJoin, namesake } from "../state/people.js";
import { askIfSame } from "./claim.js";

/** @typedef {{route: string, watching?: boolean, request_id?: string}} Way */

/** @param {Visit} visit @param {string} words @param {boolean} [watching] only to watch and talk */
export function joinForm(visit, words, watching = false) {
  if (!mayJoin(visit.table, visit.isRemoved)) return null;
  const { night, status } = visit.table;
  const way = night || status !== "waiting" ? { route: "night/join", watching } : { route: "join" };
  const onsubmit = asking(async () => {
    const person = namesake(visit.table, settings.name);
    if (!person) return join(visit, way);
    const name = isolated(person.name);
    const words = t("{name} has joined already. If that was you, carry on here with your cards and your points.", { name });
    const wording = { title: t("Are you {name}?", { name }), words, yes: t("That's me"), no: t("No, I am somebody else") };
    askIfSame(visit, person, wording, () => join(visit, way));
  });
  const field = nameField(visit.catalogue.limits.name, true);
  return h("form.box.column", { onsubmit }, field, h("button.primary", null, words));
}

/** Ask again for a seat that was asked for before a reload. @param {Visit} visit */
export function finishJoining(visit) {
  const way = stored.joining(visit.api.id).get();
  if (way) join(visit, way).catch((error) => toast(reasonOf(error)));
}

/** @param {Visit} visit @param {Way} way */
async function join(visit, { route, watching }) {
  const { api } = visit;
  // A second tap can come after the answer.
  if (api.token) return;
  const unanswered = stored.joining(api.id);
  const request_id = unanswered.get()?.request_id ?? requestId();
  unanswered.set({ route, watching, request_id });
  try {
    const { token } = await api.post(route, { name: settings.name, watching, request_id });
    visit.sitAs(token);
    unanswered.set(null);
  } catch (error) {
    if (error instanceof Refusal && error.status >= 400 && error.status < 500) unanswered.set(null);
    throw error;
  }
}
