export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// Asks the server for a page's changing part alone.
export const AS_SCRIPT = { "X-Requested-With": "fetch" };
