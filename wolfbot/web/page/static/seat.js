// The token of a link from `!web` comes after the #, which a browser does not send.
// So no proxy logs it, and no preview spends it.
"use strict";

const form = Object.assign(document.createElement("form"), { method: "post", hidden: true });
const token = location.hash.slice(1);
form.append(Object.assign(document.createElement("input"), { name: "token", value: token }));
history.replaceState(null, "", location.pathname);
document.body.append(form);
form.submit();
