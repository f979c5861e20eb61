export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// This header asks the server for only the part of a page that changes.
export const AS_SCRIPT = { "X-Requested-With": "fetch" };
