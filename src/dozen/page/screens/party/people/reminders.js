/** For a game over days: nudging the others, and being told of your own turn. */

/** @import { Child } from "../../../lib/dom.js" */
/** @import { Table } from "../../../lib/types.js" */
/** @import { Visit } from "../state/types.js" */
import { canSubscribe, dismiss, subscribe, subscriptionWith } from "../../../lib/device/push.js";
import { sound } from "../../../lib/device/sounds.js";
import { openDialog, toast } from "../../../lib/dialog.js";
import { h, redraw } from "../../../lib/dom.js";
import { language, t } from "../../../lib/language/translate.js";
import { isolated } from "../../../lib/words.js";
import { asking } from "../../../net/api.js";
import { myTables } from "../../../net/my_tables.js";
import { onDevice } from "../state/people.js";
import { movers } from "../state/sight.js";

/** For one token and language: the host's key, if it sends pushes, and this browser's endpoint, if it gets them. */
const pushes = { token: /** @type {string | null} */ (null), lang: "", key: "", endpoint: "" };

/** Call this with each table that comes. @param {Visit} visit @param {Table | undefined} before */
export function keepUpReminders(visit, before) {
  const { api, table } = visit;
  if (table.member === null) return;
  const isOverDays = table.pace === "whenever";
  const isKnown = pushes.token === api.deviceToken && pushes.lang === language.code;
  if (isOverDays && !isKnown) lookUpPushes(visit).catch(() => (pushes.token = null));
  if (isNudged(table) && !(before && isNudged(before))) {
    toast(t("You have been nudged. Your friends are waiting for you."));
    sound("turn");
  }
  const hasChanged = !before || isWanted(table) !== isWanted(before);
  // Listing the tables sets the badge.
  const hasBadge = isOverDays || matchMedia("(display-mode: standalone)").matches;
  if (hasChanged && hasBadge && "setAppBadge" in navigator) myTables().catch(() => {});
  if (hasChanged && isOverDays && !document.hidden) dismiss(table.party.id).catch(() => {});
}

/** For someone who has nothing to do but wait. @param {Visit} visit */
export function waitingButtons(visit) {
  const { api, table } = visit;
  const { members, can_nudge } = table.party;
  const nudges = can_nudge.map((member) => {
    const name = isolated(members[member].name);
    const onclick = asking(() => api.post("nudge", { member }).then(() => toast(t("{name} has been nudged.", { name }))));
    // Translators: remind someone that it is their turn.
    return h("button", { "data-key": `nudge ${member}`, onclick }, t("Nudge {name}", { name }));
  });
  return [nudges, !pushes.endpoint && pushButton(visit)];
}

/** Switches pushes on or off, where the host sends them. @param {Visit} visit @param {Child} [picture] */
export function pushButton({ api, table }, picture) {
  const isOffered = table.pace === "whenever" || pushes.endpoint;
  if (!isOffered || !pushes.key || pushes.token !== api.deviceToken) return null;
  async function start() {
    if (!canSubscribe()) return explainHomeScreen(table);
    const subscription = await subscribe(pushes.key).catch(() => undefined);
    if (subscription === null)
      return toast(t("This browser does not allow notifications from Dozen. You can change that in its settings for this site."));
    if (!subscription) return toast(t("This browser could not reach its push service. Try again later."));
    await turnOn(api, subscription);
    pushes.endpoint = subscription.endpoint;
    toast(t("This device will tell you when it is your turn."));
  }
  async function stop() {
    await api.post("push/off", { endpoint: pushes.endpoint });
    pushes.endpoint = "";
  }
  const props = { "data-key": `pushes ${Boolean(pushes.endpoint)}`, onclick: asking(pushes.endpoint ? stop : start) };
  return h("button", props, picture, pushes.endpoint ? t("Stop telling me of my turn") : t("Tell me when it's my turn"));
}

/** @param {Visit} visit */
async function lookUpPushes({ api }) {
  Object.assign(pushes, { token: api.deviceToken, lang: language.code, key: "", endpoint: "" });
  const { key, endpoints } = await api.get("push");
  const subscription = key && (await subscriptionWith(key));
  const endpoint = subscription?.endpoint;
  if (pushes.token !== api.deviceToken) return;
  Object.assign(pushes, { key: key ?? "", endpoint: endpoints.includes(endpoint) ? endpoint : "" });
  redraw();
  if (pushes.endpoint) await turnOn(api, subscription);
}

/** Pushes come in the language of the latest such request. @param {Visit["api"]} api @param {PushSubscription} subscription */
function turnOn(api, subscription) {
  return api.post("push/on", { endpoint: subscription.endpoint, ...subscription.toJSON().keys });
}

/** @param {Table} table */
function explainHomeScreen({ code }) {
  const steps = [
    t("Tap Share, and then Add to Home Screen."),
    t(
      "Open Dozen from the home screen. If this game is not there, choose “Join a table”, type {code}, and choose “That's me”. Then come back here and confirm it.",
      { code },
    ),
    t("In Dozen on the home screen, tap “Tell me when it's my turn”."),
  ];
  openDialog(
    t("Put Dozen on your home screen"),
    h("p", null, t("This browser can't show notifications from a page. An iPhone or iPad can, after these steps.")),
    h("ol.prose", null, steps.map((step) => h("li", null, step))),
  );
}

/** @param {Table} table */
function isNudged(table) {
  return table.party.members.some(({ nudged }, number) => nudged && onDevice(table, number));
}

/** Whether it is the turn of someone on this device. @param {Table} table */
export function isWanted({ status, view, device }) {
  return status === "playing" && device.some(({ seat }) => seat !== null && movers(view).includes(seat));
}
