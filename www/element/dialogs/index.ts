// Share and Embed, which load on first use.

import { loadTools } from '../core/engine';
import { openStore } from '../core/store';
import type { Ui } from '../ui/ui';
import { embed } from './embed';
import { showDialog } from './frame';
import { share } from './share';

export async function openDialog(name: 'share' | 'embed', ui: Ui): Promise<void> {
  const [tools, store] = await Promise.all([loadTools(), openStore()]);
  showDialog(ui, name, () => (name === 'share' ? share(ui, tools) : embed(ui, tools, store)));
}
