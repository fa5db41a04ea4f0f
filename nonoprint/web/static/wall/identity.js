// Who the player is on each wall. Walls that take turns at one address share a browser's storage.

import { Copies } from "../copies.js";
import { lasting } from "../storage.js";

/** As many as a "hello" may carry. */
const MOST_TOKENS = 50;
// The first release kept one token and one list of drafts, whatever the wall.
const [OLD_TOKEN, OLD_DRAFTS] = ["wall-token", "wall-drafts"];

const walls = new Copies("walls");

/** The tokens to greet a server with, which knows its own among them. */
export function tokens() {
  const known = [...walls.entries().map(([, { token }]) => token), lasting.get(OLD_TOKEN)];
  return known.filter((token) => typeof token === "string").slice(0, MOST_TOKENS);
}

/** Keep a "welcome"'s token. The first release's drafts go to the wall that signed its token. */
export function settleIn({ wall, token }, drafts) {
  walls.save(wall, { token });
  if ((lasting.get(OLD_TOKEN) ?? token) !== token) return;
  if (!drafts.adopt(lasting.get(OLD_DRAFTS)) || !walls.isStored(wall)) return;
  lasting.delete(OLD_DRAFTS);
  lasting.delete(OLD_TOKEN);
}
