// Shows our own page when the network fails. Every request goes to the network first, and no
// response to a visit is ever stored. A change to that page or its files changes this script, which
// the browser then installs in place of the old one.
const OFFLINE_PAGE = "{{ page|escapejs }}";
const FORM_PAGE = "{{ form_page|escapejs }}";
const FILES = [{% for file in files %}"{{ file|escapejs }}", {% endfor %}];
// Another site may share this origin, under another path.
const CACHE = `offline ${registration.scope}`;
const GATEWAY_ERRORS = [502, 504];

const isOurFile = (request) => FILES.some((file) => request.url === location.origin + file);

async function storeFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await skipWaiting();
}

async function takeOver() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!isOurFile(request)) await cache.delete(request);
  }
  // A page then need not wait for this worker to start.
  await registration.navigationPreload?.enable();
  await clients.claim();
}

// Returns null if there is no network, or if a proxy says that the site is not answering.
async function fetchPage(event) {
  try {
    const response = (await event.preloadResponse) ?? (await fetch(event.request));
    return GATEWAY_ERRORS.includes(response.status) ? null : response;
  } catch {
    return null;
  }
}

function ourPage(html) {
  return new Response(html, {
    status: 503,
    headers: {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Security-Policy": "default-src 'self'",
    },
  });
}

async function openPage(event) {
  return (await fetchPage(event)) ?? ourPage(OFFLINE_PAGE);
}

async function postForm(event) {
  const copy = event.request.clone();
  const response = await fetchPage(event);
  if (response) return response;
  const enctype = copy.headers.get("Content-Type").split(";")[0];
  const fields = [...(await copy.formData())]
    .filter(([, value]) => !(value instanceof File) || value.name)
    .map(([name, value]) => (value instanceof File ? { name, value: "", isFile: true } : { name, value }));
  // This encoding leaves no double quote or angle bracket, so the values cannot become markup.
  return ourPage(FORM_PAGE.replace("UNSENT_FORM", encodeURIComponent(JSON.stringify({ fields, enctype }))));
}

// The admin's forms are left to the browser: they hold passwords, and an import may take longer
// than a browser lets a worker run.
function isPlayersForm({ method, url, referrer }) {
  const isFromThisSite = referrer.startsWith(registration.scope);
  return method === "POST" && isFromThisSite && !url.startsWith(`${registration.scope}admin/`);
}

function openFile(request) {
  return fetch(request).catch(() => caches.match(request, { cacheName: CACHE, ignoreVary: true }));
}

addEventListener("install", (event) => event.waitUntil(storeFiles()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate") {
    if (isOurFile(request)) event.respondWith(openFile(request));
  } else if (request.method === "GET") {
    event.respondWith(openPage(event));
  } else if (isPlayersForm(request)) {
    event.respondWith(postForm(event));
  }
});
