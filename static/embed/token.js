// Frames that load together each set a CSRF cookie, and only the last is kept. Forms must use it.
import { all } from "../common/dom.js";

function useCookieToken() {
  const token = document.cookie.match(/(?:^|; )embed_csrftoken=(\w+)/)?.[1];
  if (token) for (const field of all("[name=csrfmiddlewaretoken]")) field.value = token;
}

for (const type of ["click", "keydown", "submit"]) addEventListener(type, useCookieToken, true);
