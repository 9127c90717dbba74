// Builds elements. Whatever comes from the region enters the page here, and only as text.

/** @type {(tag: string, properties?: object, ...children: (Node | string)[]) => HTMLElement} */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => document.getElementById(id);

/**
 * A link that opens in a new tab, or plain text for anything but a web address.
 * @type {(address: string, label?: string) => Node | string}
 */
export const link = (address, label = address) =>
  /^https?:\/\//i.test(address) ? element("a", { href: address, target: "_blank", rel: "noreferrer" }, label) : label;

/**
 * Text with its addresses made into links, bare or written `[address label]` as in-world.
 * @type {(text: string) => (Node | string)[]}
 */
export function linked(text) {
  return text.split(/(\[https?:\/\/\S+ [^\]\n]+\]|https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/).map((part, i) => {
    if (i % 2 === 0) return part;
    const labelled = part.match(/^\[(\S+) (.+)\]$/);
    return labelled ? link(labelled[1], labelled[2]) : link(part);
  });
}
