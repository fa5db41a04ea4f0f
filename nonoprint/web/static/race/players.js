// The seats, in order, with each player's score and state. Rows are kept, and with them the focus.

import { byId, element, setText } from "../dom.js";

const rows = new Map();

export function drawPlayers(view, onRemove) {
  const list = byId("players");
  const nodes = view.players.map((player) => {
    if (!rows.has(player.id))
      rows.set(
        player.id,
        newRow(() => onRemove(player.id)),
      );
    fillRow(rows.get(player.id), player, view);
    return rows.get(player.id).node;
  });
  for (const [id, { node }] of rows) {
    if (!nodes.includes(node)) rows.delete(id);
  }
  const inOrder = (node, place) => list.children[place] === node;
  if (nodes.length !== list.children.length || !nodes.every(inOrder))
    list.replaceChildren(...nodes);
}

function newRow(onclick) {
  const parts = {
    name: element("bdi", { class: "name" }),
    role: element("span", { class: "faint role" }),
    wins: element("span", { class: "wins figure" }),
    state: element("span", { class: "state figure" }),
    remove: element("button", { class: "remove", title: "Remove", onclick }, "×"),
    bar: element("progress", { "aria-hidden": "true" }),
  };
  return { node: element("li", {}, ...Object.values(parts)), ...parts };
}

function fillRow({ node, name, role, wins, state, remove, bar }, player, view) {
  const { phase, race, host, you } = view;
  const [kind, text] = stateOf(player, view);
  node.className = player.id === you.id ? `${kind} you` : kind;
  setText(name, player.name);
  setText(role, player.id === you.id ? "you" : player.id === host ? "host" : "");
  setText(wins, player.wins ? `★ ${player.wins}` : "");
  wins.title = `Wins: ${player.wins}`;
  if (kind === "away") {
    state.dataset.seconds = player.seconds_to_return;
  } else {
    delete state.dataset.seconds;
    setText(state, text);
  }
  const betweenRaces = phase === "lobby" || phase === "finished";
  remove.hidden = !betweenRaces || host !== you.id || player.id === you.id;
  remove.setAttribute("aria-label", `Remove ${player.name}`);
  bar.hidden = !race;
  if (race) Object.assign(bar, { max: race.lines, value: player.matched });
}

function stateOf(player, { race, host }) {
  if (race?.result?.winner?.id === player.id) return ["won", "Won"];
  if (player.resigned) return ["out", "Resigned"];
  if (player.seconds_to_return !== null) return ["away"];
  if (!player.connected) return ["out", "Left"];
  if (race) return ["racing", `${Math.floor((100 * player.matched) / race.lines)}%`];
  if (player.id === host) return ["waiting", ""];
  return player.ready ? ["ready", "Ready"] : ["waiting", "Not ready"];
}
