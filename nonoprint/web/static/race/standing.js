// A person's part at a table, as a view of it shows.

export const isSolving = (player) => !player.resigned && !player.place;

export function standing({ players, you, host, phase }) {
  const me = players.find((player) => player.id === you.id);
  const isRacing = phase === "racing" && me !== undefined && isSolving(me);
  return { me, isHost: host === you.id, isRacing };
}
