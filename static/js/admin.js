import "../admin/slow-forms.js";
