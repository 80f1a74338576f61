// The one notice that reports the result of a form. Its texts are in templates/forms/head.html.
export const texts = document.getElementById("form-texts").dataset;

export const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const clearNotice = () => document.getElementById("form-notice")?.remove();

export function showNotice(text) {
  clearNotice();
  const notice = Object.assign(document.createElement("div"), { id: "form-notice", role: "alert" });
  const close = Object.assign(document.createElement("button"), { type: "button", textContent: texts.close, onclick: clearNotice });
  notice.append(text, close);
  document.body.prepend(notice);
}
