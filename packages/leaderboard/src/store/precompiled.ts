// Building and compiling a query takes Kysely longer than SQLite takes to run it, and a game needs about twenty.
import {
  type Compilable,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import type { Schema, Tables } from './tables';

/** It writes `$1`, `$2` and so on, in order, which SQLite reads as PostgreSQL does. */
const compiler: Tables = new Kysely<Schema>({
  dialect: {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (tables) => new PostgresIntrospector(tables),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
});

/** Stands in a query for the value of that name. */
class Placeholder {
  constructor(readonly name: string) {}
}

export type Query<Values, Row> = (tables: Tables, values: Values) => Promise<QueryResult<Row>>;

/** Compiles a query once. `build` gets placeholders, so it may pass each value on by name but never look at one. */
export function precompiled<Values extends object, Row>(
  build: (tables: Tables, values: Values) => Compilable<Row>,
): Query<Values, Row> {
  const placeholders = new Proxy({} as Values, { get: (_, name) => new Placeholder(String(name)) });
  const compiled = build(compiler, placeholders).compile();
  return (tables, values) => {
    const parameters = compiled.parameters.map((each) =>
      each instanceof Placeholder ? values[each.name as keyof Values] : each,
    );
    return tables.executeQuery({ ...compiled, parameters });
  };
}

/** For a query whose text depends on a small number, such as the height of a tree. */
export function precompiledBy<Values extends object, Row>(
  build: (size: number, tables: Tables, values: Values) => Compilable<Row>,
): (size: number) => Query<Values, Row> {
  const queries: Query<Values, Row>[] = [];
  return (size) => (queries[size] ??= precompiled((tables, values: Values) => build(size, tables, values)));
}
