import { Vault, type VaultFault } from '../src/saves/vault';

export interface Tab {
  readonly vault: Vault;
  readonly errors: VaultFault[];
}

/** One origin's `localStorage`. As in a browser, other tabs hear of a change only later: at `deliver`. */
export class FakeStorage {
  readonly items = new Map<string, string>();
  /** While set, every write is refused. */
  full = false;
  private readonly tabs: Tab[] = [];
  private readonly news: (() => void)[] = [];

  openTab(game = 'toy'): Tab {
    const errors: VaultFault[] = [];
    const change = (key: string, text?: string): void => {
      if (this.items.get(key) === text) return;
      if (text === undefined) this.items.delete(key);
      else this.items.set(key, text);
      for (const other of this.tabs) if (other !== tab) this.news.push(() => other.vault.changedElsewhere(key));
    };
    const { items } = this;
    const store = {
      get length() {
        return items.size;
      },
      key: (index: number) => [...items.keys()][index] ?? null,
      getItem: (key: string) => this.items.get(key) ?? null,
      removeItem: change,
      setItem: (key: string, text: string) => {
        if (this.full) throw new DOMException('Full', 'QuotaExceededError');
        change(key, text);
      },
    };
    const tab: Tab = {
      errors,
      vault: new Vault(
        game,
        (error) => errors.push(error),
        () => store,
      ),
    };
    this.tabs.push(tab);
    return tab;
  }

  /** Sends `storage` events until the tabs fall quiet. */
  deliver(): void {
    for (let sent = 0; this.news.length; sent++) {
      if (sent > 1000) throw new Error('The tabs answer each other for ever');
      this.news.shift()?.();
    }
  }
}

/** A tab in a frame where naming `localStorage` throws. */
export function blockedTab(): Tab {
  const errors: VaultFault[] = [];
  const refuse = (): never => {
    throw new DOMException('Blocked', 'SecurityError');
  };
  return { errors, vault: new Vault('toy', (error) => errors.push(error), refuse) };
}
