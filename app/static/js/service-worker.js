// Shows alerts, and opens their games. It handles no request and keeps no cache, so it can never serve a stale page.

/** The server's paths are taken below the worker's scope, which is the address by which this browser knows it. */
const address = (path) => new URL(`.${path}`, self.registration.scope).href;

async function openPage(url) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const showing = windows.find((each) => each.url.split(/[?#]/)[0] === url);
  return showing ? showing.focus() : self.clients.openWindow(url);
}

async function renew({ oldSubscription, newSubscription }) {
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(oldSubscription.options));
  const { endpoint, keys } = subscription.toJSON();
  await fetch(address("/alerts/subscribe"), { method: "POST", body: new URLSearchParams({ endpoint, ...keys }) });
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, tag, data } = event.data.json().notification;
  const pictures = { icon: address("/icons/icon-192.png"), badge: address("/icons/badge-96.png") };
  // A game's alert replaces its last one, and without `renotify` it would do so in silence.
  event.waitUntil(self.registration.showNotification(title, { body, tag, data, renotify: true, ...pictures }));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(address(event.notification.data.path)));
});

// If this fails, the next visit to a table subscribes again.
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event)));
