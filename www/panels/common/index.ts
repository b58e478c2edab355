import { edit } from './edit';
import { files } from './files';

export const panels = { edit, files };
