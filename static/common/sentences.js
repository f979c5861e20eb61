import { one } from "./dom.js";

// The page holds each sentence in the reader's language, with a {name} for each value.
export function sentence(name, values) {
  const text = one(`[data-sentence=${name}]`).content.textContent.trim();
  return text.replace(/{(\w+)}/g, (_, name) => values[name]);
}
