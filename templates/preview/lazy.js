// Pictures are asked for only while their tiles are near the screen, and are let go when they leave it.

const MOST_AT_ONCE = 40;

/** Swaps the picture in only once it is ready, so that the old one never blinks out. */
export function showPicture(holder, picture, alt) {
  const old = holder.querySelector("img");
  if (old) old.alt = alt;
  if (!picture || holder.dataset.picture === picture) return;
  holder.dataset.picture = picture;
  const image = Object.assign(new Image(), { alt, src: `pictures/${picture}.svg` });
  image.onload = () => {
    if (holder.dataset.picture !== picture) return;
    holder.querySelector("img")?.remove();
    holder.prepend(image);
  };
  image.onerror = () => {
    if (holder.dataset.picture === picture) delete holder.dataset.picture;
  };
}

export class Lazy {
  #near = new Set();
  #done = new Set();
  #round = 0;
  #busy = false;

  /** `draw(tiles)` gives answers for the first few, or null; `show` takes one; `enter` and `leave` take a tile.
   * Tiles for which `isUrgent` holds are drawn before the rest are asked for.
   * `root` is what the tiles scroll in, if it is not the window. */
  constructor(handlers) {
    this.handlers = handlers;
    this.observer = new IntersectionObserver((entries) => this.#moved(entries), { root: handlers.root, rootMargin: "400px" });
  }

  get near() {
    return [...this.#near];
  }

  /** Keeps `count` tiles in the list. They are reused by position, which is what keeps the scroll position. */
  resize(list, count, makeTile) {
    for (let have = list.childElementCount; have > count; have--) {
      const tile = list.lastElementChild;
      this.observer.unobserve(tile);
      this.#near.delete(tile);
      tile.remove();
    }
    for (let have = list.childElementCount; have < count; have++) {
      this.observer.observe(list.appendChild(makeTile()));
    }
  }

  refresh() {
    this.#round++;
    this.#done.clear();
    for (const tile of this.#near) this.handlers.enter?.(tile);
    this.#work();
  }

  #moved(entries) {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting && target.isConnected) {
        this.#near.add(target);
        this.handlers.enter?.(target);
      } else if (this.#near.delete(target)) {
        this.#done.delete(target);
        this.handlers.leave(target);
      }
    }
    this.#work();
  }

  #next() {
    const distance = (tile) => {
      const { top, bottom, left, right } = tile.getBoundingClientRect();
      return Math.max(0, top - innerHeight, -bottom, left - innerWidth, -right);
    };
    const left = this.near.filter((tile) => !this.#done.has(tile));
    const urgent = left.filter((tile) => this.handlers.isUrgent?.(tile));
    const waiting = (urgent.length ? urgent : left).map((tile) => [distance(tile), tile]);
    return waiting.sort((a, b) => a[0] - b[0]).slice(0, MOST_AT_ONCE).map(([, tile]) => tile);
  }

  async #work() {
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let tiles = this.#next(); tiles.length; tiles = this.#next()) {
        const round = this.#round;
        const answers = await this.handlers.draw(tiles);
        if (round !== this.#round) continue;
        if (!Array.isArray(answers)) break;
        answers.forEach((answer, at) => {
          if (!this.#near.has(tiles[at])) return;
          this.#done.add(tiles[at]);
          this.handlers.show(tiles[at], answer);
        });
      }
    } finally {
      this.#busy = false;
    }
  }
}

export function dropPicture(holder) {
  holder.querySelector("img")?.remove();
  delete holder.dataset.picture;
}
