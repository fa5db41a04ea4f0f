// The icons of the editor's tools, each a path in a square of 20.

const SVG = "http://www.w3.org/2000/svg";
const OUTLINES = {
  pencil: "M3 17l1-4.5L13.5 3 17 6.5 7.5 16zM11.5 5 15 8.5",
  eraser: "M17 17H7l-4.5-4.5L12 3l6 6-8 8M6.5 8.5l6 6",
  line: "M4 16 16 4M3 15h2v2H3zM15 3h2v2h-2z",
  box: "M3 4h14v12H3zM3 10l6-6M3 16 15 4M9 16l8-8",
  fill: "M6 2l8.5 8.5L8 17l-6-6 6.5-6.5M2 11h12M17 13c-2.5 3.5-1 4.5 0 4.5s2.5-1 0-4.5",
  move: "M10 2v16M2 10h16M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2",
  sideways: "M10 2v2m0 3v1.5m0 3V13m0 3v2M2 5l5 5-5 5zM18 5l-5 5 5 5z",
  upright: "M2 10h2m3 0h1.5m3 0H13m3 0h2M5 2l5 5 5-5zM5 18l5-5 5 5z",
};

export function icon(name) {
  const [node, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  node.setAttribute("viewBox", "0 0 20 20");
  path.setAttribute("d", OUTLINES[name]);
  node.append(path);
  return node;
}
