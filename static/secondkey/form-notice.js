// The one notice that says what became of a form. Its words are in templates/forms/head.html.
export const words = document.getElementById("form-words").dataset;

export const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const clearNotice = () => document.getElementById("form-notice")?.remove();

export function showNotice(text) {
  clearNotice();
  const notice = Object.assign(document.createElement("div"), { id: "form-notice", role: "alert" });
  const close = Object.assign(document.createElement("button"), { type: "button", textContent: words.close, onclick: clearNotice });
  notice.append(text, close);
  document.body.prepend(notice);
}
