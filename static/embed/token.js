// Frames that first load together each set a form token, and the browser keeps only the last.
import { all } from "../common/dom.js";

function useKeptToken() {
  const kept = document.cookie.match(/(?:^|; )embed_csrftoken=(\w+)/)?.[1];
  if (kept) for (const field of all("[name=csrfmiddlewaretoken]")) field.value = kept;
}

for (const type of ["click", "keydown", "submit"]) addEventListener(type, useKeptToken, true);
