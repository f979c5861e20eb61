// Escape, or a click anywhere else, closes the masthead's menu.
import { one } from "./dom.js";

const menu = one(".menu");

document.addEventListener("click", ({ target }) => {
  if (!menu.contains(target)) menu.open = false;
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  if (menu.contains(target)) one("summary", menu).focus();
  menu.open = false;
});
