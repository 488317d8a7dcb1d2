// The notices that the build put into the page.

import { openDialog } from "../ui/dialogs.tsx";

/** Licences come broken into lines of about 80 columns, which a phone would break again. */
const unwrapped = (text: string): string => text.replace(/(?<=.{55})\n *(?=[^\s-])/g, " ");

export function openLicences(): void {
  const notices =
    document.querySelector<HTMLTemplateElement>("#notices")?.content.textContent ?? "";
  openDialog(
    "Licences",
    () => (
      <pre class="licences" tabIndex={0}>
        {unwrapped(notices)}
      </pre>
    ),
    { isTall: true },
  );
}
