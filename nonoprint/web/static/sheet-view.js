// The part of a sheet that is in sight: zooming, and which cell a point of the screen means.

const STEP = 1.5;
const MOST_ZOOM = 4;
/** However large the puzzle, its cells can be made as wide as this, in pixels. */
const FINGER = 44;

export class View {
  zoom = 1;
  #window;
  #onZoom;

  constructor(window, onZoom) {
    this.#window = window;
    this.#onZoom = onZoom;
  }

  get canZoomIn() {
    return this.zoom === 1 || this.zoom < this.#most;
  }

  reset() {
    this.#set(1);
    this.#window.style.setProperty("--growth", 1);
  }

  /**
   * One step in (1) or out (-1), around this cell if it is in sight. The sheet keeps its height,
   * or the button below it would give way to a cell under the finger.
   */
  step(direction, cell) {
    const [box, sight] = [cell.getBoundingClientRect(), this.#sight];
    const near = (low, high) =>
      box[low] >= sight[low] - 1 && box[high] <= sight[high] + 1
        ? box[low]
        : (sight[low] + sight[high]) / 2;
    const [x, y] = [near("left", "right"), near("top", "bottom")];
    const spot = this.#spotAt(x, y);
    this.#set(this.zoom * STEP ** direction);
    // The clues have grown too, so the spot keeps its share of what is left.
    const after = this.#sight;
    const moved = (at, low, high) =>
      after[low] + ((at - sight[low]) / (sight[high] - sight[low])) * (after[high] - after[low]);
    this.#bring(spot, moved(x, "left", "right"), moved(y, "top", "bottom"));
  }

  /** Returns a function that keeps the same spot of the grid between two fingers as they move. */
  beginPinch(first) {
    const [zoom, spot] = [this.zoom, this.#spotAt(first.x, first.y)];
    return ({ x, y, distance }) => {
      this.#set((zoom * distance) / first.distance);
      this.#window.style.setProperty("--growth", this.zoom);
      this.#bring(spot, x, y);
      // Only a whole sheet scrolls the page. A zoomed one would lose its column clues off the top.
      if (this.zoom < 1.1) scrollBy(0, this.#firstCell.top + spot[1] * this.#firstCell.height - y);
    };
  }

  /** The cell at a point. Over the clues or past an edge, it is the last one that is half seen. */
  placeAt(clientX, clientY) {
    const { left, top, right, bottom } = this.#sight;
    const { offsetLeft, offsetTop, width, height } = visualViewport;
    const half = this.#firstCell.width / 2;
    const within = (at, low, high) => (at < low ? low + half : at >= high ? high - half : at);
    const x = within(clientX, Math.max(left, offsetLeft), Math.min(right, offsetLeft + width));
    const y = within(clientY, Math.max(top, offsetTop), Math.min(bottom, offsetTop + height));
    return this.#spotAt(x, y).map(Math.floor);
  }

  get #firstCell() {
    return this.#window.querySelector("[role=gridcell]").getBoundingClientRect();
  }

  /** Where cells are seen: within the window, and clear of the clues and any scroll bars. */
  get #sight() {
    const corner = this.#window.querySelector(".sheet-corner").getBoundingClientRect();
    const { left, top } = this.#window.getBoundingClientRect();
    const [right, bottom] = [left + this.#window.clientWidth, top + this.#window.clientHeight];
    return { left: corner.right, top: corner.bottom, right, bottom };
  }

  get #most() {
    const fitted = this.#firstCell.width / this.zoom;
    return fitted ? Math.max(MOST_ZOOM, Math.round(FINGER / fitted)) : MOST_ZOOM;
  }

  #set(wanted) {
    this.zoom = wanted < 1.01 ? 1 : Math.min(this.#most, wanted);
    this.#window.style.setProperty("--zoom", this.zoom);
    this.#window.classList.toggle("zoomed", this.zoom > 1);
    this.#onZoom();
  }

  #spotAt(x, y) {
    const { left, top, width, height } = this.#firstCell;
    return [(x - left) / width, (y - top) / height];
  }

  #bring([across, down], x, y) {
    const { left, top, width, height } = this.#firstCell;
    this.#window.scrollBy(left + across * width - x, top + down * height - y);
  }
}
