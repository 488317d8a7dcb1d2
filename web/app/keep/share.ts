// Passing a board on: as a link, a puzzle file or a drawing.

import { button, element } from "../../../src/render/player/dom.js";
import { quickWorker } from "../library.ts";
import type { View } from "../protocol.ts";
import { attempt, messageOf, note } from "../ui/notices.ts";
import { field, openDialog, primary, row } from "../ui/widgets.ts";
import { linkTo } from "./link.ts";

/** Some chat programs cut a longer link short. */
const SAFE_LINK_LENGTH = 2000;

async function download(view: View, format: string): Promise<void> {
  const content = await quickWorker.ask("save", { puzzle: view.text, format });
  const words = view.title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["puzzle"];
  const stem = words.join("-").slice(0, 60);
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: `${stem}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function linkControls(link: string): HTMLElement[] {
  const input = element("input", {
    name: "Link",
    value: link,
    readOnly: true,
    onfocus: () => input.select(),
  });
  const copy = async (): Promise<void> => {
    input.select();
    try {
      await navigator.clipboard.writeText(link);
      note("The link is copied.");
    } catch {
      note("This browser does not let the page copy. The link is selected: copy it from there.");
    }
  };
  let advice = "The puzzle is in the link itself. Nothing is sent or stored anywhere.";
  if (location.protocol === "file:") {
    advice +=
      " This page is a file on your device, so the link opens only here, or where a friend pastes it into their own Turnwise.";
  }
  if (link.length > SAFE_LINK_LENGTH) advice += " It is long, and some programs will cut it short.";
  return [
    field("Link", input),
    row(primary("Copy the link", () => void copy())),
    element("p", { className: "aside" }, advice),
  ];
}

export async function openSharing(view: View): Promise<void> {
  const puzzle = await quickWorker.ask("save", { puzzle: view.text, format: "toml" });
  const link = await linkTo(puzzle).then(linkControls, (error: unknown) => [
    element("p", {}, messageOf(error)),
  ]);
  const save = (name: string, format: string): HTMLElement =>
    button(name, () => attempt(download(view, format)));
  const files = row(save("Puzzle file", "toml"), save("JSON", "json"), save("Drawing", "svg"));
  openDialog("Share and save", ...link, element("h3", {}, "Save as"), files);
}
