import { analysis } from './analysis';
import { review } from './review';
import { tree } from './tree';

export const panels = { analysis, tree, review };
