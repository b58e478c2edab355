// Keeps text up to date under a browser's own translation.

/**
 * Chrome and Edge put a <font> in place of each text node, and Lit goes on writing to the `data` of
 * whatever stands there. So that gets a `data` too, which puts a new text node back for them to translate.
 */
export function followTranslation(root: Node): void {
  new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node instanceof Element && node.localName === 'font')
        Object.defineProperty(node, 'data', {
          configurable: true,
          set: (text: string) => node.replaceWith(text),
        });
  }).observe(root, { childList: true, subtree: true });
}
