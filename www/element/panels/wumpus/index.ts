import { logic } from './logic';
import { odds } from './odds';
import { review } from './review';

export const panels = { logic, odds, review };
