// Desktop notifications, for a reviewer who asked for them. They give a count and nothing of any action.
import { byId } from "./elements.js";

const ON = "desktop on";
const box = byId("desktop-on");

let known;

const isOn = () => localStorage.getItem(ON) && window.Notification?.permission === "granted";

export function announceArrivals(count) {
  if (count > known && isOn() && !document.hasFocus()) {
    const body = `${count} ${count === 1 ? "action is" : "actions are"} waiting for a decision.`;
    new Notification("Secondkey", { body, tag: "queue" }).onclick = () => window.focus();
  }
  known = count;
}

box.disabled = !window.Notification;
box.checked = Boolean(isOn());
box.addEventListener("change", async () => {
  box.checked &&= (await Notification.requestPermission()) === "granted";
  if (box.checked) localStorage.setItem(ON, "yes");
  else localStorage.removeItem(ON);
});
