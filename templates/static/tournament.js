// Keeps a tournament's page up to date, by fetching it again while it is in view.

const EVERY_MS = 5000;

const live = /** @type {HTMLElement} */ (document.getElementById("live"));
let shown = live.cloneNode(true); // as it came, whatever the reader has opened since

async function refresh() {
  const response = await fetch(location.href, { cache: "no-store" });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("live");
  if (!fresh || fresh.isEqualNode(shown)) return;
  shown = fresh.cloneNode(true);
  const focused = document.activeElement?.id;
  const regions = [...live.querySelectorAll("[role=region]")].map(({ id, scrollLeft }) => ({ id, scrollLeft }));
  live.replaceChildren(...fresh.childNodes);
  for (const { id, scrollLeft } of regions) document.getElementById(id)?.scrollTo({ left: scrollLeft });
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

async function follow() {
  // If the service is away, what is shown stays until the next try.
  if (!document.hidden) await refresh().catch(() => {});
  setTimeout(follow, EVERY_MS);
}

setTimeout(follow, EVERY_MS);
