import { review } from './review';
import { values } from './values';

export const panels = { values, review };
