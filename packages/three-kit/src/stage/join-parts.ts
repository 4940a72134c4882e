import { BufferAttribute, BufferGeometry, type TypedArray } from 'three';

/**
 * Joins geometries that have no index and the same attributes.
 * three's `mergeGeometries` does this among much else, and would add a kilobyte to every game's download.
 */
export function joinParts(parts: readonly BufferGeometry[]): BufferGeometry {
  const whole = new BufferGeometry();
  for (const [name, { array, itemSize, normalized }] of Object.entries(parts[0].attributes)) {
    // A clone of an interleaved attribute holds only its own numbers.
    const arrays = parts
      .map((part) => part.attributes[name])
      .map((each) => ('data' in each ? each.clone() : each).array);
    const Numbers = array.constructor as new (length: number) => TypedArray;
    const joined = new Numbers(arrays.reduce((sum, { length }) => sum + length, 0));
    let end = 0;
    for (const each of arrays) {
      joined.set(each, end);
      end += each.length;
    }
    whole.setAttribute(name, new BufferAttribute(joined, itemSize, normalized));
  }
  return whole;
}
