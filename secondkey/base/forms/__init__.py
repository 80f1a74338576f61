"""Handling shared by every form in the console, the admin and sign-in. `static/secondkey/forms.js` is its client."""
