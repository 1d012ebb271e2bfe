// Only the hosted page has this script.

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  // A phone may keep the page open for weeks, and a browser looks for a new version only on opening.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) {
      registration.update().catch(() => {});
    }
  });
}

// Without HTTPS, or in some private windows, there are no service workers. The page still works online.
addEventListener("load", () => register().catch(() => {}));

export {};
