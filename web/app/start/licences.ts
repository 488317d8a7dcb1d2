// The foot of the first screen, which leads to the notices that the build put into the page.

import { button, element } from "../../../src/render/player/dom.js";
import { openDialog } from "../ui/widgets.ts";

/** Licences come broken into lines of about 80 columns, which a phone would break again. */
const unwrapped = (text: string): string => text.replace(/(?<=.{55})\n *(?=[^\s-])/g, " ");

function openLicences(): void {
  const notices = document.querySelector<HTMLTemplateElement>("#notices")?.content.textContent;
  const text = element("pre", { className: "licences", tabIndex: 0 }, unwrapped(notices ?? ""));
  const dialog = openDialog("Licences", text);
  dialog.classList.add("tall");
}

export function licenceFooter(): HTMLElement {
  return element(
    "footer",
    {},
    element("p", { className: "aside" }, "Turnwise is free software, under MIT or Apache 2.0."),
    button("Licences", openLicences),
  );
}
