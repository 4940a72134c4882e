import { signal } from '@preact/signals';
import { fail, ok, type Result } from '@puzzle/engine';
import * as z from 'zod/mini';
import type { Vault } from '../saves/vault';
import type { NamedDraft } from './level-name';

/** One of My Levels. */
export interface StoredLevel<Draft> {
  readonly id: string;
  /** Its place in the list, where the highest comes first. */
  readonly order: number;
  readonly draft: Draft;
}

const STORED_VERSION = 1;
export const MAX_LEVELS = 200;
const PREFIX = 'my-level:';

const randomId = (): string => `my-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/** The same for two drafts that differ only in the order of their fields. */
const fingerprint = (draft: NamedDraft): string =>
  JSON.stringify(draft, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** The player's levels. Each has an entry of its own in the vault, so damage to one, or another tab, costs no other. */
export class MyLevels<Draft extends NamedDraft> {
  /** The newest first. */
  readonly all = signal<readonly StoredLevel<Draft>[]>([]);
  /** How many could not be read, and were set aside. */
  readonly setAside = signal(0);

  /** `readDraft` gives nothing for stored data that the editor cannot show. */
  constructor(
    private readonly vault: Vault,
    private readonly readDraft: (data: unknown) => Draft | undefined,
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

  find(id: string | undefined): StoredLevel<Draft> | undefined {
    return this.all.value.find((level) => level.id === id);
  }

  findSame(draft: Draft): StoredLevel<Draft> | undefined {
    const wanted = fingerprint(draft);
    return this.all.value.find((level) => level.draft.name === draft.name && fingerprint(level.draft) === wanted);
  }

  /** It takes another id if this one is in use, and adds nothing if the list is full. */
  add(draft: Draft, wantedId = randomId()): StoredLevel<Draft> | undefined {
    if (this.isFull) return undefined;
    // The vault does not list a name that ends as those that it sets aside do.
    let id = /(^|:)aside:\d+$/.test(wantedId) ? randomId() : wantedId;
    while (this.vault.names().includes(PREFIX + id)) id = randomId();
    const level = { id, order: (this.all.peek()[0]?.order ?? 0) + 1, draft };
    this.save(level);
    return level;
  }

  save(level: StoredLevel<Draft>): void {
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
    const level = this.vault.read(name, (data) => this.parse(data));
    if (isThere && !level) this.setAside.value++;
    this.replace(id, level && { ...level, id });
  }

  private parse(data: unknown): Result<StoredLevel<Draft>> {
    const version = z.object({ version: z.int() }).safeParse(data).data?.version ?? 0;
    if (version > STORED_VERSION) return fail('unsupported-version', `level.version is ${version}`);
    const level = z.object({ id: z.string(), order: z.number(), draft: z.unknown() }).safeParse(data).data;
    const draft = version === STORED_VERSION ? this.readDraft(level?.draft) : undefined;
    return level && draft ? ok({ ...level, draft }) : fail('invalid-save', 'level is damaged');
  }

  private replace(id: string, level?: StoredLevel<Draft>): void {
    const others = this.all.peek().filter((other) => other.id !== id);
    this.all.value = [...others, ...(level ? [level] : [])].sort((a, b) => b.order - a.order);
  }
}
