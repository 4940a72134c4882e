interface Member {
  name?: string;
  withdrawn: boolean;
  /** The fewest moves, by seed. */
  bests: Map<number, number>;
}

const standing = { id: 'list', rank: 1 };

/** The ranking server's routes for scores and players, in memory. `e2e/two-devices.spec.ts` uses the real one. */
export class FakeRankings {
  readonly requests: string[] = [];
  isDown = false;
  private readonly members = new Map<string, Member>();
  private held?: Promise<void>;

  /** Each as a name and a score. */
  get entries(): string[] {
    return [...this.members.values()].flatMap(({ name, bests }) =>
      [...bests.values()].map((best) => `${name} ${best}`),
    );
  }

  /** The next request is carried out, but answered only when the returned function is called. */
  holdNextAnswer(): () => void {
    let release = (): void => undefined;
    this.held = new Promise((resolve) => {
      release = resolve;
    });
    return release;
  }

  readonly fetch = async (url: string, { method, body, headers }): Promise<Response> => {
    if (this.isDown) throw new TypeError('Failed to fetch');
    const { held } = this;
    this.held = undefined;
    this.requests.push(`${method} ${url}`);
    const fields = body ? JSON.parse(body) : {};
    const secret = fields.player ?? headers.get('authorization').slice('Bearer '.length);
    const member = this.members.get(secret) ?? { withdrawn: false, bests: new Map() };
    this.members.set(secret, member);
    const response = answer(member, method, url, fields);
    await held;
    return response;
  };
}

function answer(member: Member, method: string, url: string, { name, join, keepName, record }): Response {
  if (method === 'GET') return Response.json({ name: member.name, withdrawn: member.withdrawn });
  if (method === 'POST') {
    if (keepName && member.withdrawn)
      return Response.json({ error: { code: 'withdrawn', message: '' } }, { status: 403 });
    Object.assign(member, { name: (keepName && member.name) || name, withdrawn: false });
    member.bests.set(record.seed, Math.min(record.moves.length, member.bests.get(record.seed) ?? Infinity));
    return Response.json(
      { score: 0, lists: { allTime: standing, seed: standing }, name: member.name },
      { status: 201 },
    );
  }
  if (method === 'DELETE')
    Object.assign(member, { name: undefined, withdrawn: url.endsWith('true'), bests: new Map() });
  else if (join || member.name) Object.assign(member, { name, withdrawn: false });
  return new Response(null, { status: 204 });
}
