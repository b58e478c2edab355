import { edit } from './edit';
import { files } from './files';
import { games } from './games';
import { settings } from './settings';

export const panels = { settings, games, edit, files };
