// Asks the browser for a passkey, and sends its answer with the form.

const TROUBLES = {
  SecurityError: "Passkeys need a host name. Open Secondkey by its https address, or as localhost.",
  InvalidStateError: "This device already holds one of your passkeys.",
  NotAllowedError: "No passkey was given. Try again.",
};

for (const form of document.querySelectorAll("form[data-passkey]")) {
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const options = JSON.parse(document.getElementById("passkey-options").textContent);
    try {
      form.elements.credential.value = JSON.stringify(await webauthnJSON[form.dataset.passkey](options));
      form.submit();
    } catch (error) {
      const notice = form.querySelector("[role=alert]");
      notice.textContent = TROUBLES[error.name] ?? "This browser cannot use a passkey here.";
      notice.hidden = false;
    }
  });
}
