/** The controls that are off screen, cut off or covered. A part that scrolls may hold more. */
export function unreachable(element) {
  return element.evaluate(({ shadowRoot: root }) =>
    [
      ...root.querySelectorAll(
        'canvas[part], :is(button, select, input):not(.scrolls *, dialog *, :disabled)',
      ),
    ]
      .filter((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const isHit = (x, y) => control.contains(root.elementFromPoint(x, y));
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        return !(
          isHit(x, top + 8) &&
          isHit(x, bottom - 8) &&
          isHit(left + 8, y) &&
          isHit(right - 8, y)
        );
      })
      .map((control) => control.getAttribute('aria-label') ?? control.textContent.trim()),
  );
}
