const isSupported = (): boolean => 'Notification' in window && 'serviceWorker' in navigator;

export const mayNotify = (): boolean => isSupported() && Notification.permission === 'granted';

/** Asks the browser for leave, and rejects with the reason if it has none to give. */
export async function enableNotifications(): Promise<void> {
  if (!isSecureContext) throw new Error('Browsers allow notifications only where the address begins with https.');
  if (!isSupported()) throw new Error('This browser cannot show notifications from a page.');
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error("Your browser is blocking them. Allow notifications in this site's settings.");
  }
  await navigator.serviceWorker.register('/notifications.js');
  await navigator.serviceWorker.ready;
}

/** Shows a room's one notification, and returns the way to take it down. */
export function notify(room: string, title: string, body: string): () => void {
  const shown = navigator.serviceWorker.ready.then(async (worker) => {
    await worker.showNotification(title, { body, tag: room, icon: '/favicon.svg', data: location.href });
    return worker.getNotifications({ tag: room });
  });
  // Leave can be withdrawn at any moment, and the title and the sound still call.
  const found = shown.catch(() => []);
  return () => void found.then((all) => all.forEach((one) => one.close()));
}
