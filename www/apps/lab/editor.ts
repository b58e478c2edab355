// The code editor.

import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import type { Language } from './starters';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: [tags.string, tags.special(tags.string)], color: 'var(--success)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--number)' },
  { tag: tags.comment, color: 'var(--soft-ink)' },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    fontWeight: '700',
  },
]);

const THEME = EditorView.theme({
  '&': { height: '100%', background: 'var(--surface)', fontSize: '13px' },
  '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace' },
  '.cm-gutters, .cm-panels, .cm-tooltip': {
    background: 'var(--ground) !important',
    color: 'var(--soft-ink) !important',
    borderColor: 'var(--line) !important',
  },
  '.cm-activeLine, .cm-activeLineGutter': { background: '#8881 !important' },
  '.cm-selectionBackground': { background: 'var(--accent-wash) !important' },
  '.cm-cursor': { borderLeftColor: 'var(--ink)' },
});

interface Spec {
  language: Language;
  code: string;
  label: string;
  onChange: (code: string) => void;
  onRun: () => void;
}

export class Editor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, { language, code, label, onChange, onRun }: Spec) {
    const run = (): boolean => {
      onRun();
      return true;
    };
    this.view = new EditorView({
      parent,
      root: document,
      doc: code,
      extensions: [
        keymap.of([{ key: 'Mod-Enter', run }, indentWithTab]),
        basicSetup,
        language === 'python' ? [python(), indentUnit.of('    ')] : javascript(),
        syntaxHighlighting(COLOURS),
        THEME,
        lintGutter(),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && onChange(state.doc.toString()),
        ),
      ],
    });
  }

  /** It can be undone. */
  replace(code: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: code } });
  }

  /** Points to a line, or with none clears the pointer. */
  blame(line?: number, message = ''): void {
    const { state } = this.view;
    const place =
      line && Number.isInteger(line) && line > 0
        ? state.doc.line(Math.min(line, state.doc.lines))
        : undefined;
    this.view.dispatch(
      setDiagnostics(
        state,
        place ? [{ from: place.from, to: place.to, severity: 'error', message }] : [],
      ),
    );
    if (place) this.view.dispatch({ effects: EditorView.scrollIntoView(place.from) });
  }

  close(): void {
    this.view.destroy();
  }
}
