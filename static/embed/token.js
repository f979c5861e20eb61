// Copies the current CSRF cookie into each form. Frames that load together each set that cookie,
// and the browser keeps only the last, so a form's own token may be out of date.
import { all } from "../common/dom.js";

function useCookieToken() {
  const token = document.cookie.match(/(?:^|; )embed_csrftoken=(\w+)/)?.[1];
  if (token) for (const field of all("[name=csrfmiddlewaretoken]")) field.value = token;
}

for (const type of ["click", "keydown", "submit"]) addEventListener(type, useCookieToken, true);
