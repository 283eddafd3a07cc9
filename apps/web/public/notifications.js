// A phone shows notifications only through a service worker. This one caches nothing and handles no request.
const { clients } = globalThis;

async function showTable(url) {
  const tabs = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  const table = tabs.find((tab) => tab.url === url);
  await (table ? table.focus() : clients.openWindow(url));
}

globalThis.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data));
});
