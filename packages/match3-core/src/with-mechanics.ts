import { createRules, type OpenRules } from './create-rules';
import * as shipped from './mechanics/index';

type Shipped = (typeof shipped)[keyof typeof shipped];

/** The whole API, with every plug-in that comes with the package. */
export const rules: OpenRules<Shipped> = createRules({ mechanics: Object.values(shipped) });
