const READ = Symbol('read');

/**
 * One getter serves every object. V8 puts a getter of an object's own in its old generation, where that keeps all
 * that it refers to alive through many collections.
 */
const FIELD: PropertyDescriptor = {
  enumerable: true,
  get(this: { [READ]: () => unknown }): unknown {
    return this[READ]();
  },
};

/** Gives an object a field whose value is made when it is first read. */
export function withDeferredField<Rest extends object, Name extends string, Value>(
  rest: Rest,
  name: Name,
  make: () => Value,
): Rest & Record<Name, Value> {
  let value: Value | undefined;
  const read = (): Value => {
    value ??= make();
    return value;
  };
  // Configurable, so that a UI library's proxy may wrap it.
  Object.defineProperty(rest, READ, { value: read, configurable: true });
  return Object.defineProperty(rest, name, FIELD) as Rest & Record<Name, Value>;
}
