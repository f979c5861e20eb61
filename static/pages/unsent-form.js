// Keeps a form that is posted without a connection. The service worker hands its values to the
// offline page, which rebuilds it. Only the labels are stored, so nothing typed is left behind.
import { all, one } from "../common/dom.js";
import { installWorker } from "./worker.js";

const LABELS = "hunchword-labels";
const TYPED_FIELDS = "textarea, input[type=text], input[type=file]";

function storeLabels({ target: form }) {
  if (!navigator.serviceWorker?.controller) return;
  const labels = all(TYPED_FIELDS, form).map((field) => [
    field.name,
    field.getAttribute("aria-label") ?? field.labels[0]?.textContent.trim(),
  ]);
  sessionStorage.setItem(LABELS, JSON.stringify(labels));
}

export function protectForms() {
  if (one("form[method=post]")) installWorker();
  document.addEventListener("submit", storeLabels);
}

// Chooses the kind of field that restores a posted value. A value with a label is shown, a file
// must be chosen again, and any other value goes in a hidden field.
function kindOf({ value, isFile }, label) {
  if (isFile) return "file";
  if (!label || !value) return "hidden";
  return value.includes("\n") ? "lines" : "text";
}

export function restoreForm(form) {
  const labels = new Map(JSON.parse(sessionStorage.getItem(LABELS) ?? "[]"));
  const { fields, enctype } = JSON.parse(decodeURIComponent(form.dataset.unsent));
  const buttons = one(".actions", form);
  form.setAttribute("enctype", enctype);
  fields.forEach((posted, index) => {
    const label = labels.get(posted.name);
    const row = one(`template[data-field=${kindOf(posted, label)}]`).content.cloneNode(true);
    const field = one("input, textarea", row);
    Object.assign(field, { id: `field-${index}`, name: posted.name, value: posted.value });
    for (const element of all("label", row)) {
      Object.assign(element, { htmlFor: field.id, textContent: label ?? posted.name });
    }
    buttons.before(row);
  });
}
