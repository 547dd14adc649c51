/** This browser's subscription to a server's pushes. There is one, for all of its parties. */

const WORKER = "/push-worker.js";

/** On an iPhone or iPad, only a page that was opened from the home screen can. */
export function canSubscribe() {
  return "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
}

/** The one that was made with this key of the server's, if there is one. @param {string} key */
export async function subscriptionWith(key) {
  const registration = canSubscribe() ? await navigator.serviceWorker.getRegistration(WORKER) : undefined;
  const found = await registration?.pushManager.getSubscription();
  const used = new Uint8Array(found?.options.applicationServerKey ?? []);
  return found && `${used}` === `${bytesOf(key)}` ? found : null;
}

/** Null if it is not allowed. Call it straight from a tap, or Safari will not ask. @param {string} key */
export async function subscribe(key) {
  if ((await Notification.requestPermission()) !== "granted") return null;
  await navigator.serviceWorker.register(WORKER);
  const { pushManager } = await navigator.serviceWorker.ready;
  if (!(await subscriptionWith(key))) await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
}

/** Take a party's notifications off the screen. @param {string} party */
export async function dismiss(party) {
  const registration = canSubscribe() ? await navigator.serviceWorker.getRegistration(WORKER) : undefined;
  for (const shown of (await registration?.getNotifications({ tag: party })) ?? []) shown.close();
}

/** @param {string} key in base64url */
function bytesOf(key) {
  return Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
}
