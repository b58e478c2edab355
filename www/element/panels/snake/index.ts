import { race } from './race';
import { review } from './review';

export const panels = { race, review };
