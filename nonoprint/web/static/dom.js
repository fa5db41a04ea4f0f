// Small helpers that every page uses. Text only ever enters a page as text.

export const byId = (id) => document.getElementById(id);

/** `element("p", {class: "note"}, "Text", child)`. An attribute `onclick` adds a listener. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value !== null)
      node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Fetch from our own server. An error's message is a sentence for the player. */
export async function request(path, options = {}) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server cannot be reached. Check the connection and try again.");
  });
  if (response.ok) return response;
  const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
  const { status } = response;
  const sentence = isOurs ? await response.text() : `The server failed (${status}).`;
  throw Object.assign(new Error(sentence), { status });
}
