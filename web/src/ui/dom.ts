/** Builds elements. A string is always text, so nothing that a user wrote can become markup. */

export type Child = Node | string | false | null | undefined | Child[];

/** True sets an empty attribute; false and undefined leave it out. A function is a listener. */
export type Attributes = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void;
} & Record<string, string | number | boolean | undefined | ((event: never) => void)>;

function nodes(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child ? [child] : [];
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as () => void);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** Replaces the element's children. */
export function fill(element: Element, ...children: Child[]): void {
  const fragment = document.createDocumentFragment();
  for (const node of nodes(children)) fragment.append(node);
  element.replaceChildren(fragment);
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, children);
  return element;
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  fill(element, children);
  return element;
}
