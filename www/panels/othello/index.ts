import { review } from './review';
import { tree } from './tree';
import { values } from './values';

export const panels = { values, tree, review };
