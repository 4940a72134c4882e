import { fail, ok, parseJson, type Result, validate } from '@puzzle/engine';
import * as z from 'zod/mini';

const FORMAT = 1;
const envelopeSchema = z.object({ format: z.int().check(z.minimum(1)), data: z.optional(z.unknown()) });

export type VaultFault = 'unavailable' | 'damaged' | 'newer';

type TextStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

function unpack(text: string): Result<unknown> {
  const json = parseJson(text, 'save', 'invalid-save');
  const envelope = json.ok ? validate(envelopeSchema, json.value, 'save', 'invalid-save') : json;
  if (!envelope.ok) return envelope;
  const { format, data } = envelope.value;
  return format > FORMAT ? fail('unsupported-version', `save.format is ${format}`) : ok(data);
}

/** One game's part of `localStorage`. It never throws, and never overwrites what it cannot read. */
export class Vault {
  private readonly prefix: string;
  /** Writes that storage refused, `null` for a removal. Play goes on from these. */
  private readonly unsaved = new Map<string, string | null>();
  /** Unreadable entries that there was no room to copy aside. */
  private readonly untouchable = new Set<string>();
  private readonly watchers = new Set<(name: string) => void>();
  private readonly reported = new Set<VaultFault>();

  /**
   * `report` hears of each kind of error once.
   * `storage` is a function because in some frames even naming `localStorage` throws.
   */
  constructor(
    readonly game: string,
    private readonly report: (error: VaultFault) => void,
    private readonly storage: () => TextStore = () => localStorage,
  ) {
    this.prefix = `puzzle:${game}:`;
  }

  /** The entry, if there is one and `parse` accepts it. Any other is set aside. */
  read<T>(name: string, parse: (data: unknown) => Result<T>): T | undefined {
    const key = this.prefix + name;
    const text = this.unsaved.has(key) ? this.unsaved.get(key) : this.attempt((store) => store.getItem(key));
    if (typeof text !== 'string') return undefined;
    const data = unpack(text);
    const parsed = data.ok ? parse(data.value) : data;
    if (parsed.ok) return parsed.value;
    this.reportOnce(parsed.error.code === 'unsupported-version' ? 'newer' : 'damaged');
    this.setAside(key, text);
    return undefined;
  }

  /** The data that the origin's other games keep under this name, unchecked. None of it is changed or set aside. */
  readOthers(name: string): unknown[] {
    return this.storedKeys()
      .filter((key) => key.replace(/^puzzle:[^:]+/, '') === `:${name}` && key !== this.prefix + name)
      .sort()
      .flatMap((key) => {
        const data = unpack(this.attempt((store) => store.getItem(key)) ?? '');
        return data.ok ? [data.value] : [];
      });
  }

  write(name: string, data: unknown): void {
    this.replace(name, JSON.stringify({ format: FORMAT, data }));
  }

  remove(name: string): void {
    this.replace(name, null);
  }

  /** False where storage refused the entry's last change, which then lasts only as long as the page. */
  isStored(name: string): boolean {
    return !this.unsaved.has(this.prefix + name);
  }

  /** The names that have been written, less any that were set aside. */
  names(): string[] {
    return [...new Set([...this.storedKeys(), ...this.unsaved.keys()])]
      .filter((key) => key.startsWith(this.prefix) && !/:aside:\d+$/.test(key))
      .map((key) => key.slice(this.prefix.length));
  }

  /** Calls back with the name of each entry that another tab changes. */
  watch(watcher: (name: string) => void): void {
    this.watchers.add(watcher);
  }

  /** Takes the `key` of a window's `storage` event. */
  changedElsewhere(key: string | null): void {
    if (!key?.startsWith(this.prefix)) return;
    this.unsaved.delete(key);
    this.untouchable.delete(key);
    this.announce(key.slice(this.prefix.length));
  }

  /** Tells the watchers of an entry that was written behind its owner's back. */
  announce(name: string): void {
    for (const watcher of this.watchers) watcher(name);
  }

  private storedKeys(): string[] {
    return this.attempt((store) => Array.from({ length: store.length }, (_, index) => store.key(index) ?? '')) ?? [];
  }

  private replace(name: string, text: string | null): void {
    // A newer release in another tab may have written here since the last read.
    this.read(name, ok);
    this.unsaved.set(this.prefix + name, text);
    for (const [key, pending] of this.unsaved) {
      if (this.untouchable.has(key)) continue;
      this.attempt((store) => {
        if (pending === null) store.removeItem(key);
        else store.setItem(key, pending);
        this.unsaved.delete(key);
      });
    }
  }

  private setAside(key: string, text: string): void {
    const moved = this.attempt((store) => {
      let copy = 1;
      while (![null, text].includes(store.getItem(`${key}:aside:${copy}`))) copy++;
      store.setItem(`${key}:aside:${copy}`, text);
      store.removeItem(key);
      return true;
    });
    if (moved) return;
    this.untouchable.add(key);
    this.unsaved.set(key, null);
  }

  private reportOnce(error: VaultFault): void {
    if (this.reported.has(error)) return;
    this.reported.add(error);
    this.report(error);
  }

  private attempt<T>(use: (store: TextStore) => T): T | undefined {
    try {
      return use(this.storage());
    } catch {
      this.reportOnce('unavailable');
      return undefined;
    }
  }
}
