/** A queue in which clients take turns, so that one who sends much delays only their own. */
export class FairQueue<T> {
  /** In the order of their turns. No line is empty. */
  readonly #lines = new Map<string, T[]>();
  #size = 0;

  constructor(private readonly capacity: number) {}

  get size(): number {
    return this.#size;
  }

  /** If that overfills the queue, gives what is dropped: the newest item of the longest line. */
  add(client: string, item: T): T | undefined {
    const line = this.#lines.get(client) ?? [];
    line.push(item);
    this.#lines.set(client, line);
    if (this.#size < this.capacity) {
      this.#size++;
      return undefined;
    }
    let longest = line;
    for (const other of this.#lines.values()) if (other.length > longest.length) longest = other;
    const dropped = longest.pop();
    if (!line.length) this.#lines.delete(client);
    return dropped;
  }

  /** The oldest item of the next client in turn that `isWanted`. */
  take(isWanted: (client: string) => boolean = () => true): T | undefined {
    for (const [client, line] of this.#lines) {
      if (!isWanted(client)) continue;
      this.#lines.delete(client);
      if (line.length > 1) this.#lines.set(client, line);
      this.#size--;
      return line.shift();
    }
    return undefined;
  }
}
