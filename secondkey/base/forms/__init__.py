"""What holds for every form in the console, the admin and sign-in. `static/secondkey/forms.js` is the other half."""
