/** A server's service worker. It shows pushes, and keeps no files. */

{
  const scope = /** @type {any} */ (self);

  /** @param {{title: string, words: string, table: string, party: string, is_wanted: boolean}} push */
  const show = async ({ title, words, table, party, is_wanted }) => {
    const data = { address: `/t/${encodeURIComponent(table)}`, is_wanted };
    const icon = "/static/site/icon-192.png";
    await scope.registration.showNotification(title, { body: words, tag: party, renotify: true, icon, data });
    const shown = await scope.registration.getNotifications();
    const others = shown.filter((/** @type {Notification} */ each) => each.tag !== party && each.data?.is_wanted);
    await scope.navigator.setAppBadge?.(others.length + Number(is_wanted));
  };

  /** @param {string} address */
  const visit = async (address) => {
    const windows = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
    const open = windows.find((/** @type {{url: string}} */ { url }) => new URL(url).pathname === address);
    await (open ? open.focus() : scope.clients.openWindow(address));
  };

  scope.oninstall = () => scope.skipWaiting();
  scope.onpush = (/** @type {any} */ event) => event.waitUntil(show(event.data.json()));
  scope.onnotificationclick = (/** @type {any} */ event) => {
    event.notification.close();
    event.waitUntil(visit(event.notification.data.address));
  };
}
