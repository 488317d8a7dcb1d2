// Passing a board on: as a link, a puzzle file or a drawing.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { quickWorker } from "../library.ts";
import type { View } from "../protocol.ts";
import { openDialog } from "../ui/dialogs.tsx";
import { attempt, messageOf, note } from "../ui/notices.tsx";
import { Field } from "../ui/fields.tsx";
import { download } from "./download.ts";
import { linkTo } from "./link.ts";

/** Some chat programs cut a longer link short. */
const SAFE_LINK_LENGTH = 2000;

const FORMATS = { toml: "Puzzle file", json: "JSON", svg: "Drawing" };

async function save(view: View, format: string): Promise<void> {
  const content = await quickWorker.ask("save", { puzzle: view.text, format });
  const words = view.title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["puzzle"];
  download(`${words.join("-").slice(0, 60)}.${format}`, content);
}

function Link({ link }: { link: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      note("The link is copied.");
    } catch {
      note("This browser does not let the page copy. The link is selected: copy it from there.");
    }
  };
  return (
    <>
      <Field label="Link">
        <input
          ref={input}
          name="Link"
          value={link}
          readOnly
          onFocus={() => input.current?.select()}
        />
      </Field>
      <div class="row">
        <button class="primary" onClick={() => void copy()}>
          Copy the link
        </button>
      </div>
      <p class="aside">
        The puzzle is in the link itself. Nothing is sent or stored anywhere.
        {location.protocol === "file:" &&
          " This page is a file on your device, so the link opens only here, or where a friend pastes it into their own Turnwise."}
        {link.length > SAFE_LINK_LENGTH && " It is long, and some programs will cut it short."}
      </p>
    </>
  );
}

export async function openSharing(view: View): Promise<void> {
  const puzzle = await quickWorker.ask("save", { puzzle: view.text, format: "toml" });
  const linkPart = await linkTo(puzzle).then(
    (link) => <Link link={link} />,
    (error: unknown) => <p>{messageOf(error)}</p>,
  );
  openDialog("Share and save", () => (
    <>
      {linkPart}
      <h3>Save as</h3>
      <div class="row">
        {Object.entries(FORMATS).map(([format, name]) => (
          <button key={format} onClick={() => attempt(save(view, format))}>
            {name}
          </button>
        ))}
      </div>
    </>
  ));
}
