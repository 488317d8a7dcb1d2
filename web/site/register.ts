// Starts the service worker. Only the hosted page holds this script.

// Plain HTTP and some private windows have no service workers. The app then works only online.
if ("serviceWorker" in navigator) {
  addEventListener("load", () => {
    navigator.serviceWorker
      .register("service-worker.js")
      .catch((error) => console.warn("Turnwise could not be kept for offline use.", error));
  });
}
