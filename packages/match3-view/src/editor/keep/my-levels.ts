import { signal } from '@preact/signals';
import type { Vault } from '@puzzle/three-kit';
import type { Result } from '@puzzle/three-kit/rules';
import type { Draft } from '../draft/draft';
import { STORED_VERSION, type StoredLevel } from './stored-level';

export const MAX_LEVELS = 200;
const PREFIX = 'my-level:';

const randomId = (): string => `my-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/** The same for two drafts that differ only in the order of their fields. */
const fingerprint = (draft: Draft): string =>
  JSON.stringify(draft, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** The player's levels. Each has an entry of its own in the vault, so damage to one, or another tab, costs no other. */
export class MyLevels {
  /** The newest first. */
  readonly all = signal<readonly StoredLevel[]>([]);
  /** How many could not be read, and were set aside. */
  readonly setAside = signal(0);

  constructor(
    private readonly vault: Vault,
    private readonly parse: (data: unknown) => Result<StoredLevel>,
  ) {
    for (const name of vault.names()) this.reload(name);
    vault.watch((name) => this.reload(name));
  }

  get isFull(): boolean {
    return this.all.value.length >= MAX_LEVELS;
  }

  /** False while storage is refusing a change. */
  get isStored(): boolean {
    return this.all.value.every(({ id }) => this.vault.isStored(PREFIX + id));
  }

  find(id: string | undefined): StoredLevel | undefined {
    return this.all.value.find((level) => level.id === id);
  }

  findSame(draft: Draft): StoredLevel | undefined {
    const wanted = fingerprint(draft);
    return this.all.value.find((level) => level.draft.name === draft.name && fingerprint(level.draft) === wanted);
  }

  /** It takes another id if this one is in use, and adds nothing if the list is full. */
  add(draft: Draft, wantedId = randomId()): StoredLevel | undefined {
    if (this.isFull) return undefined;
    // The vault does not list a name that ends as those that it sets aside do.
    let id = /(^|:)aside:\d+$/.test(wantedId) ? randomId() : wantedId;
    while (this.vault.names().includes(PREFIX + id)) id = randomId();
    const level = { id, order: (this.all.peek()[0]?.order ?? 0) + 1, draft };
    this.save(level);
    return level;
  }

  save(level: StoredLevel): void {
    this.vault.write(PREFIX + level.id, { version: STORED_VERSION, ...level });
    this.replace(level.id, level);
  }

  remove(id: string): void {
    this.vault.remove(PREFIX + id);
    this.replace(id);
  }

  private reload(name: string): void {
    if (!name.startsWith(PREFIX)) return;
    const id = name.slice(PREFIX.length);
    const isThere = this.vault.names().includes(name);
    const level = this.vault.read(name, this.parse);
    if (isThere && !level) this.setAside.value++;
    this.replace(id, level && { ...level, id });
  }

  private replace(id: string, level?: StoredLevel): void {
    const others = this.all.peek().filter((other) => other.id !== id);
    this.all.value = [...others, ...(level ? [level] : [])].sort((a, b) => b.order - a.order);
  }
}
