// Asks the browser for a passkey, and sends its answer with the form.

const ERROR_MESSAGES = {
  SecurityError: "Passkeys need a host name. Open Secondkey by its https address, or as localhost.",
  InvalidStateError: "This device already holds one of your passkeys.",
  NotAllowedError: "No passkey was given. Try again.",
};

for (const form of document.querySelectorAll("form[data-passkey]")) {
  const { credential } = form.elements;
  let isAsking = false;
  form.addEventListener("submit", async (event) => {
    if (credential.value) return;
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    const options = JSON.parse(document.getElementById("passkey-options").textContent);
    try {
      credential.value = JSON.stringify(await webauthnJSON[form.dataset.passkey](options));
      form.requestSubmit();
    } catch (error) {
      const notice = form.querySelector("[role=alert]");
      notice.textContent = ERROR_MESSAGES[error.name] ?? "This browser cannot use a passkey here.";
      notice.hidden = false;
    }
    credential.value = "";
    isAsking = false;
  });
}
