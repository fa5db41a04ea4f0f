// The ways to a table: its code, its link and its QR code.

import { byId, setText } from "../dom.js";
import { gettext } from "../language.js";
import { notify } from "./page.js";

export function drawInvitation({ link, code }, tableId) {
  const front = new URL(".", link);
  // Browsers take a bare address for http.
  const typed = front.protocol === "http:" ? front.host + front.pathname : front.href;
  setText(byId("front"), typed.replace(/\/$/, ""));
  for (const node of document.querySelectorAll(".join-code")) {
    setText(node, code.match(/.../g).join(" "));
  }
  byId("link").value = link;
  const isPrivate = /^(localhost$|127\.|\[::1\])/.test(front.hostname);
  byId("private").hidden = !isPrivate;
  byId("qr").hidden = isPrivate;
  byId("qr").src = `api/qr?table=${tableId}`;
}

export async function copyLink() {
  byId("link").select();
  try {
    // The clipboard API is missing on plain http, which is how a room is served.
    if (navigator.clipboard) await navigator.clipboard.writeText(byId("link").value);
    else document.execCommand("copy");
    setText(byId("copy"), gettext("Copied"));
  } catch {
    notify(gettext("The link is selected. Copy it from there."));
  }
}
